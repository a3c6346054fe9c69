import {
  exportAgreedPrices,
  getAgreedPriceHistory,
  getCostSettings,
  setPricesFromCost,
} from '@varia/core/contract/prices.ts';
import { loadCostSettings } from '../../catalogue/costs/costing.ts';
import { findPriceHistory } from '../../pricing/customers/price-history.ts';
import { applyPricesFromCost, planPricesFromCost } from '../../pricing/from-cost/price-from-cost.ts';
import { runDownload } from '../../tasks/run-job.ts';
import { dryRuns, readFor, readRoute, route, writeAs } from './route.ts';

export const priceRoutes = [
  readRoute(getCostSettings, loadCostSettings),
  route(setPricesFromCost, async (input, call) => {
    if (!input.dryRun) return writeAs(call, 'priceFromCost', (write) => applyPricesFromCost(write, input));
    const { summary } = await dryRuns(() =>
      readFor(call, (queries) => planPricesFromCost(queries, call.database.dialect, input)),
    );
    return { ...summary, changeSetId: null };
  }),
  readRoute(getAgreedPriceHistory, findPriceHistory),
  route(exportAgreedPrices, (input, call) => runDownload(call, 'exportAgreedPrices', input)),
];
