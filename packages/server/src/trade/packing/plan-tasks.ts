import { rounded } from '@varia/core/catalogue/packing/packing.ts';
import { planLoad } from '@varia/core/contract/load-plans.ts';
import type { OutputOf, ParsedInputOf } from '@varia/core/platform/api/endpoint.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { limits } from '@varia/core/platform/limits.ts';
import { figuresOf } from '@varia/core/trade/loading/figures.ts';
import { type CartonKind, cartonsOf, type Hold } from '@varia/core/trade/loading/model.ts';
import { bestPlan, budgetOf } from '@varia/core/trade/loading/planner.ts';
import type { Report, TaskContext } from '../../platform/jobs/task-context.ts';
import { loadRequestOf } from './load-request.ts';

/* These run as tasks, outside the server's process. */

const USUAL_MS = 2000;
/** Reporting is what ends a task whose caller has gone. */
const STEPS_BETWEEN_REPORTS = 50;

function allowing(limit: Parameters<typeof budgetOf>[0], report: Report) {
  const budget = budgetOf(limit);
  function mayStep(): boolean {
    if (budget.taken % STEPS_BETWEEN_REPORTS === 0) report(t('Planning'));
    return budget.mayStep();
  }
  return { budget, mayStep };
}

export async function writeLoadPlan(
  {
    request,
    unpacked,
    unweighed,
    timeMs,
    steps,
  }: Awaited<ReturnType<typeof loadRequestOf>> & Pick<ParsedInputOf<typeof planLoad>, 'timeMs' | 'steps'>,
  { report }: TaskContext,
): Promise<OutputOf<typeof planLoad>> {
  const { budget, mayStep } = allowing(
    { steps, timeMs: timeMs ?? (steps === undefined ? USUAL_MS : limits.planSeconds * 1000) },
    report,
  );
  const { loads, left } = bestPlan(request, mayStep);
  const kindKey = (kind: number) => request.kinds[kind]?.key ?? '';
  const all = loads.map((load) => ({ ...load, ...figuresOf(load, request.kinds) }));
  return {
    containers: all.map(({ hold, blocks, fill, weightKg, centre }) => ({
      name: hold.name || null,
      fill,
      weightKg: rounded(weightKg),
      centreOfGravity: centre,
      placements: blocks.flatMap((block) =>
        cartonsOf(block).map((carton) => ({ key: kindKey(block.kind), ...carton })),
      ),
    })),
    left: [
      ...left.map(({ kind, ...rest }) => ({ key: kindKey(kind), ...rest, reason: t(rest.reason) })),
      ...unpacked,
    ],
    warnings: [
      ...unweighed,
      ...all.flatMap(({ warning }, index) =>
        warning ? t('Container {index}: {warning}', { index: index + 1, warning }) : [],
      ),
    ],
    steps: budget.taken,
  };
}

/** How many containers of each type a quick plan takes. A type for which none holds everything is left out. */
export async function countContainers(
  { kinds, holds }: { kinds: CartonKind[]; holds: Hold[] },
  { report }: TaskContext,
): Promise<Map<string, number>> {
  const counts = new Map<string, number>();
  for (const hold of holds) {
    const request = { kinds, holds: [hold], maxContainers: limits.plannedContainers, seed: 0, isRough: true };
    const { loads, left } = bestPlan(request, allowing({ steps: 300, timeMs: 250 }, report).mayStep);
    if (left.length === 0) counts.set(hold.name, loads.length);
  }
  return counts;
}
