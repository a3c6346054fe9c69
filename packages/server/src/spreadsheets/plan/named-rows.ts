import { codeOf, firstFree } from '@varia/core/catalogue/codes.ts';
import { groupBy } from '@varia/core/platform/collections/group-by.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { nameKey } from '@varia/core/platform/search/fold.ts';
import type { Problems } from '../../catalogue/plan/problems.ts';
import type { CatalogueRows, ProductRow } from '../../catalogue/plan/rows.ts';
import type { Queries } from '../../platform/db/dialect.ts';
import { someOf } from '../../platform/errors/refusals.ts';

const LONGEST_CODE = 60;

const hasOnlyName = ({ code, name, typeNames, variations }: ProductRow) =>
  code === '' && name !== undefined && !typeNames && variations.every(({ sku, id }) => !sku && !id);

const saysMore = (product: ProductRow) =>
  [product, ...product.variations]
    .flatMap(Object.keys)
    .some((key) => !/^(row|code|name|variations|values|sku|currency|costCurrency)$/.test(key));

/**
 * A row with a name and no SKU is the product of that name, so that importing it again adds nothing. If there is none,
 * it gets a code that is free, and its SKU follows from that.
 */
export async function withCodesForNames(
  queries: Queries,
  rows: CatalogueRows,
  problems: Problems,
): Promise<CatalogueRows> {
  if (!rows.products.some(hasOnlyName)) return rows;
  const stored = await queries.selectFrom('product').select(['code', 'codeKey', 'name']).execute();
  const named = new Set(
    rows.products.flatMap(({ code, variations }) =>
      [code, ...variations.map(({ sku = '' }) => sku)].map(nameKey),
    ),
  );
  const byName = groupBy(
    stored.filter(({ codeKey }) => !named.has(codeKey)),
    ({ name }) => nameKey(name),
  );
  const taken = new Set([...named, ...stored.map(({ codeKey }) => codeKey)]);
  const isFullSheet = rows.products.some((product) => !hasOnlyName(product) && saysMore(product));
  const products = rows.products.flatMap((product) => {
    if (!hasOnlyName(product)) return product;
    if (isFullSheet && !saysMore(product)) {
      const message = t(
        'The row has only a name, and may be a heading. If it is a product, give it a SKU or a price.',
      );
      problems.errors.push({ code: 'only_name', row: product.row, column: rows.columns?.name, message });
      return [];
    }
    const key = nameKey(product.name ?? '');
    const namesakes = byName.get(key) ?? [];
    if (namesakes.length > 1) {
      const codes = someOf(namesakes.map(({ code }) => code));
      const message = t('The row has no SKU, and several products have its name: {codes}. Give its SKU.', {
        codes,
      });
      problems.errors.push({ code: 'ambiguous_name', row: product.row, column: rows.columns?.name, message });
      return [];
    }
    const stem = Array.from(codeOf(key)).slice(0, LONGEST_CODE).join('').replace(/-$/, '') || 'P';
    const code = namesakes[0]?.code ?? firstFree(stem, (each) => taken.has(nameKey(each))).code;
    taken.add(nameKey(code));
    byName.set(key, [{ code, codeKey: nameKey(code), name: key }]);
    return { ...product, code };
  });
  return { ...rows, products };
}
