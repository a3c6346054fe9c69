import { firstFree } from '@varia/core/catalogue/codes.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { nameKey } from '@varia/core/platform/search/fold.ts';
import { selectInBatches } from '../../platform/db/batches.ts';
import type { Queries } from '../../platform/db/dialect.ts';
import type { Problem } from './problems.ts';

export interface SkuRequest {
  row: number;
  /** The variation's SKU now, if it is stored. */
  current: string | undefined;
  /** The file's. */
  wanted: string | undefined;
  /** What to make of a new variation that the file gives none. */
  generated: string;
}

/**
 * Who gets the SKU that they ask for. A stored variation that does not get it keeps its own, which may in
 * turn disappoint one that was counting on that being given up, so this runs until nothing changes.
 */
function grantedRequests(requests: readonly SkuRequest[], stored: ReadonlySet<string>): Set<SkuRequest> {
  let moving = requests.flatMap((request) => {
    const { wanted, current } = request;
    if (wanted === undefined) return [];
    return { request, to: nameKey(wanted), from: current === undefined ? undefined : nameKey(current) };
  });
  // Whoever holds a SKU already comes before any other row that asks for it.
  moving = [...moving.filter(({ from, to }) => from === to), ...moving.filter(({ from, to }) => from !== to)];
  for (;;) {
    const released = new Set(moving.map(({ from }) => from));
    const claimed = new Set<string>();
    const granted = moving.filter(({ to }) => {
      const isFree = !claimed.has(to) && (!stored.has(to) || released.has(to));
      claimed.add(to);
      return isFree;
    });
    if (granted.length === moving.length) return new Set(granted.map(({ request }) => request));
    moving = granted;
  }
}

/**
 * Gives every variation a SKU of its own. `stored` holds the keys of the SKUs that are taken. The outcome
 * is stable: the same file planned against its own result changes nothing.
 */
export function assignSkus(
  requests: readonly SkuRequest[],
  stored: ReadonlySet<string>,
): { skus: Map<SkuRequest, string>; warnings: Problem[] } {
  const granted = grantedRequests(requests, stored);
  const taken = new Set([
    ...stored,
    ...requests.flatMap(({ wanted }) => (wanted === undefined ? [] : nameKey(wanted))),
  ]);
  // Thousands of rows may share one SKU; without this each would count up from 2 again.
  const lastNumbers = new Map<string, number>();
  function invent(base: string): string {
    const { code, number } = firstFree(
      base,
      (candidate) => taken.has(nameKey(candidate)),
      lastNumbers.get(base),
    );
    lastNumbers.set(base, number);
    taken.add(nameKey(code));
    return code;
  }

  const skus = new Map<SkuRequest, string>();
  const warnings: Problem[] = [];
  for (const request of requests) {
    const { row, current, wanted, generated } = request;
    const sku = (granted.has(request) ? wanted : current) ?? invent(wanted ?? generated);
    skus.set(request, sku);
    if (wanted !== undefined && !granted.has(request)) {
      warnings.push({
        code: 'repeated_sku',
        row,
        message: t('The SKU "{wanted}" is another variation\'s, so this one is "{sku}".', { wanted, sku }),
      });
    } else if (wanted === undefined && current === undefined) {
      warnings.push({
        code: 'blank_sku',
        row,
        message: t('The SKU is blank, so "{sku}" was generated.', { sku }),
      });
    }
  }
  return { skus, warnings };
}

/** Only a SKU that has to be invented can clash with one that no row names, so only then are all of them read. */
export async function assignFreeSkus(queries: Queries, requests: readonly SkuRequest[]) {
  const select = queries.selectFrom('variation').select('skuKey');
  const among = (stored: { skuKey: string }[]) =>
    assignSkus(requests, new Set(stored.map(({ skuKey }) => skuKey)));
  const wanted = requests.flatMap((request) => (request.wanted === undefined ? [] : nameKey(request.wanted)));
  const assigned = among(await selectInBatches(wanted, (keys) => select.where('skuKey', 'in', keys)));
  return assigned.warnings.length === 0 ? assigned : among(await select.execute());
}
