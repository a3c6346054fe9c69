import type { Attribute } from '@varia/core/catalogue/attributes.ts';
import { labelOf } from '@varia/core/catalogue/field-labels.ts';
import { breakName } from '@varia/core/catalogue/price-rows.ts';
import type { FieldChange } from '@varia/core/contract/history.ts';
import { permissionNames } from '@varia/core/platform/api/permissions.ts';
import { displayFileName } from '@varia/core/platform/formats/file-name.ts';
import { formatUngrouped } from '@varia/core/platform/formats/numbers.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import type { Shape } from '@varia/core/platform/validation/shape.ts';
import { ShipmentPlanSchema, verdictOf } from '@varia/core/trade/shipping/shipment-plan.ts';
import * as v from 'valibot';
import { type Caller } from '../callers/caller.ts';
import { visibleFields } from '../callers/hidden-costs.ts';
import { selectInBatches } from '../db/batches.ts';
import type { Queries } from '../db/dialect.ts';
import { fromJson } from '../db/rows.ts';

/** The fields that hold ids, and what they are ids of. */
const references = {
  categoryIds: 'category',
  categoryId: 'category',
  parentId: 'category',
  materialIds: 'material',
  materialId: 'material',
  tagIds: 'tag',
  typeIds: 'variationType',
  typeId: 'cartonType',
  valueIds: 'variationValue',
  leftOut: 'variationValue',
  unitId: 'unit',
  segmentId: 'segment',
  sourceId: 'source',
  supplierId: 'supplier',
  templateId: 'template',
  exclusiveCustomerId: 'customer',
  languageId: 'language',
  imageIds: 'image',
  imageId: 'image',
  logoId: 'image',
  coverImageId: 'image',
  productIds: 'product',
  styleId: 'packingStyle',
  uploadId: 'upload',
  partialCostIds: 'partialCost',
  customerId: 'customer',
  greetingFor: 'customer',
  orderId: 'savedOrder',
  memberIds: 'account',
  ownerId: 'account',
} as const;
const referenceOf = new Map(Object.entries(references));
/** Answers of yes or no that the log holds as 1 or 0. */
const STORED_AS_NUMBER = new Set(['mayBeAdmin', 'fromErp', ...permissionNames]);

/** The fields that hold a number as a decimal string. */
export const DECIMAL_FIELDS = new Set([
  'amount',
  'cataloguePrice',
  'cbmCharge',
  'cost',
  'deposit',
  'depositPercent',
  'discount',
  'discountPercent',
  'fixedPrice',
  'fullCost',
  'marginPercent',
  'markupPercent',
  'perBase',
  'price',
  'pricePerM2',
  'pricePercent',
  'rate',
  'roundTo',
  'tolerancePercent',
  'total',
]);

/** The log keeps a plan in the form of its day, so it is held only to what its verdict needs. */
const LoggedPlanSchema = v.pick(ShipmentPlanSchema, ['loads', 'left', 'lines']);

type Target = (typeof references)[keyof typeof references];

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const abridgedNote = () => ({
  field: 'note',
  fieldLabel: labelOf('note'),
  before: '',
  after: t('This is too long to show in full.'),
});

type NameOf = (table: Target | 'attribute', id: unknown) => string;

type Path = Pick<FieldChange, 'field' | 'fieldLabel'>;

const stateName = (state: string) =>
  ({
    active: t('active'),
    draft: t('draft'),
    archived: t('archived'),
    quote: t('quote'),
    confirmed: t('confirmed'),
    cancelled: t('cancelled'),
    catalogue: t('from the catalogue'),
    given: t('given'),
    open: t('open'),
    partShipped: t('part shipped'),
    shipped: t('shipped'),
    closed: t('closed'),
  })[state] ?? state;

const below = (path: string, separator: string, name: string) => (path ? path + separator + name : name);

/** Every plain value in a record, by the way to it: `Translations › German › Name`. */
function flatten(
  nameOf: NameOf,
  field: string,
  value: unknown,
  path: Path,
  into: Map<string, Path & { text: string }>,
): void {
  const put = (text: string) => into.set(path.field, { ...path, text });
  const deeper = (name: string, key: string, inner: unknown, label = name) =>
    flatten(
      nameOf,
      key,
      inner,
      { field: below(path.field, '.', name), fieldLabel: below(path.fieldLabel, ' › ', label) },
      into,
    );
  if (field === 'loadPlan') {
    put(v.is(LoggedPlanSchema, value) ? verdictOf(value).text : '');
  } else if (isObject(value)) {
    for (const [key, inner] of Object.entries(value)) {
      if (field === 'translations') deeper(key, '', inner, nameOf('language', Number(key)));
      else if (field === 'attributes') deeper(key, '', inner, nameOf('attribute', key));
      else if (key !== 'id') deeper(key, key, inner, labelOf(key));
    }
  } else if (Array.isArray(value) && value.some(isObject)) {
    const taken = new Set<string>();
    const named = value.filter(isObject).map(({ name, sku, label, ...rest }, index) => {
      // A price row goes by its currency and quantity.
      const { currency, minQuantity = 0, price } = rest;
      if (
        /^(priceRows|agreedPrices)$/.test(field) &&
        typeof currency === 'string' &&
        (field === 'priceRows' || minQuantity)
      )
        return [
          [sku, breakName({ currency, minQuantity: Number(minQuantity) })]
            .filter((text) => typeof text === 'string')
            .join(' '),
          { price },
        ] as const;
      if ('materialId' in rest)
        return [nameOf('material', rest.materialId), { weightKg: rest.weightKg }] as const;
      const own = [name, sku, label].filter((text) => typeof text === 'string').find((text) => text !== '');
      // The two halves of a split line have the same name.
      const unique = own === undefined ? String(index + 1) : taken.has(own) ? `${own} (${index + 1})` : own;
      taken.add(unique);
      return [unique, rest] as const;
    });
    if (named.length <= 50 && field !== 'cartons') put(named.map(([name]) => name).join(', '));
    for (const [name, rest] of named) deeper(name, '', rest);
  } else {
    const table = referenceOf.get(field);
    const textOf = (item: unknown): string => {
      if (Array.isArray(item)) return item.map(textOf).join(item.some(Array.isArray) ? '; ' : ', ');
      if (typeof item === 'boolean' || STORED_AS_NUMBER.has(field)) return item ? t('Yes') : t('No');
      if (typeof item !== 'string' && typeof item !== 'number') return '';
      if (['status', 'stage', 'progress', 'priceSource'].includes(field)) return stateName(String(item));
      if (table) return nameOf(table, item);
      return typeof item === 'number' || DECIMAL_FIELDS.has(field) ? formatUngrouped(item) : item;
    };
    put(textOf(value));
  }
}

async function namedRows(queries: Queries, table: Target | 'attribute', keys: unknown[]) {
  if (table === 'attribute') {
    const templates = await queries.selectFrom('template').select('attributes').execute();
    return templates.flatMap(({ attributes }) => fromJson<Attribute[]>(attributes));
  }
  if (table === 'account')
    return selectInBatches(keys.map(String), (ids) =>
      queries.selectFrom(table).select(['id', 'username as name']).where('id', 'in', ids),
    );
  if (table === 'upload')
    return selectInBatches(keys.map(Number), (ids) =>
      queries.selectFrom(table).select(['id', 'fileName as name']).where('id', 'in', ids),
    );
  if (table !== 'image')
    return selectInBatches(keys.map(Number), (ids) =>
      queries.selectFrom(table).select(['id', 'name']).where('id', 'in', ids),
    );
  const images = await selectInBatches(keys.map(Number), (ids) =>
    queries.selectFrom(table).select(['id', 'fileName']).where('id', 'in', ids),
  );
  return images.map(({ id, fileName }) => ({ id, name: displayFileName(fileName) }));
}

/** The names that those of these entries had which have been merged into others, the last name last. */
const mergedAway = (queries: Queries, entity: string, ids: string[]) =>
  selectInBatches(ids, (batch) =>
    queries
      .selectFrom('changeRecord')
      .select(['entityId', 'label'])
      .where('entity', '=', entity)
      .where('entityId', 'in', batch)
      .where(
        'entityId',
        'in',
        queries.selectFrom('mergedEntry').select('fromKey').where('entity', '=', entity),
      )
      .orderBy('id'),
  );

async function loadNames(
  queries: Queries,
  wanted: Map<Target | 'attribute', Set<unknown>>,
  planned: ReadonlyMap<string, string>,
): Promise<NameOf> {
  const names = new Map(planned);
  for (const [table, keys] of wanted) {
    for (const { id, name } of await namedRows(queries, table, [...keys])) names.set(`${table} ${id}`, name);
    const gone = [...keys].map(String).filter((id) => !names.has(`${table} ${id}`));
    for (const { entityId, label } of await mergedAway(queries, table, gone))
      names.set(`${table} ${entityId}`, t('{name} (merged since)', { name: label }));
  }
  return (table, id) =>
    names.get(`${table} ${String(id)}`) ?? t('(deleted {kind})', { kind: labelOf(table).toLowerCase() });
}

/** Who is to read some change records, and the schema of the kind of record that they are about. */
export interface Reader {
  caller: Caller;
  fields: Shape;
}

/** One side of a change record, as its reader may see it. */
export const visibleSide = ({ caller, fields }: Reader, side: string | null) =>
  visibleFields(caller, fields, fromJson<Record<string, unknown>>(side ?? '{}'));

/** Puts change records into words, with today's names for their ids. */
export async function describeRecords<
  Row extends { before: string | null; after: string | null; isAbridged?: boolean },
>(
  queries: Queries,
  reader: Reader,
  rows: readonly Row[],
  /** Names of what is not stored yet, each under its table and id, as in `tag 7`. */
  planned: ReadonlyMap<string, string> = new Map(),
): Promise<(Row & { fields: FieldChange[] })[]> {
  const sides = rows.map(({ before, after }) => [before, after].map((side) => visibleSide(reader, side)));
  function inWords(nameOf: NameOf, side: unknown) {
    const texts = new Map<string, Path & { text: string }>();
    flatten(nameOf, '', side, { field: '', fieldLabel: '' }, texts);
    return texts;
  }

  // A first pass learns which names are needed.
  const wanted = new Map<Target | 'attribute', Set<unknown>>();
  const note: NameOf = (table, id) =>
    String(wanted.set(table, (wanted.get(table) ?? new Set()).add(id)).size);
  for (const side of sides.flat()) inWords(note, side);
  const nameOf = await loadNames(queries, wanted, planned);

  return rows.map((row, index) => {
    const before = inWords(nameOf, sides[index]?.[0]);
    const after = inWords(nameOf, sides[index]?.[1]);
    const fields = [...new Set([...after.keys(), ...before.keys()])].map((field) => ({
      field,
      fieldLabel: (after.get(field) ?? before.get(field))?.fieldLabel ?? field,
      before: before.get(field)?.text ?? '',
      after: after.get(field)?.text ?? '',
    }));
    const changed = fields.filter((change) => change.before !== change.after);
    return { ...row, fields: row.isAbridged ? [abridgedNote(), ...changed] : changed };
  });
}
