import { groupBy } from '../collections/group-by.ts';
import { leastThat } from '../collections/least-that.ts';
import { type Effort, isAllLoaded, loadable, search } from './beam-search.ts';
import { type Block, type CartonKind, countOf, type Hold, roomIn, volumeOf } from './model.ts';
import { blocksOf, copied, type Stowage, Stower } from './stower.ts';

/* What one container takes of the cartons that remain. */

/** The kinds of each piece that takes several cartons. */
function piecesAmong(kinds: readonly CartonKind[]): number[][] {
  const parts = kinds.flatMap(({ piece }, index) => (piece === undefined ? [] : { piece, index }));
  return [...groupBy(parts, ({ piece }) => piece).values()].map((own) => own.map(({ index }) => index));
}

export function loadedCounts(blocks: readonly Block[], kindCount: number): Int32Array {
  const counts = new Int32Array(kindCount);
  for (const block of blocks) counts[block.kind] = (counts[block.kind] ?? 0) + countOf(block);
  return counts;
}

export const totalOf = (
  kinds: readonly CartonKind[],
  counts: Int32Array,
  measure: (kind: CartonKind) => number,
) => kinds.reduce((sum, kind, index) => sum + measure(kind) * (counts[index] ?? 0), 0);

/** How many containers these cartons take by their volume, and by their weight. */
export function sharesOf(kinds: readonly CartonKind[], counts: Int32Array, hold: Hold) {
  return {
    byVolume: totalOf(kinds, counts, volumeOf) / volumeOf(roomIn(hold)),
    byWeight: totalOf(kinds, counts, ({ weightKg }) => weightKg) / hold.payloadKg,
  };
}

/** Offers fewer of each piece until all the cartons of those on offer go in together. */
function withWholePieces(
  stower: Stower,
  kinds: readonly CartonKind[],
  counts: Int32Array,
  effort: Effort,
): Stowage {
  const pieces = piecesAmong(kinds);
  const offered = counts.slice();
  const offer = (parts: number[], count: number) => parts.forEach((part) => (offered[part] = count));
  const countOfPiece = ([first = 0]: number[]) => offered[first] ?? 0;
  const { byVolume, byWeight } = sharesOf(
    kinds,
    counts.map((count, index) => (kinds[index]?.piece === undefined ? 0 : count)),
    stower.hold,
  );
  for (const parts of pieces) offer(parts, Math.ceil(countOfPiece(parts) / Math.max(1, byVolume, byWeight)));

  for (let round = 0; ; round += 1) {
    const stowage = search(stower, offered, effort);
    const broken = pieces.filter((parts) => new Set(parts.map((part) => stowage.counts[part])).size > 1);
    if (broken.length === 0) return stowage;
    // A single large piece must not be given up together with the one that was in its way.
    const [spared] = broken.length > 1 && broken.every((parts) => countOfPiece(parts) === 1) ? broken : [];
    for (const parts of broken) {
      if (parts === spared) continue;
      const missing = parts.reduce((sum, part) => sum + (stowage.counts[part] ?? 0), 0) / parts.length;
      offer(parts, Math.max(0, countOfPiece(parts) - Math.ceil(missing * Math.min(1, (round + 2) / 6))));
    }
  }
}

/**
 * The blocks of the fullest load that is found. With `parts`, it takes that part of every kind first and then fills up,
 * so that heavy and light goods are spread over as many containers.
 */
export function fillOne(
  stower: Stower,
  kinds: readonly CartonKind[],
  counts: Int32Array,
  effort: Effort,
  parts = 1,
): Block[] {
  const stowage = withWholePieces(
    stower,
    kinds,
    counts.map((count) => Math.ceil(count / parts)),
    effort,
  );
  if (parts === 1) return blocksOf(stowage);
  const start = replayed(stower, blocksOf(stowage), counts);
  start.counts = start.counts.map((count, index) => (kinds[index]?.piece === undefined ? count : 0));
  return blocksOf(loadable(stower, start, stower.finish(copied(start))));
}

/** A container with these blocks in it, and all the room that they leave. */
export function replayed(stower: Stower, blocks: readonly Block[], counts: Int32Array): Stowage {
  const stowage = stower.empty(counts);
  for (const block of blocks) stower.place(stowage, block);
  return stowage;
}

/** Steps in which a part load's height and length are tried. */
const STEPS = 64;

/** The same cartons as low as they go, which spreads their weight along the floor, and then as close to the front wall. */
export function compacted(
  stower: Stower,
  kinds: readonly CartonKind[],
  blocks: Block[],
  effort: Effort,
): Block[] {
  const counts = loadedCounts(blocks, kinds.length);
  const room = roomIn(stower.hold);
  let [best, reach] = [blocks, room];
  for (const side of ['heightMm', 'lengthMm'] as const) {
    const from = reach;
    leastThat(1, STEPS, (step) => {
      const tried = { ...from, [side]: Math.ceil((room[side] * step) / STEPS) };
      stower.reach = tried;
      const isPossible =
        sharesOf(kinds, counts, stower.hold).byVolume * volumeOf(room) <=
        volumeOf({ ...tried, heightMm: Math.max(tried.heightMm, tallestOf(blocks)) });
      const stowage = isPossible && search(stower, counts, effort);
      if (!stowage || !isAllLoaded(stowage)) return false;
      [best, reach] = [blocksOf(stowage), tried];
      return true;
    });
  }
  stower.reach = room;
  return best;
}

const tallestOf = (blocks: readonly Block[]) => Math.max(...blocks.map(({ heightMm }) => heightMm));
