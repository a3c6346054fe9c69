import { groupBy } from '@varia/core/platform/collections/group-by.ts';

/** How many ids share a stored row. Stored sets depend on it, so it must not change. */
const BLOCK = 16_384;

/** A stretch of a set: its 32-bit words from `start` on, in Base64, with a bit for each id. */
export interface Slice {
  start: number;
  bits: string;
}

export const blockOf = (id: number) => Math.floor(id / BLOCK);

function bitsIn(word: number): number {
  const pairs = word - ((word >>> 1) & 0x5555_5555);
  const fours = (pairs & 0x3333_3333) + ((pairs >>> 2) & 0x3333_3333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f_0f0f, 0x0101_0101) >>> 24;
}

const lowestBit = (word: number) => 31 - Math.clz32(word & -word);

/** Whole numbers as bits, so that thousands of them are joined, met and counted in microseconds. */
export class IdSet {
  /** The place of the first word, which spares a few high ids all the zeros before them. */
  readonly #start: number;
  readonly #words: Uint32Array;

  private constructor(start: number, words: Uint32Array) {
    this.#start = start;
    this.#words = words;
  }

  static of(ids: readonly number[]): IdSet {
    let low = ids[0] ?? 0;
    let high = ids[0] ?? -1;
    for (const id of ids) {
      low = Math.min(low, id);
      high = Math.max(high, id);
    }
    const start = low >> 5;
    const words = new Uint32Array((high >> 5) + 1 - start);
    for (const id of ids) words[(id >> 5) - start] = (words[(id >> 5) - start] ?? 0) | (1 << (id & 31));
    return new IdSet(start, words);
  }

  /** The slices must not overlap. */
  static stored(...slices: readonly Slice[]): IdSet {
    if (slices.length === 0) return IdSet.of([]);
    const endOf = ({ start, bits }: Slice) => start + Buffer.byteLength(bits, 'base64') / 4;
    const first = Math.min(...slices.map(({ start }) => start));
    const words = new Uint32Array(Math.max(...slices.map(endOf)) - first);
    const bytes = Buffer.from(words.buffer);
    for (const { start, bits } of slices) bytes.write(bits, (start - first) * 4, 'base64');
    return new IdSet(first, words);
  }

  static union(sets: readonly IdSet[]): IdSet {
    const [first = IdSet.of([])] = sets;
    if (sets.length < 2) return first;
    const start = sets.reduce((least, set) => Math.min(least, set.#start), Infinity);
    const words = new Uint32Array(
      sets.reduce((most, set) => Math.max(most, set.#start + set.#words.length), 0) - start,
    );
    for (const set of sets) {
      const own = set.#words;
      const shift = set.#start - start;
      for (let at = 0; at < own.length; at += 1)
        words[at + shift] = (words[at + shift] ?? 0) | (own[at] ?? 0);
    }
    return new IdSet(start, words);
  }

  /** Its ids that the other set has too, or else those that the other lacks. */
  #masked(other: IdSet, keepsShared: boolean): IdSet {
    const words = new Uint32Array(this.#words);
    const mask = other.#words;
    const shift = this.#start - other.#start;
    for (let at = 0; at < words.length; at += 1) {
      const isWithin = at + shift >= 0 && at + shift < mask.length;
      const shared = isWithin ? (mask[at + shift] ?? 0) : 0;
      words[at] = (words[at] ?? 0) & (keepsShared ? shared : ~shared);
    }
    return new IdSet(this.#start, words);
  }

  and(other: IdSet): IdSet {
    return this.#masked(other, true);
  }

  without(other: IdSet): IdSet {
    return this.#masked(other, false);
  }

  has(id: number): boolean {
    return ((this.#words[(id >> 5) - this.#start] ?? 0) & (1 << (id & 31))) !== 0;
  }

  /** How many ids the two have in common. */
  overlap(other: IdSet): number {
    const words = this.#words;
    const mask = other.#words;
    const shift = this.#start - other.#start;
    const end = Math.min(words.length, mask.length - shift);
    let count = 0;
    for (let at = Math.max(0, -shift); at < end; at += 1)
      count += bitsIn((words[at] ?? 0) & (mask[at + shift] ?? 0));
    return count;
  }

  get size(): number {
    return this.overlap(this);
  }

  ids(): number[] {
    const ids: number[] = [];
    const words = this.#words;
    for (let at = 0; at < words.length; at += 1)
      for (let word = words[at] ?? 0; word !== 0; word &= word - 1)
        ids.push((this.#start + at) * 32 + lowestBit(word));
    return ids;
  }

  /** A byte for each number from 0 on, which is 1 for its ids. */
  flags(): Buffer {
    const flags = Buffer.alloc((this.#start + this.#words.length) * 32);
    const words = this.#words;
    for (let at = 0; at < words.length; at += 1)
      for (let word = words[at] ?? 0; word !== 0; word &= word - 1)
        flags[(this.#start + at) * 32 + lowestBit(word)] = 1;
    return flags;
  }

  /** The blocks in which it has any id. */
  blocks(): number[] {
    const blocks = new Set<number>();
    for (let at = 0; at < this.#words.length; at += 1)
      if (this.#words[at] !== 0) blocks.add(blockOf((this.#start + at) * 32));
    return [...blocks];
  }

  /** Without the zeros at its ends, so that equal sets are stored alike. Null if it is empty. */
  slice(): Slice | null {
    const first = this.#words.findIndex(Boolean);
    const last = this.#words.findLastIndex(Boolean);
    if (first < 0) return null;
    return {
      start: this.#start + first,
      bits: Buffer.from(this.#words.slice(first, last + 1).buffer).toString('base64'),
    };
  }
}

/** These ids as they are stored: a slice for each block that has any. */
export const slicesOf = (ids: readonly number[]) =>
  [...groupBy(ids, blockOf)].flatMap(([block, own]) => {
    const slice = IdSet.of(own).slice();
    return slice ? { block, ...slice } : [];
  });
