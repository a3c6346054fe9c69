import {
  type Block,
  type Box,
  type CartonKind,
  countOf,
  farCorner,
  type Hold,
  roomIn,
  turnsOf,
  volumeOf,
} from './model.ts';
import { type Space, spaceOf, Spaces, takeOut } from './spaces.ts';

/*
 * Fills one container block by block, after the block-building methods of Zhu and Lim (2012) and of Araya, Guerrero
 * and Nuñez (2017). The next space is the one nearest a bottom corner of the front wall, and a block goes into that corner of it.
 */

interface Kind {
  index: number;
  turns: Box[];
  value: number;
  weightKg: number;
  maxOnTop: number | null;
  leastSide: number;
}

/** A container that is partly loaded. */
export interface Stowage {
  spaces: Spaces;
  /** How many of each kind are still to be loaded. */
  counts: Int32Array;
  /** The block that was placed last, and those before it. */
  placed: { block: Block; earlier: Stowage['placed'] } | null;
  value: number;
  weightKg: number;
}

export const copied = ({ spaces, counts, placed, value, weightKg }: Stowage): Stowage => ({
  spaces: new Spaces(spaces.open.slice(), spaces.spent.slice()),
  counts: counts.slice(),
  placed,
  value,
  weightKg,
});

export function blocksOf({ placed }: Stowage): Block[] {
  const blocks: Block[] = [];
  for (let link = placed; link; link = link.earlier) blocks.push(link.block);
  return blocks.toReversed();
}

/** For each gap, the most of it that these sides can fill when laid end to end. */
function fillTable(sides: readonly number[], most: number): Int32Array {
  const isReached = new Uint8Array(most + 1);
  isReached[0] = 1;
  for (const side of [...new Set(sides)].toSorted((a, b) => a - b))
    if (!isReached[side])
      for (let sum = side; sum <= most; sum += 1) if (isReached[sum - side]) isReached[sum] = 1;
  const table = new Int32Array(most + 1);
  for (let gap = 1; gap <= most; gap += 1) table[gap] = isReached[gap] ? gap : (table[gap - 1] ?? 0);
  return table;
}

/** A face counts as touching a side of its space if the gap is no more than this share of the block. */
const TOUCH = 0.04;
const cubed = (share: number) => share * share * share;
/** Of two blocks with the same volume, the one with fewer cartons leaves the small ones for the gaps. */
const WORTH_OF_COUNT = Float64Array.from({ length: 1024 }, (_, count) => count ** 0.85);
const worthOf = (count: number) => WORTH_OF_COUNT[count] ?? count ** 0.85;

export class Stower {
  readonly hold: Hold;
  /** How far a load may reach. A part load is made compact and low by narrowing these. */
  reach: { lengthMm: number; heightMm: number };
  readonly #room: Box;
  readonly #kinds: Kind[];
  readonly #fills: Record<keyof Box, Int32Array>;
  readonly #least: { side: number; height: number };
  /** The blocks that were last ranked, best first. */
  #ranked: { block: Block; score: number }[] = [];

  constructor(kinds: readonly CartonKind[], hold: Hold) {
    this.hold = hold;
    this.#room = roomIn(hold);
    this.reach = this.#room;
    this.#kinds = kinds.map((kind, index) => {
      const turns = turnsOf(kind, hold);
      // The cartons of a piece must all go in, so they come before those that may be left for the next container.
      const value = volumeOf(kind) * (kind.piece === undefined ? 1 : 2);
      const leastSide = Math.min(...turns.map(({ lengthMm, widthMm }) => Math.min(lengthMm, widthMm)));
      return { index, turns, value, weightKg: kind.weightKg, maxOnTop: kind.maxOnTop, leastSide };
    });
    const all = this.#kinds.flatMap(({ turns }) => turns);
    const fillOf = (side: keyof Box) =>
      fillTable(
        all.map((turn) => turn[side]),
        Math.max(0, this.#room[side]),
      );
    this.#fills = { lengthMm: fillOf('lengthMm'), widthMm: fillOf('widthMm'), heightMm: fillOf('heightMm') };
    this.#least = {
      side: Math.min(...this.#kinds.map(({ leastSide }) => leastSide)),
      height: Math.min(...all.map(({ heightMm }) => heightMm)),
    };
  }

  /** A container with these blocks in it, and all the room that they leave. */
  replayed(blocks: readonly Block[], counts: Int32Array): Stowage {
    const floor = spaceOf(0, 0, this.reach.lengthMm, this.#room.widthMm, 0);
    const stowage = {
      spaces: new Spaces([floor]),
      counts: counts.slice(),
      placed: null,
      value: 0,
      weightKg: 0,
    };
    for (const block of blocks) this.place(stowage, block);
    return stowage;
  }

  place(stowage: Stowage, block: Block): void {
    const kind = this.#kinds[block.kind];
    if (!kind) return;
    const count = countOf(block);
    stowage.counts[block.kind] = (stowage.counts[block.kind] ?? 0) - count;
    stowage.value += count * kind.value;
    stowage.weightKg += count * kind.weightKg;
    stowage.placed = { block, earlier: stowage.placed };

    const { x, y, z } = farCorner(block);
    const below = stowage.spaces.cut(spaceOf(block.x, block.y, x, y, block.z), this.#least.side);
    // The stacks over one carton below share what it may carry.
    const allowed = below
      ? Math.floor(
          below.cartons / stacksOver(below, block.lengthMm, block.widthMm, block.along, block.across),
        )
      : Infinity;
    const cartons = Math.min((kind.maxOnTop ?? Infinity) + 1, allowed) - block.layers;
    if (cartons <= 0 || this.reach.heightMm - z < this.#least.height) return;
    const limit = cartons === Infinity ? null : { lengthMm: block.lengthMm, widthMm: block.widthMm, cartons };
    stowage.spaces.add(spaceOf(block.x, block.y, x, y, z, limit));
  }

  /** The best blocks for the next space that takes any, or none once the container is full. */
  nextBlocks(stowage: Stowage, most: number): Block[] {
    const { open, spent } = stowage.spaces;
    const width = this.#room.widthMm;
    while (open.length > 0) {
      let nearest = 0;
      let distance = Infinity;
      let area = 0;
      for (let index = 0; index < open.length; index += 1) {
        const space = open[index];
        if (!space) continue;
        const own = space.x0 + Math.min(space.y0, width - space.y1) + space.z;
        if (own > distance) continue;
        const size = (space.x1 - space.x0) * (space.y1 - space.y0);
        if (own < distance || size > area) {
          nearest = index;
          distance = own;
          area = size;
        }
      }
      const space = open[nearest];
      if (!space) break;
      this.#rank(stowage, space, most);
      if (this.#ranked.length > 0) return this.#ranked.map(({ block }) => block);
      takeOut(open, nearest);
      if (space.z > 0) spent.push(space);
    }
    return [];
  }

  /** Places the best block again and again, until none fits. */
  finish(stowage: Stowage): Stowage {
    for (let [block] = this.nextBlocks(stowage, 1); block; [block] = this.nextBlocks(stowage, 1))
      this.place(stowage, block);
    return stowage;
  }

  /**
   * A block scores its volume, times the share of the space that stays usable beside it, times the share of its
   * faces that touch the space's sides. This is where nearly all the time goes, so it skips what cannot win.
   */
  #rank({ counts, weightKg }: Stowage, space: Space, most: number): void {
    const ranked: { block: Block; score: number }[] = (this.#ranked = []);
    const { x0, y0, x1, y1, z, limit } = space;
    const length = x1 - x0;
    const width = y1 - y0;
    const height = this.reach.heightMm - z;
    const narrowest = Math.min(length, width);
    const { lengthMm: fillX, widthMm: fillY, heightMm: fillZ } = this.#fills;
    const spareKg = this.hold.payloadKg - weightKg + 1e-7;
    let bar = 0;

    for (const kind of this.#kinds) {
      let available = counts[kind.index] ?? 0;
      if (available === 0 || kind.leastSide > narrowest) continue;
      if (available * kind.weightKg > spareKg) available = Math.floor(spareKg / kind.weightKg);
      if (kind.value * worthOf(available) <= bar) continue;
      for (const { lengthMm, widthMm, heightMm } of kind.turns) {
        // A carton that is taller than a low load may still stand on the floor.
        if (lengthMm > length || widthMm > width || (heightMm > height && z > 0)) continue;
        const mostAlong = (length / lengthMm) | 0;
        const mostAcross = (width / widthMm) | 0;
        const mostLayers = Math.min(
          (height / heightMm) | 0 || 1,
          (kind.maxOnTop ?? available) + 1,
          available,
        );
        for (let layers = mostLayers; layers > 0; layers -= 1) {
          if (kind.value * worthOf(Math.min(available, layers * mostAlong * mostAcross)) <= bar) break;
          const tall = layers * heightMm;
          const above = Math.max(0, height - tall);
          const shareZ = (tall + (kind.maxOnTop === null ? (fillZ[above] ?? 0) : 0)) / (tall + above);
          for (let across = Math.min(mostAcross, (available / layers) | 0); across > 0; across -= 1) {
            const wide = across * widthMm;
            const shareYZ = (shareZ * (wide + (fillY[width - wide] ?? 0))) / width;
            const bound = kind.value * cubed(shareYZ);
            for (
              let along = Math.min(mostAlong, (available / (layers * across)) | 0);
              along > 0;
              along -= 1
            ) {
              const best = bound * worthOf(along * across * layers);
              if (best <= bar) break;
              if (limit && layers * stacksOver(limit, lengthMm, widthMm, along, across) > limit.cartons)
                continue;
              const long = along * lengthMm;
              const shareX = (long + (fillX[length - long] ?? 0)) / length;
              const ends = wide * tall;
              const sides = long * tall;
              const base = long * wide;
              const free =
                (length - long > TOUCH * long ? ends : 0) +
                (width - wide > TOUCH * wide ? sides : 0) +
                (above > TOUCH * tall ? base : 0);
              const score = best * cubed(shareX * (1 - free / (2 * (ends + sides + base))));
              if (score <= bar) continue;

              const y = y0 <= this.#room.widthMm - y1 ? y0 : y1 - wide;
              const entry = {
                block: { kind: kind.index, x: x0, y, z, lengthMm, widthMm, heightMm, along, across, layers },
                score,
              };
              let place = Math.min(ranked.length, most - 1);
              for (; place > 0; place -= 1) {
                const other = ranked[place - 1];
                if (!other || other.score >= score) break;
                ranked[place] = other;
              }
              ranked[place] = entry;
              if (ranked.length === most) bar = ranked[most - 1]?.score ?? 0;
            }
          }
        }
      }
    }
  }
}

/** The most cartons of a row that can lie over one carton below it. Both rows start at the same edge. */
const spanned = (below: number, side: number, count: number) =>
  below === side ? 1 : Math.min(count, Math.ceil(below / side) + 1);

const stacksOver = (
  below: NonNullable<Space['limit']>,
  lengthMm: number,
  widthMm: number,
  along: number,
  across: number,
) => spanned(below.lengthMm, lengthMm, along) * spanned(below.widthMm, widthMm, across);
