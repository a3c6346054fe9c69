import { marginAt, priceFromCost, type Costing } from '@varia/core/catalogue/costs/piece-costs.ts';
import { listedIn, withPriceIn, type StoredPriceRow } from '@varia/core/catalogue/price-rows.ts';
import { setPricesFromCost } from '@varia/core/contract/prices.ts';
import type { OutputOf, ParsedInputOf } from '@varia/core/platform/api/endpoint.ts';
import { groupBy } from '@varia/core/platform/collections/group-by.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { limits } from '@varia/core/platform/limits.ts';
import type { Currency } from '@varia/core/platform/money/exchange.ts';
import { otherPrices, withPricesMoved } from '@varia/core/pricing/moved-prices.ts';
import { loadCosting, saveCostSettings } from '../../catalogue/costs/costing.ts';
import { applyRevisions } from '../../catalogue/products/apply-revisions.ts';
import { selectedIds } from '../../catalogue/products/selection.ts';
import { loadCurrencies } from '../../catalogue/stored/currencies.ts';
import {
  loadStoredVariations,
  revisedVariation,
  type StoredVariation,
  type VariationRevision,
} from '../../catalogue/stored/variations.ts';
import { isChange, type Write } from '../../platform/changes/store.ts';
import { batchesOf } from '../../platform/db/batches.ts';
import type { Dialect, Queries } from '../../platform/db/dialect.ts';
import { invalidInput } from '../../platform/errors/refusals.ts';
import { known, previewRows, type Outcome } from './preview-rows.ts';

type Input = ParsedInputOf<typeof setPricesFromCost>;
type Summary = Omit<OutputOf<typeof setPricesFromCost>, 'changeSetId'>;

/** A few products at a time, so that other requests are answered in between. */
const PRODUCTS_AT_A_TIME = 100;

function outcomeOf(
  variation: StoredVariation,
  costing: Costing,
  currencies: readonly Currency[],
  { settings, movesOtherPrices }: Pick<Input, 'settings' | 'movesOtherPrices'>,
): Outcome {
  const { record } = variation;
  const { currency } = settings;
  const costs = costing.costsOf(record, currency);
  const unpriced = (problem: string) => ({ variation, costs, prices: null, problem });
  if (typeof costs.total === 'string') return unpriced(costs.total);
  if (Number(record.cost) === 0) return unpriced(t('The cost is 0'));
  const price = priceFromCost(costs.total, settings.marginPercent, settings);
  if (Number(price) >= 1e9) return unpriced(t('The price would be too high'));
  const prices = movesOtherPrices
    ? withPricesMoved(
        record,
        { price, currency },
        currencies,
        (code) => known(costing.costsOf(record, code).total) ?? undefined,
      )
    : withPriceIn(record, currency, price);
  if (prices.priceRows.length > limits.priceRows) return unpriced(t('It has too many price rows'));
  if (otherPrices(prices, currency).some((row) => Number(row.price) >= 1e9))
    return unpriced(t('The price would be too high'));
  return { variation, costs, prices, problem: null };
}

export async function planPricesFromCost(
  queries: Queries,
  dialect: Dialect,
  { settings, page, pageSize, onlyLacking, dryRun, movesOtherPrices, ...selection }: Input,
): Promise<{ variations: VariationRevision[]; summary: Summary }> {
  const currencies = await loadCurrencies(queries);
  for (const field of ['currency', 'chargeCurrency'] as const)
    if (!currencies.has(settings[field]))
      throw invalidInput({
        [`settings.${field}`]: t('There is no currency {settings}', { settings: settings[field] }),
      });
  const { currency } = settings;
  const costing = await loadCosting(queries, settings);
  const variations: VariationRevision[] = [];
  const listed: Outcome[] = [];
  const products = new Set<number>();
  const lacking = new Map<string, number>();
  const counts = { variations: 0, unchanged: 0, withBreaks: 0, dearerBreaks: 0, belowCost: 0 };
  const rates = [...currencies.values()];
  let place = 0;

  for (const ids of batchesOf(await selectedIds(queries, dialect, selection), PRODUCTS_AT_A_TIME)) {
    const byProduct = groupBy(
      await loadStoredVariations(queries, 'productId', ids),
      ({ productId }) => productId,
    );
    for (const variation of ids.flatMap((id) => byProduct.get(id) ?? [])) {
      const { record } = variation;
      if (record.status !== 'active') continue;
      const outcome = outcomeOf(variation, costing, rates, { settings, movesOtherPrices });
      const { prices } = outcome;
      const isBelowCost = (row: StoredPriceRow) =>
        (known(marginAt(row.price, costing.costsOf(record, row.currency).total)) ?? 0) < 0;
      if (prices && otherPrices(prices, currency).some(isBelowCost)) counts.belowCost += 1;
      if (outcome.problem !== null || !onlyLacking) {
        if (Math.floor(place / pageSize) === page - 1) listed.push(outcome);
        place += 1;
      }
      if (outcome.problem !== null) lacking.set(outcome.problem, (lacking.get(outcome.problem) ?? 0) + 1);
      else if (!prices || !isChange({ id: variation.id, before: record, after: prices }))
        counts.unchanged += 1;
      else {
        counts.variations += 1;
        const breaks = prices.priceRows.filter((row) => row.currency === currency && row.minQuantity > 1);
        counts.withBreaks += Number(breaks.length > 0);
        counts.dearerBreaks += Number(
          breaks.some(({ price }) => Number(price) > Number(listedIn(prices, currency))),
        );
        products.add(variation.productId);
        if (!dryRun) variations.push(revisedVariation(variation, prices));
      }
    }
  }
  const summary = {
    ...counts,
    products: products.size,
    lacking: [...lacking].map(([reason, count]) => ({ reason, count })),
    rows: await previewRows(queries, listed, costing, currency),
  };
  return { variations, summary };
}

export async function applyPricesFromCost(
  write: Write,
  input: Input,
): Promise<OutputOf<typeof setPricesFromCost>> {
  const { variations, summary } = await planPricesFromCost(write.queries, write.dialect, input);
  const ofSettings = await saveCostSettings(write.queries, input.settings);
  const canUndo = variations.length > 0;
  const changeSetId = await applyRevisions(
    { ...write, author: { ...write.author, canUndo } },
    { variations },
    ofSettings,
  );
  return { ...summary, changeSetId: canUndo ? changeSetId : null };
}
