import { leastThat } from '../../platform/collections/least-that.ts';
import { type Effort, isAllLoaded, search } from './beam-search.ts';
import { FAR_OFF, figuresOf } from './figures.ts';
import { loadedCounts, totalOf } from './fill-one.ts';
import { type Block, type CartonKind, farCorner, roomIn, volumeOf } from './model.ts';
import { blocksOf, type Stowage, Stower } from './stower.ts';

/* A load that is known to go in is rearranged to travel better. */

/** Steps in which a load's height and length are tried. */
const STEPS = 64;
/** A load that fills more of its container than this cannot be made much lower or shorter. */
const NEARLY_FULL = 0.85;
/** Trying another arrangement of more blocks than this takes long enough to count against the time. */
const MANY_BLOCKS = 150;
/** Goods count as heavy at this many times the load's mean density. */
const HEAVY = 1.5;

const tallestOf = (blocks: readonly Block[]) => Math.max(...blocks.map(({ heightMm }) => heightMm));

/** The same cartons as low as they go, which spreads their weight along the floor, and then as close to the front wall. */
function compacted(
  stower: Stower,
  kinds: readonly CartonKind[],
  blocks: Block[],
  { mayStep }: Effort,
  stow: (counts: Int32Array) => Stowage,
): Block[] {
  const counts = loadedCounts(blocks, kinds.length);
  const room = roomIn(stower.hold);
  let best = blocks;
  let reach = room;
  for (const side of ['heightMm', 'lengthMm'] as const) {
    const from = reach;
    leastThat(1, STEPS + 1, (step) => {
      const tried = { ...from, [side]: Math.ceil((room[side] * step) / STEPS) };
      stower.reach = tried;
      const isPossible =
        totalOf(kinds, counts, volumeOf) <=
        volumeOf({ ...tried, heightMm: Math.max(tried.heightMm, tallestOf(blocks)) });
      const stowage = isPossible && (blocks.length <= MANY_BLOCKS || mayStep()) && stow(counts);
      if (!stowage || !isAllLoaded(stowage)) return false;
      [best, reach] = [blocksOf(stowage), tried];
      return true;
    });
  }
  stower.reach = room;
  return best;
}

/** The heavy goods along the floor and the others on them, if they all go in so and the weight then lies lower. */
function withHeavyBelow(
  stower: Stower,
  kinds: readonly CartonKind[],
  blocks: Block[],
  effort: Effort,
): Block[] {
  const heightOf = (each: Block[]) => figuresOf({ hold: stower.hold, blocks: each }, kinds).centre.z;
  const counts = loadedCounts(blocks, kinds.length);
  const density = totalOf(kinds, counts, ({ weightKg }) => weightKg) / totalOf(kinds, counts, volumeOf);
  const heavy = blocks.filter(
    (block) => (kinds[block.kind]?.weightKg ?? 0) > HEAVY * density * volumeOf(block),
  );
  if (heavy.length === 0) return blocks;
  const floor = compacted(stower, kinds, heavy, effort, (own) => search(stower, own, effort));
  if (floor === heavy) return blocks;
  const layered = compacted(stower, kinds, blocks, effort, (all) => search(stower, all, effort, floor));
  return heightOf(layered) < heightOf(blocks) ? layered : blocks;
}

/** A narrow load whose weight lies along one wall is moved towards the middle. */
function centredAcross({ hold }: Stower, kinds: readonly CartonKind[], blocks: Block[]): Block[] {
  const off = hold.widthMm / 2 - figuresOf({ hold, blocks }, kinds).centre.y;
  if (Math.abs(off) <= FAR_OFF * hold.widthMm) return blocks;
  const left = Math.min(...blocks.map(({ y }) => y));
  const right = roomIn(hold).widthMm - Math.max(...blocks.map((block) => farCorner(block).y));
  const shift = Math.round(Math.max(-left, Math.min(right, off)));
  return blocks.map((block) => ({ ...block, y: block.y + shift }));
}

export function arranged(
  stower: Stower,
  kinds: readonly CartonKind[],
  blocks: Block[],
  effort: Effort,
): Block[] {
  const isPart = figuresOf({ hold: stower.hold, blocks }, kinds).fill < NEARLY_FULL;
  const compact = isPart
    ? compacted(stower, kinds, blocks, effort, (counts) => search(stower, counts, effort))
    : blocks;
  return centredAcross(stower, kinds, withHeavyBelow(stower, kinds, compact, effort));
}
