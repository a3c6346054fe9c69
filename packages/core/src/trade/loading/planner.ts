import { msg } from '../../platform/i18n/translate.ts';
import { arranged } from './arrange.ts';
import type { Effort } from './beam-search.ts';
import { fillOne, loadedCounts, sharesOf, totalOf } from './fill-one.ts';
import { inLoadingOrder } from './loading-order.ts';
import {
  type Block,
  type CartonKind,
  countOf,
  type Hold,
  type Plan,
  SIDES,
  turnsOf,
  volumeOf,
} from './model.ts';
import { Stower } from './stower.ts';

export interface LoadRequest {
  kinds: readonly CartonKind[];
  /** The types to choose from. */
  holds: readonly Hold[];
  maxContainers: number;
  seed: number;
  /** Only the number of containers matters, so a part load is left as it was found. */
  isRough?: boolean;
}

/** Booking a container costs about as much again as this much room in it, in mm³. So one 40-foot beats two 20-foot. */
const COST_OF_A_CONTAINER = 25e9;
/** Once no container can be saved, a wider search would only shift a part load by centimetres. */
const WIDTH_FOR_SETTLED = 3;
const WIDEST = 2000;

function whyNot(kind: CartonKind, holds: readonly Hold[]): string | undefined {
  const roomy = holds.filter((hold) => turnsOf(kind, hold).length > 0);
  if (roomy.some(({ payloadKg }) => kind.weightKg <= payloadKg)) return undefined;
  if (roomy.length > 0) return msg('It weighs more than the payload');
  const wouldLie = holds.some((hold) => turnsOf({ ...kind, vertical: SIDES }, hold).length > 0);
  const fitsInside = holds.some(
    (hold) => turnsOf(kind, { ...hold, doorWidthMm: hold.widthMm, doorHeightMm: hold.heightMm }).length > 0,
  );
  if (fitsInside)
    return wouldLie
      ? msg('It does not pass the door, unless it may lie on its side')
      : msg('It does not pass the door');
  return wouldLie
    ? msg('It is larger than the inside, unless it may lie on its side')
    : msg('It is larger than the inside');
}

/** For each kind, why none of it can be loaded, if so. */
function obstaclesTo({ kinds, holds }: LoadRequest): (string | undefined)[] {
  const own = kinds.map((kind) => whyNot(kind, holds));
  const stopped = new Set(kinds.flatMap(({ piece }, index) => (own[index] ? (piece ?? []) : [])));
  return kinds.map(
    ({ piece = -1 }, index) =>
      own[index] ??
      (stopped.has(piece) ? msg('Another carton of the same piece cannot be loaded') : undefined),
  );
}

interface Attempt {
  loads: { stower: Stower; blocks: Block[] }[];
  rest: Int32Array;
}

const without = (counts: Int32Array, blocks: readonly Block[]) => {
  const loaded = loadedCounts(blocks, counts.length);
  return counts.map((count, index) => count - (loaded[index] ?? 0));
};
const isNone = (counts: Int32Array) => counts.every((count) => count === 0);
const costOf = ({ loads }: Attempt) =>
  loads.reduce((sum, { stower }) => sum + volumeOf(stower.hold) + COST_OF_A_CONTAINER, 0);

/** Fills containers of one type, and takes the smallest of the others that holds all that then remains. */
function attemptWith(
  main: Stower,
  stowers: Stower[],
  { kinds, maxContainers }: LoadRequest,
  counts: Int32Array,
  effort: Effort,
  isSpread: boolean,
): Attempt {
  const attempt: Attempt = { loads: [], rest: counts };
  function next(): Attempt['loads'][number] | undefined {
    for (const stower of stowers.slice(0, stowers.indexOf(main))) {
      const { byVolume, byWeight } = sharesOf(kinds, attempt.rest, stower.hold);
      const blocks = Math.max(byVolume, byWeight) <= 1 ? fillOne(stower, kinds, attempt.rest, effort) : [];
      if (isNone(without(attempt.rest, blocks))) return { stower, blocks };
    }
    for (const stower of new Set([main, ...stowers])) {
      const { byVolume, byWeight } = sharesOf(kinds, attempt.rest, stower.hold);
      const blocks = fillOne(
        stower,
        kinds,
        attempt.rest,
        effort,
        isSpread ? Math.max(1, byVolume, byWeight) : 1,
      );
      if (blocks.length > 0) return { stower, blocks };
    }
    return undefined;
  }
  while (attempt.loads.length < maxContainers && !isNone(attempt.rest)) {
    const load = next();
    if (!load) break;
    attempt.loads.push(load);
    attempt.rest = without(attempt.rest, load.blocks);
  }
  return attempt;
}

/** A small generator of numbers from 0 to 1 that depend on the seed alone. */
function randomFrom(seed: number): () => number {
  let state = (seed % 2_147_483_646) + 1;
  return () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
}

/**
 * Gives a first plan at once, and then each better one that a wider search finds. It ends when `mayStep` refuses, or
 * when nothing is left to gain. The plans depend only on the request and on how many steps were allowed.
 */
export function* plansFor(request: LoadRequest, mayStep: () => boolean): Generator<Plan> {
  const { kinds, maxContainers } = request;
  const obstacles = obstaclesTo(request);
  const counts = Int32Array.from(kinds, ({ count }, index) => (obstacles[index] ? 0 : count));
  const stowers = request.holds
    .toSorted((a, b) => volumeOf(a) - volumeOf(b))
    .map((hold) => new Stower(kinds, hold));
  const volumeIn = (blocks: readonly Block[] = []) =>
    blocks.reduce((sum, block) => sum + volumeOf(block) * countOf(block), 0);

  /** Less is better: what is left over, then what the containers cost, then what the last one holds. */
  const compare = (a: Attempt, b: Attempt) =>
    totalOf(kinds, a.rest, volumeOf) - totalOf(kinds, b.rest, volumeOf) ||
    costOf(a) - costOf(b) ||
    volumeIn(a.loads.at(-1)?.blocks) - volumeIn(b.loads.at(-1)?.blocks);

  function planOf({ loads, rest }: Attempt): Plan {
    const isFull = loads.length === maxContainers;
    const isAtPayload = (weightKg: number) =>
      loads.every(
        ({ stower, blocks }) =>
          totalOf(kinds, loadedCounts(blocks, kinds.length), (kind) => kind.weightKg) + weightKg >
          stower.hold.payloadKg,
      );
    const reasonFor = ({ weightKg }: CartonKind) =>
      isFull
        ? isAtPayload(weightKg)
          ? msg('The payload is reached')
          : msg('There is no room left for it')
        : msg('The cartons of one piece do not go into one container together');
    return {
      loads: loads.map(({ stower, blocks }) => ({ hold: stower.hold, blocks: inLoadingOrder(blocks) ?? [] })),
      left: kinds.flatMap((kind, index) => {
        const count = obstacles[index] ? kind.count : (rest[index] ?? 0);
        return count > 0 ? { kind: index, count, reason: obstacles[index] ?? reasonFor(kind) } : [];
      }),
    };
  }

  const shares = stowers.map(({ hold }) => sharesOf(kinds, counts, hold));
  const isWeighty =
    maxContainers > 1 && shares.some(({ byVolume, byWeight }) => byWeight > 1 && byWeight > byVolume / 3);
  const leastCost = Math.min(
    ...stowers.map(
      ({ hold }, index) =>
        Math.ceil(Math.max(shares[index]?.byVolume ?? 0, shares[index]?.byWeight ?? 0)) *
        (volumeOf(hold) + COST_OF_A_CONTAINER),
    ),
  );
  let isStopped = false;
  const steps = { random: randomFrom(request.seed), mayStep: () => !(isStopped ||= !mayStep()) };
  let best: Attempt | undefined;

  for (let width = 0; width <= WIDEST; width = Math.max(width + 1, Math.round(width * 1.6))) {
    const effort = { ...steps, width };
    const before = best;
    for (const main of stowers.toReversed())
      for (const isSpread of isWeighty ? [false, true] : [false]) {
        if (best && !steps.mayStep()) break;
        const attempt = attemptWith(main, stowers, request, counts, effort, isSpread);
        if (best && compare(attempt, best) >= 0) continue;
        best = attempt;
        if (width === 0) yield planOf(best);
      }
    if (!best) return;

    const isSettled = isNone(best.rest) && costOf(best) <= leastCost;
    const isLastRound = isSettled && (request.isRough === true || width >= WIDTH_FOR_SETTLED);
    if (best !== before || isLastRound) {
      for (const load of request.isRough ? [] : best.loads)
        load.blocks = arranged(load.stower, kinds, load.blocks, {
          ...effort,
          width: load === best.loads.at(-1) ? Math.min(width, WIDTH_FOR_SETTLED) : 0,
        });
      yield planOf(best);
    }
    if (isLastRound || isStopped) return;
  }
}

/** Allows steps until a time has passed or a number of them is reached, and counts them. */
export function budgetOf({ timeMs = Infinity, steps = Infinity }: { timeMs?: number; steps?: number }) {
  const end = performance.now() + timeMs;
  const budget = {
    taken: 0,
    mayStep: () => budget.taken < steps && performance.now() < end && (budget.taken += 1) > 0,
  };
  return budget;
}

export function bestPlan(request: LoadRequest, mayStep: () => boolean): Plan {
  let best: Plan = { loads: [], left: [] };
  for (const plan of plansFor(request, mayStep)) best = plan;
  return best;
}
