import { groupBy } from '@varia/core/platform/collections/group-by.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { newKey } from '@varia/core/platform/validation/row-ids.ts';
import type { Hold } from '@varia/core/trade/loading/model.ts';
import {
  assignRows,
  fingerprintOf,
  freshPlanOf,
  type ShipmentPlan,
  verdictOf,
} from '@varia/core/trade/shipping/shipment-plan.ts';
import { Banner } from '@varia/ui/controls/banner.tsx';
import { Button } from '@varia/ui/controls/button.tsx';
import { askToConfirm } from '@varia/ui/dialogs/dialogs.ts';
import { useMemo, useState } from 'react';
import type { Field } from '../../platform/form/field.ts';
import { Card, Note } from '../../platform/form/layout.tsx';
import { LazyPlanDialog } from '../load-plans/lazy-plan-dialog.tsx';
import { type LineDraft, type PackingListDraft, readLine } from './lines.ts';

type Container = PackingListDraft['containers'][number];

/** The plan's containers. Those that the list has already keep their numbers and seals, as far as their types are still needed. */
function containersFor({ loads }: ShipmentPlan, own: readonly Container[]): Container[] {
  const spare = groupBy(own, ({ type }) => type);
  return loads.map(
    ({ hold: { name: type } }) => spare.get(type)?.shift() ?? { key: newKey(), type, number: '', seal: '' },
  );
}

const shipmentLines = (lines: readonly LineDraft[]) =>
  lines.map(readLine).map(({ draft: { sku, name, unit }, quantity, netWeightKg, packing, containerKey }) => ({
    sku,
    name,
    unit,
    quantity,
    netWeightKg,
    packing,
    containerKey,
  }));

export function useFreshPlan({ lines, containers, loadPlan }: PackingListDraft, sizes: readonly Hold[]) {
  return useMemo(
    () => loadPlan && freshPlanOf({ lines: shipmentLines(lines), containers, loadPlan }, sizes),
    [lines, containers, loadPlan, sizes],
  );
}

export function PlanCard({ field, isFresh }: { field: Field<PackingListDraft>; isFresh: boolean }) {
  const [opened, setOpened] = useState<'saved' | 'new' | null>(null);
  const { lines: drafts, containers, loadPlan } = field.value;
  const lines = useMemo(() => shipmentLines(drafts), [drafts]);
  const isStale = loadPlan !== null && !isFresh;
  const verdict = loadPlan && verdictOf(loadPlan);
  const isMistyped = drafts.some((draft) => readLine(draft).problem);

  async function keep(plan: ShipmentPlan, isAsAssigned: boolean) {
    const next = isAsAssigned ? containers : containersFor(plan, containers);
    const dropped = containers.filter(
      (container) => !next.includes(container) && container.number + container.seal !== '',
    );
    const question = {
      title: t('Take these containers off the list?'),
      message: t('The plan does not use them.'),
      okLabel: t('Take them off'),
    };
    const details = dropped.map(({ type, number, seal }) => [type, number, seal].filter(Boolean).join(' · '));
    if (dropped.length > 0 && !(await askToConfirm({ ...question, details }))) return;
    const counted = drafts.map((draft) => ({ ...draft, quantity: readLine(draft).quantity }));
    const assigned = isAsAssigned
      ? drafts
      : assignRows(
          plan,
          counted,
          next.map(({ key }) => key),
          newKey,
        );
    const fingerprint = fingerprintOf(shipmentLines(assigned), next);
    field.update((draft) => ({
      ...draft,
      lines: assigned,
      containers: next,
      loadPlan: { ...plan, fingerprint },
    }));
    setOpened(null);
  }

  return (
    <Card
      title={t('Load plan')}
      actions={
        <>
          {loadPlan && !isStale && <Button onClick={() => setOpened('saved')}>{t('Show the plan')}</Button>}
          <Button
            look={loadPlan && !isStale ? 'plain' : 'primary'}
            disabled={lines.length === 0 || isMistyped}
            onClick={() => setOpened('new')}
          >
            {t('Plan the load')}
          </Button>
        </>
      }
    >
      {!verdict && <Note>{t('A plan stacks every carton, and shows whether they really go in.')}</Note>}
      {verdict && (
        <Banner tone={verdict.isWhole && !isStale ? 'positive' : 'caution'}>
          {isStale
            ? t(
                'This plan is stale: the lines, the containers or their sizes have changed since. Plan the load again.',
              )
            : `${verdict.text}.`}
        </Banner>
      )}
      {opened && (
        <LazyPlanDialog
          {...{ lines, containers }}
          saved={(opened === 'saved' && loadPlan) || undefined}
          onKeep={keep}
          onClose={() => setOpened(null)}
        />
      )}
    </Card>
  );
}
