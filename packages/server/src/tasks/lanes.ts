import { ApiError } from '@varia/core/api/api-error.ts';
import { t } from '@varia/core/i18n/translate.ts';
import { limits } from '@varia/core/limits.ts';
import pLimit from 'p-limit';
import type { TaskName } from './tasks.ts';

function lane(threads: number) {
  const limit = pLimit(threads);
  const waiting = new Set<object>();
  /** A job that is abandoned while it waits gives up its place at once, and never starts. */
  return async <Output>(work: () => Promise<Output>, abandoned?: AbortSignal): Promise<Output> => {
    abandoned?.throwIfAborted();
    if (waiting.size >= limits.waitingJobs) {
      const message = t('Too many downloads and imports are waiting for their turn. Try again in a moment.');
      throw new ApiError(503, { code: 'too_many_jobs', message });
    }
    const place = {};
    waiting.add(place);
    abandoned?.addEventListener('abort', () => waiting.delete(place));
    return limit(() => {
      waiting.delete(place);
      abandoned?.throwIfAborted();
      return work();
    });
  };
}

/* Work of one size waits only for its like, and the number of threads keeps memory bounded. */
const [previews, small, large, plans] = [lane(1), lane(2), lane(2), lane(2)];

export const lanes: Record<TaskName, ReturnType<typeof lane>> = {
  previewCatalogue: previews,
  outlineCatalogue: small,
  renderProductSheet: small,
  writeOrder: small,
  writePackingList: small,
  writeShipmentLabels: large,
  writeProductLabels: large,
  readBuyerOrder: large,
  writeLoadSheet: plans,
  planLoad: plans,
  countContainers: small,
  exportTemplate: small,
  exportLookup: small,
  exportAgreedPrices: small,
  readAgreedPrices: large,
  renderCatalogue: large,
  exportProducts: large,
  exportPriceList: large,
  previewImport: large,
  reportImport: large,
  applyImport: large,
  undoImport: large,
  upsert: large,
};
