import { codeOf, firstFree } from '@varia/core/catalogue/codes.ts';
import { pickFields } from '@varia/core/catalogue/field-table.ts';
import { plainProductFields } from '@varia/core/catalogue/product-fields.ts';
import type { ImportChoices } from '@varia/core/contract/imports.ts';
import { groupBy } from '@varia/core/platform/collections/group-by.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { nameKey } from '@varia/core/platform/search/fold.ts';
import { hyphenKey } from '../../catalogue/plan/hyphens.ts';
import type { Problems } from '../../catalogue/plan/problems.ts';
import type { CatalogueRows, ProductRow, VariationRow } from '../../catalogue/plan/rows.ts';
import type { Queries } from '../../platform/db/dialect.ts';

/** A supplier's SKU is their item number. Their price may be our cost, or be of no use beside a column of costs. */
function inOurTerms(
  product: ProductRow,
  row: VariationRow,
  priceIs: ImportChoices['priceIs'] | 'unused',
): VariationRow {
  const { supplierItemNumber, sku, price, currency } = row;
  return {
    ...row,
    ...(supplierItemNumber === undefined && {
      supplierItemNumber: sku ?? ([product.code, ...row.values].join(' ').trim() || undefined),
      sku: undefined,
    }),
    ...(priceIs === 'cost' && { cost: price, costCurrency: currency }),
    ...((priceIs === 'cost' || priceIs === 'unused') && {
      price: undefined,
      currency: undefined,
      breaks: undefined,
    }),
  };
}

/** Gives each wanted code a free one, under the supplier's prefix. */
function coder(prefix: string, stored: { key: string }[]) {
  const taken = new Set(stored.map(({ key }) => key));
  return (wanted: string) => {
    const { code } = firstFree(`${prefix}-${wanted}`, (candidate) => taken.has(nameKey(candidate)));
    taken.add(nameKey(code));
    return code;
  };
}

/**
 * Finds each row's variation by the supplier's own item number, among that supplier's products alone. What is
 * new becomes a draft under codes of ours. What we have keeps our wording, and takes only the sheet's figures.
 */
export async function asSupplierSheet(
  queries: Queries,
  rows: CatalogueRows,
  supplier: string,
  priceIs: ImportChoices['priceIs'],
  problems: Problems,
): Promise<CatalogueRows> {
  const stored = await queries
    .selectFrom('variation')
    .innerJoin('product', 'product.id', 'productId')
    .innerJoin('supplier', 'supplier.id', 'supplierId')
    .select(['variation.id', 'sku', 'supplierItemNumber', 'product.code'])
    .where('supplier.nameKey', '=', nameKey(supplier))
    .where('supplierItemNumber', 'is not', null)
    .execute();
  const byItem = groupBy(stored, ({ supplierItemNumber }) => hyphenKey(supplierItemNumber ?? ''));
  const ours = await queries.selectFrom('variation').select('skuKey as key').execute();
  const ourSkus = new Set(ours.map(({ key }) => key));
  const prefix = Array.from(codeOf(supplier).split('-')[0] || 'S')
    .slice(0, 8)
    .join('');
  const newSku = coder(prefix, ours);
  const newCode = coder(prefix, await queries.selectFrom('product').select('codeKey as key').execute());
  const byModel = new Map(stored.map((each) => [nameKey(each.code), each]));
  const firstRows = new Map<string, number>();

  const has = (field: 'price' | 'cost') =>
    rows.products.some(({ variations }) => variations.some((row) => row[field] !== undefined));
  const isPriceUnused = priceIs === 'cost' && has('cost');
  if (isPriceUnused && has('price'))
    problems.warnings.push({
      code: 'price_left_out',
      message: t(
        'The sheet has a column of costs, so its other price was left out. Our selling prices stay as they are.',
      ),
    });

  const items = rows.products
    .map((product) => ({ ...product, ...product.continues }))
    .flatMap((product) =>
      product.variations.flatMap((given) => {
        const variation = inOurTerms(product, given, isPriceUnused ? 'unused' : priceIs);
        const { row, supplierItemNumber: item = '' } = variation;
        const refuse = (code: string, message: string, otherRows?: number[]) => (
          problems.errors.push({ code, row, otherRows, column: rows.columns?.sku, message }),
          []
        );
        const [match, twin] = byItem.get(hyphenKey(item)) ?? [];
        const earlier = firstRows.get(hyphenKey(item));
        firstRows.set(hyphenKey(item), earlier ?? row);
        if (item === '') return refuse('missing_item_number', t('The row has no item number.'));
        if (earlier)
          return refuse('contradiction', t('Row {earlier} has the same item number.', { earlier }), [
            earlier,
          ]);
        if (twin)
          return refuse(
            'ambiguous_item_number',
            t('Both {sku} and {otherSku} have this supplier’s item number {item}.', {
              sku: match?.sku,
              otherSku: twin.sku,
              item,
            }),
          );
        const isOurs = match !== undefined || ourSkus.has(nameKey(variation.sku ?? ''));
        return {
          product,
          variation,
          match,
          isOurs,
          family: product.typeNames ? product.code || product.name || item : item,
        };
      }),
    );

  const products = [...groupBy(items, ({ family }) => nameKey(family)).values()].flatMap((family) => {
    // The sheet may list a model's new colours without those that we have.
    const model = family[0]?.product.typeNames && byModel.get(nameKey(`${prefix}-${family[0].family}`));
    const sibling = family.find(({ match }) => match)?.match ?? model;
    const isGrowing = family.some(({ isOurs }) => !isOurs);
    const code =
      sibling?.code ?? (isGrowing ? newCode(family[0]?.product.code || (family[0]?.family ?? '')) : '');
    return family.map(({ product, variation, match, isOurs }): ProductRow => {
      const own = {
        ...variation,
        id: match?.id ?? variation.id,
        sku: variation.sku ?? (isOurs ? undefined : newSku(variation.supplierItemNumber ?? '')),
      };
      if (!sibling && isGrowing) return { ...product, code, status: 'draft', supplier, variations: [own] };
      const { row, typeNames } = product;
      const figures = {
        row,
        code: match?.code ?? code,
        ...pickFields(plainProductFields, product),
        supplier,
      };
      return isOurs
        ? { ...figures, variations: [{ ...own, values: [] }] }
        : { ...figures, typeNames, variations: [own] };
    });
  });
  return { ...rows, products, isRowByRow: true };
}
