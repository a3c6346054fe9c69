import { limits } from '../../platform/limits.ts';
import { faultsOf } from '../loading/check-load.ts';
import { type Block, cartonsOf, countOf, type Hold } from '../loading/model.ts';
import { kindsOf, shipmentPlanOf, sizeProblem } from './kinds.ts';
import { isPlanOf } from './plan-of-list.ts';
import type { ShipmentLine, ShipmentPlan } from './shipment-plan.ts';

/** Whether these loads are few enough for a buyer to send, and for the server to check at once. */
export function areCheckable(loads: readonly Block[][]): boolean {
  const blocks = loads.flat();
  const cartons = blocks.reduce((sum, block) => sum + countOf(block), 0);
  return blocks.length <= limits.buyerPlannedBlocks && cartons <= limits.buyerPlannedCartons;
}

/** The plan that somebody else's loads make, if they hold exactly these lines by every rule. Only their places are taken. */
export function checkedPlan(
  lines: readonly ShipmentLine[],
  hold: Hold,
  loads: readonly Block[][],
): ShipmentPlan | null {
  const kinds = kindsOf(lines);
  const hasEmpty = loads.some(
    (blocks) => blocks.length === 0 || blocks.some((block) => countOf(block) === 0),
  );
  if (loads.length === 0 || hasEmpty || !areCheckable(loads) || sizeProblem(kinds)) return null;
  const plan = shipmentPlanOf(lines, kinds, { loads: loads.map((blocks) => ({ hold, blocks })), left: [] });
  function keepsRules(blocks: Block[]) {
    const placements = blocks.flatMap((block) =>
      // With the spread first, V8 gives each object a shape of its own, and checking them takes sixty times as long.
      cartonsOf(block).map((carton) => ({ key: kinds[block.kind]?.key ?? '', ...carton })),
    );
    return faultsOf(placements, kinds, hold).next().done;
  }
  return isPlanOf(plan, lines, [hold]) && loads.every(keepsRules) ? plan : null;
}
