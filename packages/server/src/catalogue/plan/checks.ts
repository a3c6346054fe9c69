import { groupBy } from '@varia/core/platform/collections/group-by.ts';
import { withOr } from '@varia/core/platform/i18n/lists.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { barcodeForms, barcodeKey } from '@varia/core/platform/search/barcode.ts';
import { nameKey } from '@varia/core/platform/search/fold.ts';
import { isChange } from '../../platform/changes/store.ts';
import { selectInBatches } from '../../platform/db/batches.ts';
import type { Queries } from '../../platform/db/dialect.ts';
import { byId } from '../../platform/db/rows.ts';
import type { StoredVariation } from '../stored/variations.ts';
import type { LookupPlanner } from './lookups.ts';
import type { Plan } from './plan.ts';
import type { PlanProblems, Problems } from './problems.ts';

/* What can be judged only once every row is planned. */

export async function refuseRepeatedErpIds(
  queries: Queries,
  { variations }: Plan,
  problems: PlanProblems,
): Promise<void> {
  const changed = variations.filter(({ before, after }) => after.erpId !== (before?.erpId ?? null));
  if (changed.length === 0) return;
  const planned = new Set(variations.map(({ id }) => id));
  const stored = await selectInBatches(
    changed.flatMap(({ after }) => after.erpId ?? []),
    (erpIds) => queries.selectFrom('variation').select(['id', 'erpId', 'sku']).where('erpId', 'in', erpIds),
  );
  const holders = new Map<string | null, { sku: string; row?: number }>(
    stored.filter(({ id }) => !planned.has(id)).map(({ erpId, sku }) => [erpId, { sku }]),
  );
  for (const { after, row } of variations) {
    const holder = after.erpId === null ? undefined : holders.get(after.erpId);
    if (!holder) holders.set(after.erpId, { sku: after.sku, row });
    else
      problems.errors.push({
        code: 'repeated_erp_id',
        row,
        otherRows: [holder.row ?? row],
        column: 'ERP id',
        message:
          holder.row !== undefined
            ? t('{place} gives {sku} the ERP id {erpId} too.', {
                sku: holder.sku,
                place: problems.placeOf(holder.row),
                erpId: after.erpId,
              })
            : t('{sku} has the ERP id {erpId} too.', { sku: holder.sku, erpId: after.erpId }),
      });
  }
}

/** An archived variation may have values that its product no longer has, or that another has since got. */
export function refuseUnfitRevivals(
  plan: Plan,
  stored: ReadonlyMap<number, StoredVariation[]>,
  lookups: LookupPlanner,
  problems: Problems,
): void {
  const revived = plan.variations.filter(
    ({ before, after }) => before?.status === 'archived' && after.status === 'active',
  );
  if (revived.length === 0) return;
  const products = byId(plan.products);
  const planned = groupBy(plan.variations, ({ productId }) => productId);
  for (const { id, productId, after, row } of revived) {
    const siblings = new Map([
      ...(stored.get(productId) ?? []).map((each) => [each.id, each.record] as const),
      ...(planned.get(productId) ?? []).map((each) => [each.id, each.after] as const),
    ]);
    siblings.delete(id);
    const twin = [...siblings.values()].find(
      ({ status, valueIds }) => status === 'active' && valueIds.join() === after.valueIds.join(),
    );
    const fits =
      after.valueIds.map(lookups.typeOfValue).join() === products.get(productId)?.after.typeIds.join();
    const message = twin
      ? t('{sku} has these options already.', { sku: twin.sku })
      : t('To be active it needs one value of each of the product’s variation types.');
    if (twin || !fits)
      problems.errors.push({ code: 'contradiction', row, column: 'Variation status', message });
  }
}

/** What would surprise someone who goes straight to the picker. */
export function warnOfSurprises({ products, variations, lookups }: Plan, problems: Problems): void {
  const hidden = products.filter((product) => isChange(product) && product.after.status !== 'active');
  if (hidden.length > 0) {
    const message = t(
      'The picker offers only active products, so not the {count, plural, one {# product} other {# products}} with the status draft or archived.',
      { count: hidden.length },
    );
    problems.warnings.push({ code: 'not_active', message });
  }
  const free = variations.filter(({ before, after }) => after.price === '0' && before?.price !== '0');
  if (free.length > 0) {
    const message = t(
      'The price of {count, plural, one {# variation} other {# variations}} is 0, and orders will count it as free. Leave it empty for no price.',
      { count: free.length },
    );
    problems.warnings.push({ code: 'zero_price', message });
  }
  if (lookups.currency.length > 0) {
    const message = t(
      'No amount is converted to or from {currencies} until you give it a rate under Currencies.',
      { currencies: withOr(lookups.currency.map(({ code }) => code)) },
    );
    problems.warnings.push({ code: 'no_rate', message });
  }
}

export async function warnOfSharedBarcodes(
  queries: Queries,
  { variations }: Plan,
  problems: Problems,
): Promise<void> {
  const changed = variations.filter(
    ({ before, after }) => after.barcode !== null && after.barcode !== before?.barcode,
  );
  if (changed.length === 0) return;
  const stored = await selectInBatches(
    changed.flatMap(({ after }) => barcodeForms(after.barcode ?? '')),
    (forms) => queries.selectFrom('variation').select(['id', 'sku', 'barcode']).where('barcode', 'in', forms),
  );
  const rewritten = new Set(
    stored.length > 0
      ? variations.filter(({ before, after }) => before?.barcode !== after.barcode).map(({ id }) => id)
      : [],
  );
  const holders = new Map(
    stored.filter(({ id }) => !rewritten.has(id)).map(({ barcode, sku }) => [barcodeKey(barcode ?? ''), sku]),
  );
  for (const { row, after } of changed) {
    const key = barcodeKey(after.barcode ?? '');
    const message = () =>
      t('{holders} has the barcode {barcode} too. A scan of it will ask which variation is meant.', {
        holders: holders.get(key),
        barcode: after.barcode,
      });
    if (holders.has(key))
      problems.warnings.push({ code: 'shared_barcode', row, column: 'Barcode', message: message() });
    else holders.set(key, after.sku);
  }
}

/** A product whose code has been changed in a shop arrives as a new one. */
export async function warnOfTwins(queries: Queries, { products }: Plan, problems: Problems): Promise<void> {
  const added = products.filter(({ before }) => before === null);
  if (added.length === 0) return;
  const listed = new Set(products.map(({ id }) => id));
  const stored = await queries
    .selectFrom('product')
    .select(['id', 'code', 'name'])
    .where('status', '<>', 'archived')
    .execute();
  const codes = new Map(
    stored.filter(({ id }) => !listed.has(id)).map(({ name, code }) => [nameKey(name), code]),
  );
  for (const { row, after } of added) {
    const twin = codes.get(nameKey(after.name));
    if (twin === undefined) continue;
    const message = t(
      '"{code}" is added as a new product, and "{twin}" has the same name. If they are one, change the code of "{twin}" before you import.',
      { code: after.code, twin },
    );
    problems.warnings.push({ code: 'likely_twin', row, message });
  }
}
