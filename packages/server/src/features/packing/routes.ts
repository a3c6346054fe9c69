import { previewBundle } from '@varia/core/api/endpoints/bundles.ts';
import { takeSnapshots } from '@varia/core/api/endpoints/documents.ts';
import {
  calculatePacking,
  getCompany,
  getPackingTerms,
  updateCompany,
} from '@varia/core/api/endpoints/packing.ts';
import { listContainerSizes } from '@varia/core/api/endpoints/variation-lists.ts';
import { readRoute, writeRoute } from '../../http/route.ts';
import { previewFigures } from '../bundles/lookup.ts';
import { changeCompany, loadCompany } from '../company/store.ts';
import { calculate, loadContainerSizes } from './calculate.ts';
import { snapshotsOf } from './snapshots.ts';
import { loadPackingTerms } from './terms.ts';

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
