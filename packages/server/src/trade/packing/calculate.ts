import { setImmediate as nextTurn } from 'node:timers/promises';
import { rounded } from '@varia/core/catalogue/packing/packing.ts';
import type { calculatePacking } from '@varia/core/contract/packing.ts';
import type { OutputOf, ParsedInputOf } from '@varia/core/platform/api/endpoint.ts';
import { formatNumber } from '@varia/core/platform/formats/numbers.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { limits } from '@varia/core/platform/limits.ts';
import type { CartonKind, Hold } from '@varia/core/trade/loading/model.ts';
import { fitSideBySide } from '@varia/core/trade/loading/one-kind.ts';
import { type ContainerSize, estimateOf, fillOf, goesIn } from '@varia/core/trade/shipping/containers.ts';
import { chargeableKg, layOut, whatIsMissing } from '@varia/core/trade/shipping/packing-list.ts';
import { kindsOf, sizeProblem } from '@varia/core/trade/shipping/kinds.ts';
import type { Queries } from '../../platform/db/dialect.ts';
import { invalidInput } from '../../platform/errors/refusals.ts';
import { snapshotsOf } from './snapshots.ts';

type Answer = OutputOf<typeof calculatePacking>;

export async function loadContainerSizes(queries: Queries): Promise<ContainerSize[]> {
  const rows = await queries
    .selectFrom('containerType')
    .select([
      'name',
      'lengthMm',
      'widthMm',
      'heightMm',
      'clearanceMm',
      'doorWidthMm',
      'doorHeightMm',
      'payloadKg',
      'loadableCbm',
    ])
    .where('status', '=', 'active')
    .execute();
  return rows
    .map((row) => ({ ...row, loadableCbm: Number(row.loadableCbm) }))
    .toSorted((a, b) => a.loadableCbm - b.loadableCbm);
}

const figure = (value: number | null | undefined) =>
  value === null || value === undefined ? null : rounded(value);

/** Its containers are counted by volume. `unproven` has those for which only a plan can say whether that is enough. */
export async function calculate(
  queries: Queries,
  input: ParsedInputOf<typeof calculatePacking>,
): Promise<{ answer: Answer; kinds: CartonKind[]; unproven: Hold[] }> {
  const { lines, unknown } = await snapshotsOf(queries, input);
  if (lines.reduce((sum, { packing }) => sum + (packing?.cartons.length ?? 1), 0) > limits.expandedRows)
    throw invalidInput({
      lines: t('These lines come to more than {expandedRows} rows of cartons. Calculate fewer at a time', {
        expandedRows: formatNumber(limits.expandedRows),
      }),
    });
  const { sections, totals } = layOut(lines, []);
  const problems: Answer['problems'] = [
    ...unknown.map((sku) => ({
      code: 'unknown_sku' as const,
      sku,
      message: t('There is no variation or bundle {sku}.', { sku }),
    })),
    ...lines.filter(whatIsMissing).map((line) => ({
      code: line.packing ? ('no_weight' as const) : ('no_packing' as const),
      sku: line.sku,
      message: `${line.sku}: ${t(whatIsMissing(line) ?? '')}.`,
    })),
  ];
  const { air, courier, sea } = chargeableKg(totals);
  const kinds = kindsOf(lines);
  const unproven: Hold[] = [];
  const containers: Answer['containers'] = [];
  for (const container of await loadContainerSizes(queries)) {
    // Each type goes through all the lines, which can be thousands.
    await nextTurn();
    const { byVolume, byWeight } = fillOf(totals, container);
    const { needed } = estimateOf(lines, container, totals);
    const tooLarge = lines.filter((line) => !goesIn(line, container)).map(({ sku }) => sku);
    const canPlan = problems.length === 0 && tooLarge.length === 0 && !sizeProblem(kinds);
    const isProven = canPlan && needed <= 1 && fitSideBySide(kinds, container);
    if (canPlan && !isProven) unproven.push(container);
    containers.push({
      name: container.name,
      byVolume: rounded(byVolume),
      byWeight: rounded(byWeight),
      needed,
      basis: isProven ? 'plan' : 'by volume',
      tooLarge: [...new Set(tooLarge)],
    });
  }
  const answer: Answer = {
    rows: (sections[0]?.rows ?? []).map(({ line: { sku, name, quantity }, run }) => ({
      sku,
      name,
      part: run?.carton.label ?? '',
      quantity: run?.quantity ?? quantity,
      cartonFrom: figure(run?.from),
      cartonTo: figure(run?.to),
      cartons: figure(run?.cartons),
      piecesPerCarton: figure(run?.piecesPerCarton),
      lengthCm: figure(run?.carton.lengthCm),
      widthCm: figure(run?.carton.widthCm),
      heightCm: figure(run?.carton.heightCm),
      netPerCartonKg: figure(run?.netPerCartonKg),
      grossPerCartonKg: figure(run?.grossPerCartonKg),
      netWeightKg: figure(run?.netWeightKg),
      grossWeightKg: figure(run?.grossWeightKg),
      cbm: figure(run?.cbm),
    })),
    totals: {
      quantity: totals.quantity,
      byUnit: totals.byUnit,
      cartons: totals.cartons,
      netWeightKg: rounded(totals.netWeightKg),
      grossWeightKg: rounded(totals.grossWeightKg),
      cbm: rounded(totals.cbm),
    },
    complete: problems.length === 0,
    problems,
    chargeableKg: { air: rounded(air), courier: rounded(courier), sea: rounded(sea) },
    containers,
  };
  return { answer, kinds, unproven };
}

/** `counts` has how many containers a plan takes, by the name of each type for which there is one. */
export function withPlannedCounts(answer: Answer, counts: ReadonlyMap<string, number>): Answer {
  const containers = answer.containers.map((container): Answer['containers'][number] => {
    const count = counts.get(container.name);

    return count === undefined ? container : { ...container, needed: count, basis: 'plan' };
  });
  return { ...answer, containers };
}
