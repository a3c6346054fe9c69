import { groupBy } from '@varia/core/platform/collections/group-by.ts';
import { formatNumber } from '@varia/core/platform/formats/numbers.ts';
import { t, msg } from '@varia/core/platform/i18n/translate.ts';
import { limits } from '@varia/core/platform/limits.ts';
import { barcodeForms, barcodeKey } from '@varia/core/platform/search/barcode.ts';
import { nameKey } from '@varia/core/platform/search/fold.ts';
import type { FieldErrors } from '@varia/core/platform/validation/rules.ts';
import { selectInBatches } from '../../platform/db/batches.ts';
import type { Queries } from '../../platform/db/dialect.ts';
import { GONE, missingIds } from '../../platform/records/references.ts';
import { loadCurrencies } from '../stored/currencies.ts';
import { loadValuesById } from '../stored/values.ts';
import type { StoredVariation, VariationRecord, VariationRevision } from '../stored/variations.ts';
import { weighedMaterialIds, weightFields } from '@varia/core/catalogue/material-weights.ts';

type Report = (id: string, field: keyof VariationRecord, message: string) => void;

const itself = (key: string) => [key];

/** `formsOf` gives what the column may hold for a key. */
const identifiers = [
  { field: 'sku', column: 'skuKey', label: 'SKU', keyOf: nameKey, formsOf: itself },
  { field: 'erpId', column: 'erpId', label: msg('ERP id'), keyOf: String, formsOf: itself },
  { field: 'barcode', column: 'barcode', label: msg('barcode'), keyOf: barcodeKey, formsOf: barcodeForms },
  {
    field: 'cartonGtin',
    column: 'cartonGtin',
    label: msg('carton GTIN'),
    keyOf: barcodeKey,
    formsOf: barcodeForms,
  },
] as const;

/** Only what is being changed is held to this, since an imported file may have brought repeated barcodes. */
async function checkIdentifiers(
  queries: Queries,
  revisions: readonly VariationRevision[],
  report: Report,
): Promise<void> {
  const revisedIds = new Set(revisions.map(({ id }) => id));
  for (const { field, column, label, keyOf, formsOf } of identifiers) {
    const own = revisions.flatMap(({ id, before, after }) => {
      const value = after[field];
      return value === null
        ? []
        : { id, key: keyOf(value), owner: after.sku, isNew: value !== before?.[field] };
    });
    const changed = own.filter(({ isNew }) => isNew);
    const stored = await selectInBatches(
      changed.flatMap(({ key }) => formsOf(key)),
      (keys) =>
        queries
          .selectFrom('variation')
          .innerJoin('product', 'product.id', 'productId')
          .select(['variation.id', `${column} as key`, 'sku', 'product.name'])
          .where(column, 'in', keys),
    );
    const others = stored
      .filter(({ id }) => !revisedIds.has(id))
      .map(({ id, key, sku, name }) => ({
        id,
        key: keyOf(key ?? ''),
        owner: t('{sku} of “{name}”', { sku, name }),
      }));
    const holders = groupBy([...others, ...own], ({ key }) => key);
    for (const { id, key } of changed) {
      const other = holders.get(key)?.find((holder) => holder.id !== id);
      if (other)
        report(id, field, t('{owner} has this {label} already', { owner: other.owner, label: t(label) }));
    }
  }
}

/** On an order a bundle's code stands where a SKU does, so no variation may take one. */
export async function takersOfBundleCodes<Revision extends Pick<VariationRevision, 'before' | 'after'>>(
  queries: Queries,
  revisions: readonly Revision[],
): Promise<{ revision: Revision; message: string }[]> {
  const bundles = await queries.selectFrom('bundle').select(['codeKey', 'name']).execute();
  const names = new Map(bundles.map(({ codeKey, name }) => [codeKey, name]));
  return (names.size === 0 ? [] : revisions).flatMap((revision) => {
    const { before, after } = revision;
    const name = before?.sku === after.sku ? undefined : names.get(nameKey(after.sku));
    return name === undefined
      ? []
      : { revision, message: t('The bundle “{name}” has {sku} as its code', { name, sku: after.sku }) };
  });
}

async function checkReferences(
  queries: Queries,
  revisions: readonly VariationRevision[],
  report: Report,
): Promise<void> {
  const currencies = await loadCurrencies(queries);
  const lostImages = await missingIds(
    queries,
    'image',
    revisions.flatMap(({ after }) => after.imageId ?? []),
  );
  const lostStyles = await missingIds(
    queries,
    'packingStyle',
    revisions.flatMap(({ after }) => after.packing?.styleId ?? []),
  );
  const lostTypes = await missingIds(
    queries,
    'cartonType',
    revisions.flatMap(({ after }) => after.packing?.cartons.flatMap(({ typeId }) => typeId ?? []) ?? []),
  );
  const lostMaterials = await missingIds(
    queries,
    'material',
    revisions.flatMap(({ after }) => weighedMaterialIds(after)),
  );
  for (const { id, after } of revisions) {
    for (const field of weightFields)
      if (after[field].some(({ materialId }) => lostMaterials.includes(materialId)))
        report(id, field, t('One of its materials has been deleted'));
    if (after.sku.length > limits.codeLength)
      report(id, 'sku', t('A SKU can have {codeLength} characters', { codeLength: limits.codeLength }));
    if (
      lostStyles.includes(after.packing?.styleId ?? 0) ||
      after.packing?.cartons.some(({ typeId }) => lostTypes.includes(typeId ?? 0))
    )
      report(id, 'packing', t('Its packing style or carton type has been deleted'));
    for (const field of ['currency', 'costCurrency'] as const)
      if (!currencies.has(after[field]))
        report(id, field, t('There is no currency {after}. Add it first', { after: after[field] }));
    const unknown = after.priceRows.find(({ currency }) => !currencies.has(currency));
    if (unknown)
      report(
        id,
        'priceRows',
        t('There is no currency {currency}. Add it first', { currency: unknown.currency }),
      );
    if (after.imageId !== null && lostImages.includes(after.imageId)) report(id, 'imageId', t(GONE));
  }
}

/** An archived variation may be left over from when the product had other types. */
async function checkCombinations(
  queries: Queries,
  typeIds: readonly number[],
  all: Map<string, VariationRecord>,
  report: Report,
): Promise<void> {
  const values = await loadValuesById(
    queries,
    [...all.values()].flatMap(({ valueIds }) => valueIds),
  );
  const holders = new Map<string, string>();
  for (const [id, { sku, valueIds, status }] of all) {
    if (!valueIds.every((valueId) => values.has(valueId)))
      report(id, 'valueIds', t('One of its values has been deleted'));
    if (status !== 'active') continue;
    const holder = holders.get(valueIds.join());
    if (valueIds.map((valueId) => values.get(valueId)?.typeId).join() !== typeIds.join())
      report(
        id,
        'valueIds',
        t(
          'It needs one value of each of the product’s variation types, in their order. Give it those, or archive it',
        ),
      );
    else if (holder)
      report(
        id,
        'valueIds',
        typeIds.length > 0
          ? t('{holder} has the same values', { holder })
          : t('A product without variation types has one variation'),
      );
    else holders.set(valueIds.join(), sku);
  }
}

/** Errors are named `variations.<place among the revisions>.<field>`, or by the SKU for a variation that is not among them. */
export async function checkVariations(
  queries: Queries,
  typeIds: readonly number[],
  stored: readonly StoredVariation[],
  revisions: readonly VariationRevision[],
  errors: FieldErrors,
): Promise<void> {
  const places = new Map(revisions.map(({ id }, index) => [id, index]));
  const all = new Map([
    ...stored.filter(({ id }) => !places.has(id)).map(({ id, record }) => [id, record] as const),
    ...revisions.map(({ id, after }) => [id, after] as const),
  ]);
  const report: Report = (id, field, message) => {
    if (places.has(id)) errors[`variations.${places.get(id)}.${field}`] ??= message;
    else errors.variations ??= `${all.get(id)?.sku}: ${message}`;
  };
  if (all.size > limits.variationsPerProduct)
    errors.variations = t('A product can have {variationsPerProduct} variations, archived ones included', {
      variationsPerProduct: formatNumber(limits.variationsPerProduct),
    });
  if (all.size === 0) errors.variations = t('A product needs at least one variation');
  await checkIdentifiers(queries, revisions, report);
  for (const { revision, message } of await takersOfBundleCodes(queries, revisions))
    report(revision.id, 'sku', message);
  await checkReferences(queries, revisions, report);
  await checkCombinations(queries, typeIds, all, report);
}
