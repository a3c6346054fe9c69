import type { OutputOf, ParsedInputOf } from '@varia/core/api/endpoint.ts';
import { setPricesFromCost, type CostSettings } from '@varia/core/api/endpoints/prices.ts';
import { groupBy } from '@varia/core/collections/group-by.ts';
import { decimalsFor, toDecimals } from '@varia/core/formats/numbers.ts';
import { t } from '@varia/core/i18n/translate.ts';
import { limits } from '@varia/core/limits.ts';
import { withDigits } from '@varia/core/pricing/millionths.ts';
import {
  marginAt,
  priceFromCost,
  type Costing,
  type Figure,
  type PieceCosts,
} from '@varia/core/trade/piece-costs.ts';
import { listedIn, withPriceIn } from '@varia/core/validation/price-rows.ts';
import { loadCosting, saveCostSettings } from '../../catalogue/costs/costing.ts';
import { applyRevisions } from '../../catalogue/products/apply-revisions.ts';
import { loadVariations } from '../../catalogue/products/find-variations.ts';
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
import { byId, mustGet } from '../../platform/db/rows.ts';
import { invalidInput } from '../../platform/errors/refusals.ts';

type Input = ParsedInputOf<typeof setPricesFromCost>;
type Summary = Omit<OutputOf<typeof setPricesFromCost>, 'changeSetId'>;

/** A few products at a time, so that other requests are answered in between. */
const PRODUCTS_AT_A_TIME = 100;

interface Outcome {
  variation: StoredVariation;
  costs: PieceCosts;
  price: string | null;
  problem: string | null;
}

function outcomeOf(variation: StoredVariation, costing: Costing, settings: CostSettings): Outcome {
  const costs = costing.costsOf(variation.record, settings.currency);
  const unpriced = (problem: string) => ({ variation, costs, price: null, problem });
  if (typeof costs.total === 'string') return unpriced(costs.total);
  if (Number(variation.record.cost) === 0) return unpriced(t('The cost is 0'));
  const price = priceFromCost(costs.total, settings.marginPercent, settings);
  return Number(price) < 1e9
    ? { variation, costs, price, problem: null }
    : unpriced(t('The price would be too high'));
}

async function describe(
  queries: Queries,
  outcomes: Outcome[],
  costing: Costing,
  currency: string,
): Promise<Summary['rows']> {
  const currencies = await loadCurrencies(queries);
  const variations = byId(
    await loadVariations(
      queries,
      'variation.id',
      outcomes.map(({ variation }) => variation.id),
    ),
  );
  const shown = (amount: string | null, code: string) =>
    amount && withDigits(amount, mustGet(currencies, code).digits);
  const part = (figure: Figure) =>
    typeof figure === 'string'
      ? null
      : toDecimals(figure, decimalsFor([figure], mustGet(currencies, currency).digits));
  const known = (figure: Figure) => (typeof figure === 'string' ? null : figure);
  return outcomes.map(({ variation: { id, record }, costs, price, problem }) => {
    const oldCurrency = listedIn(record, currency) === null ? record.currency : currency;
    const oldPrice = listedIn(record, oldCurrency);
    return {
      sku: record.sku,
      name: mustGet(variations, id).name,
      goods: part(costs.goods),
      packing: part(costs.packing),
      charge: part(costs.charge),
      oldPrice: shown(oldPrice, oldCurrency),
      oldCurrency,
      oldMargin: known(marginAt(oldPrice, costing.costsOf(record, oldCurrency).total)),
      newPrice: shown(price, currency),
      newMargin: known(marginAt(price, costs.total)),
      problem,
    };
  });
}

export async function planPricesFromCost(
  queries: Queries,
  dialect: Dialect,
  { settings, page, pageSize, onlyLacking, dryRun, ...selection }: Input,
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
  const [products, lacking] = [new Set<number>(), new Map<string, number>()];
  const counts = { variations: 0, unchanged: 0, withBreaks: 0, dearerBreaks: 0 };
  let place = 0;

  for (const ids of batchesOf(await selectedIds(queries, dialect, selection), PRODUCTS_AT_A_TIME)) {
    const byProduct = groupBy(
      await loadStoredVariations(queries, 'productId', ids),
      ({ productId }) => productId,
    );
    for (const variation of ids.flatMap((id) => byProduct.get(id) ?? [])) {
      const { record } = variation;
      if (record.status !== 'active') continue;
      const outcome = outcomeOf(variation, costing, settings);
      const prices = outcome.price === null ? null : withPriceIn(record, currency, outcome.price);
      if (prices && prices.priceRows.length > limits.priceRows)
        Object.assign(outcome, { price: null, problem: t('It has too many price rows') });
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
        counts.dearerBreaks += Number(breaks.some(({ price }) => Number(price) > Number(outcome.price)));
        products.add(variation.productId);
        if (!dryRun) variations.push(revisedVariation(variation, prices));
      }
    }
  }
  const summary = {
    ...counts,
    products: products.size,
    lacking: [...lacking].map(([reason, count]) => ({ reason, count })),
    rows: await describe(queries, listed, costing, currency),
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
