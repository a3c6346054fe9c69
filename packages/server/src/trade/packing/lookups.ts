import type { Packing } from '@varia/core/catalogue/packing/packing.ts';
import { cartonTypes, containerTypes, packingStyles, partialCosts } from '@varia/core/contract/packing.ts';
import type { RowOf, StoredRecord } from '@varia/core/platform/api/resource.ts';
import { formatMeasure } from '@varia/core/platform/formats/numbers.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { defineLookup, type Lookup, type Use } from '../../catalogue/lookups/lookup.ts';
import { productsUsing, usedBy } from '../../catalogue/lookups/uses.ts';
import { applyRevisions } from '../../catalogue/products/apply-revisions.ts';
import { inBaseCurrency, refuseUnknownCurrency } from '../../catalogue/stored/currencies.ts';
import { productIdsWith } from '../../catalogue/stored/users.ts';
import { loadStoredVariations, revisedVariation } from '../../catalogue/stored/variations.ts';
import { invalidInput } from '../../platform/errors/refusals.ts';
import { GONE, missingIds } from '../../platform/records/references.ts';
import { loadAllRecords } from '../../platform/records/rows.ts';

function usedInPacking(
  kind: 'cartonType' | 'packingStyle',
  moved: (packing: Packing, heir: (id: number | null) => number | null) => Packing,
): Use<StoredRecord> {
  return {
    users: productsUsing(kind),
    async move(write, from, into) {
      const stored = await loadStoredVariations(
        write.queries,
        'productId',
        await productIdsWith(write.queries, kind, from.id),
      );
      const heir = (id: number | null) => (id === from.id ? into.id : id);
      await applyRevisions(write, {
        variations: stored.map((variation) =>
          revisedVariation(variation, {
            packing: variation.record.packing && moved(variation.record.packing, heir),
          }),
        ),
      });
    },
  };
}

export const cartonTypeLookup = defineLookup<RowOf<typeof cartonTypes>>({
  resource: cartonTypes,
  table: 'cartonType',
  defaultsFor: inBaseCurrency,
  asJson: ['lengthAllowanceCm', 'heightAllowanceCm', 'lengthCm', 'widthCm', 'heightCm', 'tareKg'],
  aliasesOf: ({ board }) => [board],
  async prepare(queries, entry) {
    await refuseUnknownCurrency(queries, entry.currency);
    const sides = ['lengthCm', 'widthCm', 'heightCm'] as const;
    const lacking = sides.filter((side) => entry[side] === null);
    if (lacking[0] && lacking.length < sides.length)
      throw invalidInput({ [lacking[0]]: t('Give all three sides, or none') });
    return entry;
  },
  uses: [
    usedInPacking('cartonType', (packing, heir) => ({
      ...packing,
      cartons: packing.cartons.map((carton) => ({ ...carton, typeId: heir(carton.typeId) })),
    })),
  ],
});

export const packingStyleLookup = defineLookup<RowOf<typeof packingStyles>>({
  resource: packingStyles,
  table: 'packingStyle',
  async prepare(queries, entry) {
    if ((await missingIds(queries, 'partialCost', entry.partialCostIds)).length > 0)
      throw invalidInput({ partialCostIds: t(GONE) });
    return { ...entry, partialCostIds: [...new Set(entry.partialCostIds)] };
  },
  uses: [usedInPacking('packingStyle', (packing, heir) => ({ ...packing, styleId: heir(packing.styleId) }))],
});

export const partialCostLookup = defineLookup<RowOf<typeof partialCosts>>({
  resource: partialCosts,
  table: 'partialCost',
  defaultsFor: inBaseCurrency,
  parts: [
    {
      async load(queries, entries) {
        const all = await loadAllRecords(queries, packingStyleLookup);
        return entries.map((entry) => ({
          ...entry,
          styles: all
            .filter(({ partialCostIds }) => partialCostIds.includes(entry.id))
            .map(({ id, name, productCount }) => ({ id, name, productCount })),
        }));
      },
    },
  ],
  async prepare(queries, entry) {
    await refuseUnknownCurrency(queries, entry.currency);
    if (entry.supplierId !== null && (await missingIds(queries, 'supplier', [entry.supplierId])).length > 0)
      throw invalidInput({ supplierId: t(GONE) });
    return entry;
  },
  uses: [
    usedBy(packingStyleLookup, ({ partialCostIds }, from: StoredRecord, into) =>
      partialCostIds.includes(from.id)
        ? { partialCostIds: partialCostIds.map((id) => (id === from.id ? into.id : id)) }
        : null,
    ),
  ],
});

/** Packing lists hold a container type by its name, as part of their snapshot. */
export const containerTypeLookup: Lookup<RowOf<typeof containerTypes>> = {
  resource: containerTypes,
  table: 'containerType',
  asJson: ['loadableCbm'],
  async prepare(_queries, entry) {
    const { lengthMm, widthMm, heightMm, doorWidthMm, doorHeightMm, loadableCbm } = entry;
    const inside = (lengthMm * widthMm * heightMm) / 1e9;
    if (loadableCbm > inside)
      throw invalidInput({
        loadableCbm: t('The inside holds only {inside} CBM. Are its sides in millimetres?', {
          inside: formatMeasure(inside, 1),
        }),
      });
    if (entry.clearanceMm >= Math.min(lengthMm, widthMm, heightMm))
      throw invalidInput({ clearanceMm: t('This leaves no room inside') });
    if (doorWidthMm > widthMm || doorHeightMm > heightMm)
      throw invalidInput({
        [doorWidthMm > widthMm ? 'doorWidthMm' : 'doorHeightMm']: t('The door is larger than the inside'),
      });
    return entry;
  },
  uses: [],
};

export const packingLookups: Lookup[] = [
  cartonTypeLookup,
  packingStyleLookup,
  partialCostLookup,
  containerTypeLookup,
];
