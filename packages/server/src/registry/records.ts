import type { StoredRecord } from '@varia/core/platform/api/resource.ts';
import { productFileKind } from '../catalogue/files/store.ts';
import { categoryLookup } from '../catalogue/lookups/categories.ts';
import { languageLookup } from '../catalogue/lookups/languages.ts';
import type { Lookup, Use } from '../catalogue/lookups/lookup.ts';
import { simpleLookups, supplierLookup } from '../catalogue/lookups/simple.ts';
import { templateLookup } from '../catalogue/lookups/templates.ts';
import { unitLookup } from '../catalogue/lookups/units.ts';
import { usedInField } from '../catalogue/lookups/uses.ts';
import { variationTypeLookup } from '../catalogue/lookups/variation-types.ts';
import { linkGroupKind } from '../office/link-groups/store.ts';
import type { RecordKind } from '../platform/records/kind.ts';
import { currencyLookup, usedAsCurrency, type Currency } from '../pricing/currencies/currency-lookup.ts';
import { customerLookup } from '../pricing/customers/customer-lookup.ts';
import { catalogueKind, usedByCatalogues } from '../print/catalogues/store.ts';
import { bundleKind } from '../trade/bundles/store.ts';
import { fractionsInDocuments } from '../trade/documents/line-units.ts';
import { packingListKind } from '../trade/orders/packing-list-kind.ts';
import type { DocumentKind } from '../trade/documents/store.ts';
import { orderKind } from '../trade/orders/order-kind.ts';
import { usedAsOrderCurrency, usedByOrders } from '../trade/orders/order-uses.ts';
import { cartonTypeLookup, packingLookups, partialCostLookup } from '../trade/packing/lookups.ts';
import { usedAsLinkCurrency, usedByLinks } from '../trade/offers/change.ts';
import { recordAllSales } from '../trade/orders/record-sales.ts';

/* Every kind of record. A lookup knows the uses in its own layer, and here it gets those of the layers above. */

const alsoUsed = <Row extends StoredRecord>(lookup: Lookup<Row>, ...uses: Use<Row>[]): Lookup<Row> => ({
  ...lookup,
  uses: [...lookup.uses, ...uses],
});

export const lookups: Lookup[] = [
  ...simpleLookups,
  unitLookup(fractionsInDocuments),
  ...packingLookups,
  categoryLookup,
  templateLookup,
  variationTypeLookup,
  alsoUsed(supplierLookup, usedInField(partialCostLookup, 'supplierId')),
  alsoUsed(
    languageLookup,
    usedInField(catalogueKind, 'languageId'),
    usedInField(customerLookup, 'languageId'),
  ),
  alsoUsed(
    { ...customerLookup, uses: [usedByLinks, ...customerLookup.uses] },
    usedByCatalogues,
    usedByOrders,
  ),
  {
    ...currencyLookup([
      usedAsCurrency(cartonTypeLookup),
      usedAsCurrency(partialCostLookup),
      usedAsCurrency(bundleKind),
      usedAsCurrency(catalogueKind),
      usedAsOrderCurrency,
      usedAsLinkCurrency,
    ]),
    follow: async ({ queries }, currency: Currency, before: Currency) => {
      if (currency.isBase && !before.isBase) await recordAllSales(queries);
    },
  },
];

/** The kinds of record that are neither lookups nor documents. */
export const otherKinds: RecordKind[] = [bundleKind, catalogueKind, linkGroupKind, productFileKind];

export const documentKinds: DocumentKind[] = [orderKind, packingListKind];
