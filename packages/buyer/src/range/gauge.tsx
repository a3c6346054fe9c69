import { packingTotals } from '@varia/core/catalogue/packing/packing.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { limits } from '@varia/core/platform/limits.ts';
import type { ContainerSize } from '@varia/core/trade/shipping/containers.ts';
import { inOrderOf, isPlanOf } from '@varia/core/trade/shipping/plan-of-list.ts';
import type { ShipmentLine, ShipmentPlan } from '@varia/core/trade/shipping/shipment-plan.ts';
import { PlanFigure } from '@varia/picker/load/plan-figure.tsx';
import { usePlanner } from '@varia/picker/load/use-planner.ts';
import { Estimate } from '@varia/picker/tray/load-summary.tsx';
import { useAtomValue } from 'jotai';
import { Box } from 'lucide-react';
import { useMemo, useState } from 'react';
import styles from '../parts/buyer.module.css';
import { draftAtom } from '../parts/draft.ts';

/** A phone plans this many cartons in a moment. More get an estimate. */
const QUICK = { timeMs: 700, steps: 1000, cartons: limits.buyerPlannedCartons };
export const FILLING_MS = 3000;
const PAUSE_MS = 250;

export interface Planning {
  goods: ShipmentLine[];
  /** The last one stays while the next is being made, so that the gauge does not empty at every tick. */
  plan: ShipmentPlan | undefined;
  isCurrent: boolean;
  isEstimated: boolean;
}

/** Plans the draft's load in the background. */
export function usePlan(sizes: ContainerSize[]): Planning {
  const { lines, container, filled } = useAtomValue(draftAtom);
  const { goods, kept, job } = useMemo(() => {
    const own = lines
      .filter(({ isGone }) => !isGone)
      .map(({ sku, name, unit, netWeightKg, packing, quantity }) => ({
        sku,
        name,
        unit,
        netWeightKg,
        packing,
        quantity,
      }));
    const chosen = sizes.filter(({ name }) => name === container);
    const holds = chosen.length > 0 ? chosen : sizes;
    if (filled && isPlanOf(filled, own, holds) && filled.loads.every(({ hold }) => hold.name === container))
      return { goods: own, kept: inOrderOf(filled, own), job: null };
    const { cartons } = packingTotals(own);
    const isQuick = holds.length > 0 && cartons > 0 && cartons <= QUICK.cartons;
    // A container that has been filled is tight, and after a change it takes as long a search to get everything in again.
    const effort = filled ? { timeMs: FILLING_MS } : { timeMs: QUICK.timeMs, steps: QUICK.steps };
    return { goods: own, job: isQuick ? { lines: own, holds, ...effort } : null };
  }, [lines, container, filled, sizes]);
  const { result, isRunning } = usePlanner('plan', job, PAUSE_MS);
  const current = kept ?? (isRunning ? undefined : result);
  const [last, setLast] = useState(current);
  if (!isRunning && current !== last) setLast(current);
  return {
    goods,
    plan: current ?? last,
    isCurrent: current !== undefined,
    isEstimated: !current && !isRunning,
  };
}

export function Gauge({ goods, plan, isCurrent, isEstimated, onOpen }: Planning & { onOpen: () => void }) {
  if (packingTotals(goods).cartons === 0) return null;
  if (isEstimated)
    return (
      <div className={styles.estimate}>
        <Estimate goods={goods} />
      </div>
    );
  return (
    <button
      type="button"
      className={styles.gauge}
      aria-busy={!isCurrent}
      aria-haspopup="dialog"
      title={t('Your container')}
      onClick={onOpen}
    >
      <Box />
      <PlanFigure plan={plan} />
    </button>
  );
}
