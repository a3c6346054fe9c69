import { listContainerSizes } from '@varia/core/contract/variation-lists.ts';
import { formatNumber } from '@varia/core/platform/formats/numbers.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { kindsOf, type ShipmentJob, sizeProblem } from '@varia/core/trade/shipping/plan-shipment.ts';
import {
  assignedHolds,
  cartonName,
  missingType,
  type ShipmentLine,
  type ShipmentPlan,
  verdictOf,
} from '@varia/core/trade/shipping/shipment-plan.ts';
import { Banner } from '@varia/ui/controls/banner.tsx';
import { Button } from '@varia/ui/controls/button.tsx';
import { useAnswer } from '@varia/ui/data/use-answer.ts';
import { Dialog, DialogActions } from '@varia/ui/dialogs/dialog.tsx';
import { LoadFailed } from '@varia/ui/lists/empty-state.tsx';
import { useMemo, useState } from 'react';
import { useField } from '../../platform/form/field.ts';
import { ChoiceInput } from '../../platform/form/inputs.tsx';
import { Row, Stack } from '../../platform/form/layout.tsx';
import styles from './load-plan.module.css';
import { LoadView } from './load-view.tsx';
import { usePlanner } from './use-planner.ts';

const PLANNING_MS = 4000;
const MOST_NAMED = 20;
const AS_ASSIGNED = 'as assigned';
const BEST_MIX = 'best mix';

export interface PlanDialogProps {
  lines: ShipmentLine[];
  /** A packing list's own. */
  containers?: { key: string; type: string }[];
  /** Shown until another choice is made. */
  saved?: ShipmentPlan;
  /** Takes the plan. Unless `isAsAssigned`, it has containers of its own. */
  onKeep?: (plan: ShipmentPlan, isAsAssigned: boolean) => unknown;
  onClose: () => void;
}

function Left({ plan }: { plan: ShipmentPlan }) {
  const sentences = [
    ...plan.left.map(
      ({ kind, count, reason }) => `${formatNumber(count)} × ${cartonName(plan, kind)}: ${t(reason)}.`,
    ),
    ...plan.lines.flatMap(({ sku, lacks }) => (lacks ? `${sku}: ${t(lacks)}.` : [])),
  ];
  return (
    sentences.length > 0 && (
      <ul className={styles.left} aria-label={t('Not loaded')}>
        {sentences.slice(0, MOST_NAMED).map((sentence, index) => (
          <li key={index}>{sentence}</li>
        ))}
        {sentences.length > MOST_NAMED && (
          <li>{t('and {count} more', { count: formatNumber(sentences.length - MOST_NAMED) })}</li>
        )}
      </ul>
    )
  );
}

/** Until every row is in a container, the planner is to assign them. */
function usualChoice(
  lines: ShipmentLine[],
  containers: { key: string; type: string }[],
  sizes: { name: string }[],
): string {
  const [type, other] = new Set(containers.map((container) => container.type));
  if (type && lines.every(({ containerKey }) => containerKey)) return AS_ASSIGNED;
  return !other && sizes.some(({ name }) => name === type) ? `type ${type}` : BEST_MIX;
}

export function PlanDialog({ saved, onKeep, onClose, ...given }: PlanDialogProps) {
  // The lines cannot be edited while this is open, and a refresh behind it must not start the search again.
  const [{ lines, containers }] = useState({ lines: given.lines, containers: given.containers ?? [] });
  const sizesQuery = useAnswer(listContainerSizes, {});
  const sizes = sizesQuery.data?.items;
  const choice = useField<string | null>(null);
  const wanted = choice.value ?? usualChoice(lines, containers, sizes ?? []);
  const [chosenPlace, setPlace] = useState(0);
  const isSaved = saved !== undefined && choice.value === null;

  const problem = useMemo(
    () =>
      sizes &&
      (sizes.length === 0
        ? t('Add a container type first')
        : (sizeProblem(kindsOf(lines)) ??
          (wanted === AS_ASSIGNED ? missingType(containers, sizes) : undefined))),
    [lines, containers, sizes, wanted],
  );
  const job = useMemo((): ShipmentJob | null => {
    if (!sizes || problem || isSaved) return null;
    const holds = sizes.filter(({ name }) => wanted === BEST_MIX || wanted === `type ${name}`);
    return {
      lines,
      holds,
      assigned: wanted === AS_ASSIGNED ? assignedHolds(containers, sizes) : undefined,
      timeMs: PLANNING_MS,
    };
  }, [lines, containers, sizes, problem, isSaved, wanted]);
  const planner = usePlanner(job);
  const plan = isSaved ? saved : planner.plan;
  const place = Math.min(chosenPlace, (plan?.loads.length ?? 1) - 1);
  const load = plan?.loads[place];
  const verdict = plan && verdictOf(plan);

  return (
    <Dialog title={t('Load plan')} size="huge" onDismiss={onClose}>
      <Stack>
        <Row>
          <ChoiceInput
            label={t('Load into')}
            field={{ ...choice, value: wanted }}
            choices={[
              ...(containers.length > 0
                ? [[AS_ASSIGNED, t('The list’s containers, as its rows are assigned')] as const]
                : []),
              [BEST_MIX, t('The mix of types that wastes least')],
              ...(sizes ?? []).map(({ name }) => [`type ${name}`, t('Only {name}', { name })] as const),
            ]}
          />
          {plan && plan.loads.length > 1 && (
            <ChoiceInput
              label={t('Show container')}
              field={{ value: place, update: (change) => setPlace(change(place)), errors: {} }}
              choices={plan.loads.map(({ hold }, index) => [index, `${index + 1}. ${hold.name}`])}
            />
          )}
        </Row>
        {sizesQuery.error && !sizes && (
          <LoadFailed
            title={t('The container types could not be loaded')}
            error={sizesQuery.error}
            onRetry={() => void sizesQuery.refetch()}
          />
        )}
        {problem && !isSaved && <Banner tone="negative">{problem}.</Banner>}
        {planner.hasFailed && (
          <Banner tone="negative">
            {t('The planner could not be started. Check the connection, and open this again.')}
          </Banner>
        )}
        {(verdict ?? planner.isRunning) && (
          <Banner
            tone={verdict ? (verdict.isWhole ? 'positive' : 'caution') : 'neutral'}
            actions={planner.isRunning && <Button onClick={planner.stop}>{t('Stop')}</Button>}
          >
            <strong>{verdict && `${verdict.text}. `}</strong>
            {planner.isRunning && (verdict ? t('Looking for a better plan…') : t('Planning…'))}
          </Banner>
        )}
        {plan && <Left plan={plan} />}
        {plan && load && <LoadView plan={plan} load={load} />}
      </Stack>
      <DialogActions>
        <Button onClick={onClose}>{t('Close')}</Button>
        {onKeep && !isSaved && (
          <Button
            look="primary"
            disabled={!load}
            onClick={() => plan && void onKeep(plan, wanted === AS_ASSIGNED)}
          >
            {wanted === AS_ASSIGNED ? t('Keep the plan') : t('Assign the rows and keep the plan')}
          </Button>
        )}
      </DialogActions>
    </Dialog>
  );
}
