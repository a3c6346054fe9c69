import { codeOf } from '@varia/core/catalogue/codes.ts';
import { groupBy } from '@varia/core/platform/collections/group-by.ts';
import { formatNumber } from '@varia/core/platform/formats/numbers.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { limits } from '@varia/core/platform/limits.ts';
import { nameKey } from '@varia/core/platform/search/fold.ts';
import { byId } from '../../platform/db/rows.ts';
import type { ProductRevision } from '../stored/products.ts';
import type { StoredVariation } from '../stored/variations.ts';
import type { LookupPlanner } from './lookups.ts';
import type { PlanProblems } from './problems.ts';
import { type CatalogueRows, type ProductRow, rowNumbersOf, type VariationRow } from './rows.ts';

export interface Match {
  row: VariationRow;
  productId: number;
  stored: StoredVariation | undefined;
  valueIds: number[];
  generatedSku: string;
}

interface Context {
  lookups: LookupPlanner;
  problems: PlanProblems;
  columns: CatalogueRows['columns'];
}

/** The same values in another order are the same variation. */
const combinationOf = (valueIds: number[]) => valueIds.toSorted((a, b) => a - b).join();

const contentOf = (row: VariationRow) => JSON.stringify({ ...row, row: 0, values: row.values.map(nameKey) });

function withoutRepeats<Entry extends { row: VariationRow }>(
  entries: Entry[],
  keyOf: (entry: Entry) => unknown,
  { problems, columns }: Context,
): Entry[] {
  const groups = groupBy(entries, keyOf);
  if (groups.size === entries.length) return entries;
  return [...groups.values()].flatMap(([first, ...repeats]) => {
    if (!first) return [];
    const place = problems.placeOf(first.row.row);
    for (const { row } of repeats) {
      const where = { row: row.row, column: columns?.options };
      if (contentOf(row) === contentOf(first.row)) {
        problems.warnings.push({
          code: 'repeated_row',
          ...where,
          message: t('{place} says the same, so this was passed over.', { place }),
        });
      } else {
        const message = t(
          '{place} is the same variation, with other data. Remove one of the two, or give them different options.',
          { place },
        );
        problems.errors.push({ code: 'contradiction', ...where, otherRows: [first.row.row], message });
      }
    }
    return first;
  });
}

/** For a file that has no options, such as one of only SKUs and prices, about a product that has. */
function matchBySku(
  product: ProductRow,
  productId: number,
  stored: StoredVariation[],
  context: Context,
): Match[] {
  const withId = byId(stored);
  const bySku = new Map(stored.map((variation) => [nameKey(variation.record.sku), variation]));
  const matches = product.variations.flatMap((row) => {
    const variation = withId.get(row.id ?? '') ?? bySku.get(nameKey(row.sku ?? ''));
    if (variation) {
      const { valueIds, sku } = variation.record;
      return { row, productId, stored: variation, valueIds, generatedSku: sku };
    }
    const message = t(
      '"{code}" has options, and the row gives neither their values nor the SKU of one of its variations.',
      { code: product.code },
    );
    context.problems.errors.push({
      code: 'unknown_variation',
      row: row.row,
      column: context.columns?.sku ?? context.columns?.options,
      message,
    });
    return [];
  });
  return withoutRepeats(matches, (match) => match.stored, context);
}

/** Pairs a product's rows with its stored variations: by their values, and failing that by SKU. */
export function matchVariations(
  product: ProductRow,
  { id: productId, before, after }: ProductRevision,
  stored: StoredVariation[],
  context: Context,
): Match[] {
  const { lookups, problems, columns } = context;
  if (product.typeNames === undefined && after.typeIds.length > 0)
    return matchBySku(product, productId, stored, context);
  const refuse = (code: string, message: string) =>
    problems.errors.push({
      code,
      row: product.row,
      otherRows: rowNumbersOf(product),
      column: columns?.options,
      message,
    });

  const needsItsOneVariation = before === null && product.variations.length === 0;
  if (needsItsOneVariation && after.typeIds.length > 0)
    refuse('missing_value', t('The product names options, but no row gives their values.'));
  const given = needsItsOneVariation ? [{ row: product.row, values: [] }] : product.variations;
  const withId = byId(stored);
  const skuStem = codeOf(product.code) || product.code;
  const entries = withoutRepeats(
    given.map((row: VariationRow) => {
      const valueIds: number[] = [];
      let generatedSku = skuStem;
      for (const [index, typeId] of (row.formerTypeNames?.map(lookups.type) ?? after.typeIds).entries()) {
        if (!row.values[index]) continue;
        const { id, code } = lookups.value(typeId, row.values[index]);
        valueIds.push(id);
        generatedSku += `-${code}`;
      }
      const own = withId.get(row.id ?? '')?.record.valueIds;
      const isAsStored =
        own &&
        (row.keepsValues || (row.status === 'archived' && combinationOf(own) === combinationOf(valueIds)));
      return { row, productId, valueIds: isAsStored ? own : valueIds, generatedSku };
    }),
    // Any number of archived variations may have the same values.
    ({ valueIds, row }) => (row.status === 'archived' && row.id) || valueIds.join(),
    context,
  );

  // Where an archived variation has the same values as an active one, the row means the active one.
  const activeLast = stored.toSorted(
    (a, b) => Number(a.record.status === 'active') - Number(b.record.status === 'active'),
  );
  const unmatched = new Map(
    activeLast.map((variation) => [combinationOf(variation.record.valueIds), variation]),
  );
  const take = (combination: string | undefined) => {
    if (combination === undefined) return undefined;
    const variation = unmatched.get(combination);
    unmatched.delete(combination);
    return variation;
  };
  const named = entries.map(({ row }) => withId.get(row.id ?? ''));
  for (const [combination, variation] of unmatched)
    if (named.includes(variation)) unmatched.delete(combination);
  const byValues = entries.map(({ valueIds, row }, index) => {
    const twin =
      named[index] && (row.status ?? named[index].record.status) === 'active'
        ? unmatched.get(combinationOf(valueIds))
        : undefined;
    if (twin?.record.status === 'active')
      problems.errors.push({
        code: 'contradiction',
        row: row.row,
        column: columns?.options,
        message: t('{sku} has these options already.', { sku: twin.record.sku }),
      });
    return named[index] ?? (row.id && row.status === 'archived' ? undefined : take(combinationOf(valueIds)));
  });
  // A value renamed in the shop leaves a row with new values and an old SKU.
  const combinationBySku = new Map(
    [...unmatched].map(([combination, { record }]) => [nameKey(record.sku), combination]),
  );

  const matches = entries.map((entry, index): Match => {
    const variation = byValues[index] ?? take(combinationBySku.get(nameKey(entry.row.sku ?? '')));
    const { row, sku, isNew } = entry.row;
    if (variation && isNew)
      problems.errors.push({
        code: 'other_sku',
        row,
        column: columns?.sku,
        message: t(
          '{sku} has this name and these options already. If {otherSku} is another product, give it a product code; to rename the SKU, use an export.',
          { sku: variation.record.sku, otherSku: sku },
        ),
      });
    return Object.assign(entry, { stored: variation });
  });

  const leftOver =
    [...unmatched.values()].find(({ record }) => record.status === 'active') ??
    matches.find(({ row }) => row.keepsValues && row.status !== 'archived')?.stored;
  if (leftOver && before?.typeIds.join() !== after.typeIds.join()) {
    refuse(
      'options_changed',
      t(
        'This changes the options of "{code}", but does not say what becomes of its variation {sku}. List each of its variations with its SKU.',
        { code: product.code, sku: leftOver.record.sku },
      ),
    );
  } else if (matches.some((match) => !match.stored)) {
    const unlisted = [...unmatched.values()].flatMap(({ record }) =>
      record.status === 'active' ? record.sku : [],
    );
    const message = () =>
      t(
        '"{code}" gains variations and keeps {count, plural, one {# variation} other {# variations}} that this does not list, such as {unlisted}. If a value was renamed, archive the old ones.',
        { code: product.code, count: unlisted.length, unlisted: unlisted[0] },
      );
    if (unlisted.length > 0)
      problems.warnings.push({
        code: 'not_listed',
        row: product.row,
        column: columns?.options,
        message: message(),
      });
  }
  if (matches.length + unmatched.size > limits.variationsPerProduct) {
    refuse(
      'too_many_variations',
      t('A product can have {variationsPerProduct} variations. Split "{code}".', {
        variationsPerProduct: formatNumber(limits.variationsPerProduct),
        code: product.code,
      }),
    );
  }
  return matches;
}
