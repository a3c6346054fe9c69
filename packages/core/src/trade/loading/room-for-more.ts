import { loadable } from './beam-search.ts';
import { mostSetsBeside } from './fill-one.ts';
import { type CartonKind, countOf, type Load, volumeOf } from './model.ts';
import { copied, Stower } from './stower.ts';

/**
 * How many more sets of one of each of these kinds go in beside a load that stays as it is. Each count has been
 * placed by the rules, so a new plan may find room for more, but these do fit.
 */
export function roomForMore(
  { hold, blocks }: Load,
  kinds: readonly CartonKind[],
  sets: readonly number[][],
): number[] {
  const stower = new Stower(kinds, hold);
  const loaded = stower.replayed(blocks, new Int32Array(kinds.length));
  const spareMm3 = volumeOf(hold) - blocks.reduce((sum, block) => sum + volumeOf(block) * countOf(block), 0);

  return sets.map((parts) => {
    const volume = kinds.reduce((sum, kind, index) => sum + (parts.includes(index) ? volumeOf(kind) : 0), 0);
    const most = parts.length === 0 ? 0 : Math.min(2 ** 30, Math.floor(spareMm3 / volume));
    if (parts.length !== 1) return mostSetsBeside(stower, loaded, parts, most).count;
    const start = copied(loaded);
    start.counts.fill(0);
    for (const part of parts) start.counts[part] = most;
    return most - Math.max(...loadable(stower, start, stower.finish(copied(start))).counts);
  });
}
