import { previewBundle } from '@varia/core/api/endpoints/bundles.ts';
import { takeSnapshots } from '@varia/core/api/endpoints/documents.ts';
import {
  calculatePacking,
  getCompany,
  getPackingTerms,
  updateCompany,
} from '@varia/core/api/endpoints/packing.ts';
import { listContainerSizes } from '@varia/core/api/endpoints/variation-lists.ts';
import { changeCompany, loadCompany } from '../../office/company/store.ts';
import { previewFigures } from '../../trade/bundles/store.ts';
import { calculate, loadContainerSizes } from '../../trade/packing/calculate.ts';
import { snapshotsOf } from '../../trade/packing/snapshots.ts';
import { loadPackingTerms } from '../../trade/packing/terms.ts';
import { readRoute, writeRoute } from './route.ts';

export const packingRoutes = [
  readRoute(calculatePacking, calculate),
  readRoute(takeSnapshots, snapshotsOf),
  readRoute(getPackingTerms, loadPackingTerms),
  readRoute(previewBundle, previewFigures),
  readRoute(getCompany, loadCompany),
  writeRoute(updateCompany, 'edit', changeCompany),
  readRoute(listContainerSizes, async (queries) => {
    const items = await loadContainerSizes(queries);
    return { items, total: items.length };
  }),
];
