// The load planner on one core: instances from a file, and a large shipment that is made here.
import { readFileSync } from 'node:fs';
import { tsImport } from 'tsx/esm/api';
import { stop } from '../../tooling/scripts/project.mjs';

/** @type {typeof import('../../core/src/trade/loading/planner.ts')} */
const { bestPlan, budgetOf, plansFor } = await tsImport(
  '../../core/src/trade/loading/planner.ts',
  import.meta.url,
);
/** @type {typeof import('../../core/src/trade/loading/model.ts')} */
const { cartonsOf, SIDES, volumeOf } = await tsImport(
  '../../core/src/trade/loading/model.ts',
  import.meta.url,
);
const { faultsOf } = await tsImport('../../core/src/trade/loading/check-load.ts', import.meta.url);

/** @typedef {import('../../core/src/trade/loading/model.ts').CartonKind} Kind */

/**
 * The share of each container that is filled. A broken rule stops the benchmark.
 *
 * @param {import('../../core/src/trade/loading/model.ts').Plan} plan
 * @param {Kind[]} kinds
 */
function checkedFills({ loads }, kinds) {
  return loads.map(({ hold, blocks }) => {
    const placements = blocks.flatMap((block) =>
      cartonsOf(block).map((carton) => ({ ...carton, key: kinds[block.kind]?.key })),
    );
    const [fault] = faultsOf(placements, kinds, hold);
    if (fault) stop(`A plan breaks a rule: ${fault}`);
    return placements.reduce((sum, carton) => sum + volumeOf(carton), 0) / volumeOf(hold);
  });
}

const mean = (/** @type {number[]} */ figures) =>
  figures.reduce((sum, figure) => sum + figure, 0) / figures.length;
const percent = (/** @type {number} */ share) => (share * 100).toFixed(2);

/** A box is `[length, may be vertical, width, may be vertical, height, may be vertical, count]`. */
function kindOf(/** @type {number[]} */ box, /** @type {number} */ index) {
  const [lengthMm = 0, , widthMm = 0, , heightMm = 0, , count = 0] = box;
  const vertical = SIDES.filter((_, side) => box[2 * side + 1] === 1);
  return { key: String(index), lengthMm, widthMm, heightMm, count, vertical, weightKg: 0, maxOnTop: null };
}

const HIGH_CUBE = {
  name: '40HC',
  lengthMm: 12_032,
  widthMm: 2350,
  heightMm: 2697,
  doorWidthMm: 2340,
  doorHeightMm: 2577,
  clearanceMm: 0,
  payloadKg: 28_650,
};

/** @type {(sides: number[]) => typeof HIGH_CUBE} */
const crateOf = ([lengthMm = 0, widthMm = 0, heightMm = 0]) => ({
  ...HIGH_CUBE,
  lengthMm,
  widthMm,
  heightMm,
  doorWidthMm: Infinity,
  doorHeightMm: Infinity,
});

/** @type {(kinds: Kind[], hold: typeof HIGH_CUBE, maxContainers: number, timeMs: number) => number[]} */
function fillsOf(kinds, hold, maxContainers, timeMs) {
  const plan = bestPlan({ kinds, holds: [hold], maxContainers, seed: 0 }, budgetOf({ timeMs }).mayStep);
  if (maxContainers > 1 && plan.left.length > 0) stop('A plan leaves cartons out.');
  return checkedFills(plan, kinds);
}

/** @type {(classes: Record<string, number[][][]>, timeMs: number) => void} */
function benchFills(classes, timeMs) {
  const fills = Object.entries(classes).map(([name, instances]) => ({
    name,
    each: instances.flatMap((boxes) => fillsOf(boxes.map(kindOf), crateOf([587, 233, 220]), 1, timeMs)),
  }));
  const byClass = fills.map(({ name, each }) => `${name} ${percent(mean(each))}`).join(', ');
  console.log(
    `Mean fill in ${timeMs} ms: ${percent(mean(fills.flatMap(({ each }) => each)))} % (${byClass})`,
  );
}

/** @type {(shipments: (Kind[] | { container: number[], boxes: number[][] })[], timeMs: number) => void} */
function benchCounts(shipments, timeMs) {
  const counts = shipments.map((shipment) => {
    if (Array.isArray(shipment)) {
      const kinds = shipment.map((kind) => ({ ...kindOf([0, 0, 0, 0, 0, 1], 0), ...kind }));
      return fillsOf(kinds, HIGH_CUBE, 1000, timeMs).length;
    }
    const kinds = shipment.boxes.map(([length = 0, width = 0, height = 0, count = 0], index) =>
      kindOf([length * 20, 1, width * 20, 1, height * 20, 1, count], index),
    );
    return fillsOf(kinds, crateOf(shipment.container.map((side) => side * 20)), 1000, timeMs).length;
  });
  console.log(
    `Containers in ${timeMs} ms: ${counts.reduce((sum, count) => sum + count)} (${counts.join(' ')})`,
  );
}

function benchShipment() {
  const kinds = Array.from({ length: 100 }, (_, index) => ({
    ...kindOf(
      [300 + ((index * 137) % 400), 0, 220 + ((index * 71) % 260), 0, 150 + ((index * 193) % 350), 1, 50],
      index,
    ),
    weightKg: 4 + (index % 9),
  }));
  const start = performance.now();
  const plans = [];
  for (const plan of plansFor(
    { kinds, holds: [HIGH_CUBE], maxContainers: 100, seed: 0 },
    budgetOf({ timeMs: 2000 }).mayStep,
  ))
    plans.push({ plan, ms: performance.now() - start });
  for (const [name, each] of /** @type {const} */ ([
    ['first', plans[0]],
    ['last', plans.at(-1)],
  ]))
    if (each)
      console.log(
        `5,000 cartons of 100 kinds, ${name} plan: ${Math.round(each.ms)} ms, fills ${checkedFills(each.plan, kinds).map(percent).join(', ')} %`,
      );
}

/** @param {string | undefined} file @param {number[]} times */
export function benchLoading(file, times) {
  benchShipment();
  if (!file) return;
  const instances = JSON.parse(readFileSync(file, 'utf8'));
  for (const timeMs of times.length > 0 ? times : [100, 2000])
    if (Array.isArray(instances)) benchCounts(instances, timeMs);
    else benchFills(instances, timeMs);
}
