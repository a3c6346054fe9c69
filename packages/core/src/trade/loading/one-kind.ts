import { groupBy } from '../../platform/collections/group-by.ts';
import { leastThat } from '../../platform/collections/least-that.ts';
import { type Box, type CartonKind, type Hold, roomIn, turnsOf } from './model.ts';

/*
 * How many of one carton go into a container, by an arrangement that can be worked out in microseconds: layers that are
 * all alike, of rows that run from the front wall to the door, some turned one way and some the other.
 */

type Stackable = Box & Pick<CartonKind, 'vertical' | 'maxOnTop'>;

/** Small cartons have hundreds of mixes, which differ by less than a row. */
const MOST_MIXES = 24;

/** Cartons that stand on the same face, with the mixes of rows that fit across. */
interface Stance {
  layers: number;
  /** What one carton takes of the container's length, turned one way and the other. */
  depths: [number, number];
  mixes: [number, number][];
}

function stancesOf(carton: Stackable, hold: Hold): Stance[] {
  const room = roomIn(hold);
  return [...groupBy(turnsOf(carton, hold), ({ heightMm }) => heightMm)].flatMap(
    ([heightMm, [one, other = one]]) => {
      if (!one || !other) return [];
      const most = Math.floor(room.widthMm / one.widthMm);
      const mixes: Stance['mixes'] = [[0, Math.floor(room.widthMm / other.widthMm)]];
      for (let rows = Math.max(1, most - MOST_MIXES); rows <= most; rows += 1)
        mixes.push([rows, Math.floor((room.widthMm - rows * one.widthMm) / other.widthMm)]);
      const layers = Math.min(Math.floor(room.heightMm / heightMm), (carton.maxOnTop ?? Infinity) + 1);
      return { layers, depths: [one.lengthMm, other.lengthMm], mixes };
    },
  );
}

function layerWithin({ depths, mixes }: Stance, length: number): number {
  const one = Math.floor(length / depths[0]);
  const other = Math.floor(length / depths[1]);
  let most = 0;
  for (const mix of mixes) most = Math.max(most, mix[0] * one + mix[1] * other);
  return most;
}

/** The end near the door may have a mix of its own. */
function mostWithin(stances: readonly Stance[], length: number): number {
  let most = 0;
  for (const stance of stances)
    for (const depth of stance.depths)
      for (let end = 0; end <= Math.min(length, depth * MOST_MIXES); end += depth)
        most = Math.max(most, stance.layers * (layerWithin(stance, length - end) + layerWithin(stance, end)));
  return most;
}

/** The length that so many take, or more than the container's if they do not go in. */
function lengthFor(stances: readonly Stance[], count: number, length: number): number {
  return leastThat(0, length + 1, (tried) =>
    stances.some((stance) => stance.layers * layerWithin(stance, tried) >= count),
  );
}

/** Whether these go in with each kind in a stretch of the container of its own. If not, a plan may still hold them. */
export function fitSideBySide(
  kinds: readonly (Stackable & { count: number; weightKg: number })[],
  hold: Hold,
): boolean {
  let length = roomIn(hold).lengthMm;
  let payloadKg = hold.payloadKg;
  for (const kind of kinds) {
    length -= lengthFor(stancesOf(kind, hold), kind.count, length);
    payloadKg -= kind.count * kind.weightKg;
    if (length < 0 || payloadKg < 0) return false;
  }
  return true;
}

/** How many sets of one of each of these cartons go in, whatever they weigh. */
export function mostSets(cartons: readonly Stackable[], hold: Hold): number {
  const { lengthMm } = roomIn(hold);
  const all = cartons.map((carton) => stancesOf(carton, hold));
  const most = Math.min(...all.map((stances) => mostWithin(stances, lengthMm)));
  if (all.length === 1) return most;
  return (
    leastThat(
      1,
      most + 1,
      (count) => all.reduce((sum, stances) => sum + lengthFor(stances, count, lengthMm), 0) > lengthMm,
    ) - 1
  );
}
