import { isDeepStrictEqual } from 'node:util';
import { codeOf } from '@varia/core/catalogue/codes.ts';
import { labelOf } from '@varia/core/catalogue/field-labels.ts';
import { productFields } from '@varia/core/catalogue/product-fields.ts';
import { groupBy } from '@varia/core/platform/collections/group-by.ts';
import { t, msg } from '@varia/core/platform/i18n/translate.ts';
import { nameKey } from '@varia/core/platform/search/fold.ts';
import { validate as isUuid } from 'uuid';
import { selectInBatches } from '../../platform/db/batches.ts';
import type { Queries } from '../../platform/db/dialect.ts';
import { byId } from '../../platform/db/rows.ts';
import type { PlanProblems } from './problems.ts';
import type { ProductRow, VariationRow } from './rows.ts';

/** Gives each row its stored variation, by id or else by SKU, and with that its product's code. */
async function identify(
  queries: Queries,
  rows: ProductRow[],
  problems: PlanProblems,
  storedIds: Set<string>,
): Promise<ProductRow[]> {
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
    variations.flatMap(({ id = '', sku }) => (sku && !withId.has(id) ? nameKey(sku) : [])),
    (keys) => select.where('skuKey', 'in', keys),
  );
  const withSku = new Map(bySku.map((variation) => [variation.skuKey, variation]));

  return rows.flatMap((asRead) =>
    asRead.variations.length === 0
      ? asRead
      : asRead.variations.flatMap((variation) => {
          const stored = withId.get(variation.id ?? '') ?? withSku.get(nameKey(variation.sku ?? ''));
          const row = stored || !asRead.continues ? asRead : { ...asRead, ...asRead.continues };
          const refuse = (code: string, column: string, message: string) => (
            problems.errors.push({ code, row: row.row, column, message }),
            []
          );
          if (variation.id !== undefined && !isUuid(variation.id))
            return refuse(
              'bad_id',
              'Variation ID',
              t('"{id}" is not an id of Varia\'s. Leave the cell empty for a new variation.', {
                id: variation.id.slice(0, 40),
              }),
            );
          if (stored && row.code !== '' && nameKey(row.code) !== nameKey(stored.code))
            return refuse(
              'other_product',
              'Product code',
              t('{sku} is a variation of "{code}", not of "{givenCode}".', {
                sku: stored.sku,
                code: stored.code,
                givenCode: row.code,
              }),
            );
          // Without a code, new rows with options belong together by their name, and one without is a product of its own.
          const code =
            stored?.code ??
            (row.code || (row.name !== undefined && (row.typeNames ? codeOf(row.name) : variation.sku)));
          if (!code)
            return refuse(
              'unknown_variation',
              'SKU',
              variation.sku
                ? t('There is no variation "{sku}". To add one, give its product code or its name.', {
                    sku: variation.sku,
                  })
                : t('The row names no variation. To add one, give its product code.'),
            );
          if (stored) storedIds.add(stored.id);
          const id = stored?.id ?? variation.id;
          // A SKU that has found its variation is not a new spelling for it.
          const sku = stored && stored.id !== variation.id && variation.sku ? stored.sku : variation.sku;
          if (code === row.code && id === variation.id) return row;
          return {
            ...row,
            code,
            variations: [stored ? { ...variation, id, sku } : { ...variation, isNew: sku !== undefined }],
          };
        }),
  );
}

const labels = new Map(
  Object.entries({
    categories: msg('category'),
    name: msg('name'),
    description: msg('description'),
    status: msg('status'),
    template: msg('template'),
    segment: msg('segment'),
    source: msg('source'),
    supplier: msg('supplier'),
    unit: msg('unit'),
    countryOfOrigin: msg('country of origin'),
    minimumOrderQuantity: msg('minimum order quantity'),

    hsCode: productFields.hsCode.label,
    names: msg('translated name'),
    descriptions: msg('translated description'),
    attributes: msg('attribute'),
    imageNames: msg('list of images'),
    materials: msg('list of materials'),
    tags: msg('list of tags'),
    typeOrder: msg('list of variation types'),
  }),
);
const OF_ONE_ROW = new Set(['row', 'code', 'variations', 'typeNames', 'extraRows', 'continues']);
const BY_KEY = new Set(['names', 'descriptions', 'attributes']);

/** Both values in one, or undefined if they disagree. */
function agreed(field: string, known: unknown, value: unknown): unknown {
  if (known === undefined || isDeepStrictEqual(known, value)) return value;
  if (!BY_KEY.has(field))
    return nameKey(JSON.stringify(known)) === nameKey(JSON.stringify(value)) ? known : undefined;
  const forwards: unknown = Object.assign({}, known, value);
  const backwards: unknown = Object.assign({}, value, known);
  return isDeepStrictEqual(forwards, backwards) ? forwards : undefined;
}

/** A product's own fields may stand on any of its rows, as long as they agree. */
function withFieldsOf(rows: [ProductRow, ...ProductRow[]], problems: PlanProblems): ProductRow {
  const known = new Map<string, { value: unknown; row: number }>();
  for (const fields of rows) {
    const { row } = fields;
    let field: keyof ProductRow;
    for (field in fields) {
      const given = fields[field];
      if (given === undefined || OF_ONE_ROW.has(field)) continue;
      const earlier = known.get(field);
      const value = agreed(field, earlier?.value, given);
      if (value !== undefined) known.set(field, { value, row: earlier?.row ?? row });
      else
        problems.errors.push({
          code: 'contradiction',
          row,
          otherRows: rows.map((each) => each.row),
          message: t('{place} is the same product, with another {field}. Make the two agree.', {
            place: problems.placeOf(earlier?.row ?? row),
            field: t(labels.get(field) ?? labelOf(field)),
          }),
        });
    }
  }
  return { ...rows[0], ...Object.fromEntries([...known].map(([field, { value }]) => [field, value])) };
}

/** Gives a product the types of its first active row, and each variation its values in their order. */
function joined(
  rows: [ProductRow, ...ProductRow[]],
  storedIds: ReadonlySet<string | undefined>,
  problems: PlanProblems,
): ProductRow {
  const product = withFieldsOf(rows, problems);
  const withOptions = rows.filter(({ typeNames }) => typeNames);
  const isArchived = ({ variations }: ProductRow) => variations[0]?.status === 'archived';
  const leader =
    withOptions.find((row) => !isArchived(row)) ??
    (rows.every(isArchived) && !product.typeOrder ? withOptions[0] : undefined);
  const order = product.typeOrder?.map(nameKey) ?? [];
  const rank = (name: string) => (order.indexOf(nameKey(name)) + order.length + 1) % (order.length + 1);
  const typeNames =
    leader?.typeNames?.toSorted((a, b) => rank(a) - rank(b)) ??
    (withOptions.length > 0 ? product.typeOrder : undefined);
  const keys = typeNames?.map(nameKey) ?? [];
  if (product.typeOrder && order.toSorted().join() !== keys.toSorted().join())
    problems.warnings.push({
      code: 'type_order',
      row: product.row,
      column: 'Variation types',
      message: t(
        'This list only puts the types in order. Which types a product has follows from its Option columns.',
      ),
    });

  const variations = rows.flatMap((row) =>
    row.variations.map((variation): VariationRow => {
      const own = row.typeNames?.map(nameKey) ?? [];
      if (own.length === keys.length && keys.every((key, index) => own[index] === key)) return variation;
      if (own.length === keys.length && keys.every((key) => own.includes(key)))
        return { ...variation, values: keys.map((key) => variation.values[own.indexOf(key)] ?? '') };
      // Empty cells leave a stored variation's values, like everything else.
      if (own.length === 0 && storedIds.has(variation.id)) return { ...variation, keepsValues: true };
      if (isArchived(row)) return { ...variation, formerTypeNames: row.typeNames ?? [] };
      problems.errors.push({
        code: 'contradiction',
        row: row.row,
        otherRows: leader && [leader.row],
        message: t('{place} is the same product, with values in other option columns. Make the two agree.', {
          place: problems.placeOf(leader?.row ?? product.row),
        }),
      });
      return variation;
    }),
  );
  return { ...product, typeNames, variations };
}

export async function gatherRows(
  queries: Queries,
  rows: ProductRow[],
  problems: PlanProblems,
): Promise<ProductRow[]> {
  const storedIds = new Set<string>();
  const identified = await identify(queries, rows, problems, storedIds);
  // Two rows of one variation are found later, unless they are of two products.
  const firsts = new Map<string, ProductRow>();
  for (const row of identified) {
    const { id, sku, values } = row.variations[0] ?? {};
    const [byItsId, byItsSku] = [id, sku && ` ${nameKey(sku)}`].map((key) =>
      key ? (firsts.get(key) ?? void firsts.set(key, row)) : undefined,
    );
    const first = [byItsId, byItsSku].find(
      (other) =>
        other &&
        !isDeepStrictEqual([nameKey(other.code), other.variations[0]?.values], [nameKey(row.code), values]),
    );
    if (first)
      problems.errors.push({
        code: 'contradiction',
        row: row.row,
        otherRows: [first.row],
        column: 'SKU',
        message: t('{place} has the same SKU or id, for another variation.', {
          place: problems.placeOf(first.row),
        }),
      });
  }
  return [...groupBy(identified, ({ code }) => nameKey(code)).values()].flatMap(([first, ...others]) =>
    first ? joined([first, ...others], storedIds, problems) : [],
  );
}
