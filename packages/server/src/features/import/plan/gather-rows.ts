import { isDeepStrictEqual } from 'node:util';
import { groupBy } from '@varia/core/collections/group-by.ts';
import { nameKey } from '@varia/core/search/fold.ts';
import { validate as isUuid } from 'uuid';
import { selectInBatches } from '../../../db/batches.ts';
import type { Queries } from '../../../db/dialect.ts';
import { byId } from '../../../db/rows.ts';
import type { Problems } from '../problems.ts';
import type { ProductRow } from '../rows.ts';

/** Gives each row its stored variation, by id or else by SKU, and with that its product's code. */
async function identify(queries: Queries, rows: ProductRow[], problems: Problems): Promise<ProductRow[]> {
  const variations = rows.flatMap((row) => row.variations);
  const select = queries
    .selectFrom('variation')
    .innerJoin('product', 'product.id', 'productId')
    .select(['variation.id', 'skuKey', 'sku', 'code']);
  const withId = byId(
    await selectInBatches(
      variations.flatMap(({ id }) => id ?? []),
      (ids) => select.where('variation.id', 'in', ids),
    ),
  );
  const bySku = await selectInBatches(
    variations.flatMap(({ sku }) => (sku ? nameKey(sku) : [])),
    (keys) => select.where('skuKey', 'in', keys),
  );
  const withSku = new Map(bySku.map((variation) => [variation.skuKey, variation]));

  return rows.flatMap((row) =>
    row.variations.flatMap((variation) => {
      const refuse = (code: string, column: string, message: string) => (
        problems.errors.push({ code, row: row.row, column, message }),
        []
      );
      if (variation.id !== undefined && !isUuid(variation.id))
        return refuse(
          'bad_id',
          'Variation ID',
          `"${variation.id.slice(0, 40)}" is not an id of Varia's. Leave the cell empty for a new variation.`,
        );
      const stored = withId.get(variation.id ?? '') ?? withSku.get(nameKey(variation.sku ?? ''));
      if (stored && row.code !== '' && nameKey(row.code) !== nameKey(stored.code))
        return refuse(
          'other_product',
          'Product code',
          `${stored.sku} is a variation of "${stored.code}", not of "${row.code}".`,
        );
      // A new row with a name and no options is a product of its own.
      const code = stored?.code ?? (row.code || (row.name !== undefined && !row.typeNames && variation.sku));
      if (!code)
        return refuse(
          'unknown_variation',
          'SKU',
          `${variation.sku ? `There is no variation "${variation.sku}"` : 'The row names no variation'}. To add one, give its product code.`,
        );
      return { ...row, code, variations: [{ ...variation, id: stored?.id ?? variation.id }] };
    }),
  );
}

/** A product's own fields may stand on any of its rows, as long as they agree. */
function joined([first, ...others]: [ProductRow, ...ProductRow[]], problems: Problems): ProductRow {
  const product = { ...first, variations: [first, ...others].flatMap(({ variations }) => variations) };
  for (const { row, code: _code, variations: _variations, typeNames, ...fields } of others) {
    const refuse = (what: string) =>
      problems.errors.push({
        code: 'contradiction',
        row,
        message: `Row ${first.row} is the same product, with ${what}. Make the two agree.`,
      });
    if (!isDeepStrictEqual(typeNames, first.typeNames)) refuse('values in other option columns');
    const known = new Map<string, unknown>(Object.entries(product));
    for (const [field, value] of Object.entries(fields)) {
      if (known.get(field) === undefined) Object.assign(product, { [field]: value });
      else if (value !== undefined && !isDeepStrictEqual(value, known.get(field)))
        refuse(`another ${field.replace(/[A-Z]/g, ' $&').toLowerCase()}`);
    }
  }
  return product;
}

export async function gatherRows(
  queries: Queries,
  rows: ProductRow[],
  problems: Problems,
): Promise<ProductRow[]> {
  const identified = await identify(queries, rows, problems);
  // Two rows of one variation are found later, unless they are of two products.
  for (const [key, [first, ...others]] of [
    ...groupBy(identified, ({ variations }) => variations[0]?.id),
    ...groupBy(identified, ({ variations }) => variations[0]?.sku && nameKey(variations[0].sku)),
  ]) {
    const other = key
      ? others.find(
          (row) =>
            !isDeepStrictEqual(
              [row.code, row.variations[0]?.values],
              [first?.code, first?.variations[0]?.values],
            ),
        )
      : undefined;
    if (other)
      problems.errors.push({
        code: 'contradiction',
        row: other.row,
        column: 'SKU',
        message: `Row ${first?.row} has the same SKU or id, for another variation.`,
      });
  }
  return [...groupBy(identified, ({ code }) => nameKey(code)).values()].flatMap(([first, ...others]) =>
    first ? joined([first, ...others], problems) : [],
  );
}
