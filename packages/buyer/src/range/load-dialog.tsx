import { applyEdit } from '@varia/core/picking/selection/edits.ts';
import { type List, listTotals } from '@varia/core/picking/selection/lists.ts';
import { formatAmounts, formatNumber, formatPieces } from '@varia/core/platform/formats/numbers.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { colourOfLine } from '@varia/core/trade/loading/drawing.ts';
import { massOf } from '@varia/core/trade/loading/figures.ts';
import type { Block } from '@varia/core/trade/loading/model.ts';
import type { ContainerSize } from '@varia/core/trade/shipping/containers.ts';
import type { ShipmentPlan } from '@varia/core/trade/shipping/shipment-plan.ts';
import { FlatViews, LoadIn3d } from '@varia/picker/load/load-pictures.tsx';
import { PlanFigure } from '@varia/picker/load/plan-figure.tsx';
import { usePlanner } from '@varia/picker/load/use-planner.ts';
import { Banner } from '@varia/ui/controls/banner.tsx';
import { Button } from '@varia/ui/controls/button.tsx';
import { Checkbox } from '@varia/ui/controls/checkbox.tsx';
import { Select } from '@varia/ui/controls/select.tsx';
import { Dialog, DialogActions } from '@varia/ui/dialogs/dialog.tsx';
import { useAtomValue } from 'jotai';
import { useCallback, useMemo, useState } from 'react';
import styles from '../parts/buyer.module.css';
import { changeDraft, draftAtom } from '../parts/draft.ts';
import { closeDialog } from '../parts/screens.ts';
import { FILLING_MS, type Planning } from './gauge.tsx';

function Picture({ plan: { loads, kinds } }: { plan: ShipmentPlan }) {
  const [chosen, setChosen] = useState(Infinity);
  const [isFlat, setFlat] = useState(false);
  const colourOf = useCallback(({ kind }: Block) => colourOfLine(kinds[kind]?.line ?? 0), [kinds]);
  const place = Math.min(chosen, loads.length - 1);
  const load = loads[place];
  if (!load) return null;
  const picture = { load, centre: massOf(load, kinds).centre, colourOf, count: load.blocks.length };
  return (
    <>
      {loads.length > 1 && (
        <Select
          label={t('Show container')}
          choices={loads.map(({ hold }, index) => ({
            value: String(index),
            label: `${index + 1}. ${hold.name}`,
          }))}
          value={String(place)}
          onChange={(value) => setChosen(Number(value))}
        />
      )}
      {isFlat ? <FlatViews {...picture} /> : <LoadIn3d {...picture} onFail={() => setFlat(true)} />}
    </>
  );
}

const totalOf = (lines: List) => formatAmounts(listTotals(lines).amounts);

/** The load in 3D, and the quantities that would fill the rest of its containers. */
export function LoadDialog({ planning, sizes }: { planning: Planning; sizes: ContainerSize[] }) {
  const { lines: all, container } = useAtomValue(draftAtom);
  const lines = useMemo(() => all.filter(({ isGone }) => !isGone), [all]);
  const [fixed, setFixed] = useState<string[]>([]);
  const [isFilling, setFilling] = useState(false);
  const plan = planning.isCurrent ? planning.plan : undefined;
  const [type, otherType] = new Set(plan?.loads.map(({ hold }) => hold.name));
  const hold = otherType ? undefined : sizes.find(({ name }) => name === type);
  const containers = plan?.loads.length ?? 0;
  const job = useMemo(() => {
    const chosen = lines.map((line) => ({ ...line, isFixed: !line.packing || fixed.includes(line.id) }));
    return isFilling && hold ? { lines: chosen, hold, containers, timeMs: FILLING_MS } : null;
  }, [isFilling, lines, fixed, hold, containers]);
  const { result, isRunning, hasFailed } = usePlanner('fill', job);

  const amounts = lines.map((option, index) => ({
    option,
    quantity: result?.quantities[index] ?? option.quantity,
  }));
  const isMore =
    amounts.every(({ option, quantity }) => quantity >= option.quantity) &&
    amounts.some(({ option, quantity }) => quantity > option.quantity);
  const fill = isMore && !isRunning ? result : undefined;
  const filled = fill ? applyEdit(all, { type: 'set', amounts }) : all;
  const shown = fill?.plan ?? plan;

  function take() {
    if (fill && hold) changeDraft({ lines: filled, container: hold.name, filled: fill.plan });
    setFilling(false);
  }

  return (
    <Dialog title={t('Your container')} size="huge" onDismiss={closeDialog}>
      <div className={styles.stack}>
        <Select
          label={t('Container type')}
          choices={[
            { value: '', label: t('Whatever fits best') },
            ...sizes.map(({ name }) => ({ value: name, label: name })),
          ]}
          value={container}
          onChange={(name) => (setFilling(false), changeDraft({ container: name }))}
        />
        {!planning.isEstimated && <PlanFigure plan={isRunning ? undefined : shown} />}
        {shown && <Picture plan={shown} />}
        {otherType && (
          <Banner tone="neutral">{t('To fill the rest, choose one type of container above.')}</Banner>
        )}
        {(hasFailed || planning.isEstimated) && (
          <Banner tone="caution">{t('No plan could be made for this order.')}</Banner>
        )}
        {job && !isRunning && !hasFailed && !fill && (
          <Banner tone="neutral">{t('No more of these goes in.')}</Banner>
        )}
        {isFilling && <p>{t('The ticked lines grow in proportion, in whole cartons.')}</p>}
        <table className={styles.goods}>
          <tbody>
            {amounts.map(({ option: line, quantity }, index) => (
              <tr key={line.id}>
                <th scope="row">
                  <label className={styles.loaded}>
                    {isFilling && (
                      <Checkbox
                        checked={line.packing !== null && !fixed.includes(line.id)}
                        disabled={!line.packing}
                        onChange={(isOn) =>
                          setFixed(isOn ? fixed.filter((id) => id !== line.id) : [...fixed, line.id])
                        }
                      />
                    )}
                    <i style={{ background: colourOfLine(index) }} />
                    {line.name}
                  </label>
                </th>
                <td>
                  {fill && quantity !== line.quantity && `${formatNumber(line.quantity)} → `}
                  {formatPieces([fill ? { ...line, quantity } : line])}
                </td>
              </tr>
            ))}
          </tbody>
          <tfoot>
            <tr>
              <th scope="row">{t('Total')}</th>
              <td>{totalOf(filled)}</td>
            </tr>
          </tfoot>
        </table>
      </div>
      <DialogActions>
        {isFilling ? (
          <>
            <Button key="keep" onClick={() => setFilling(false)}>
              {t('Keep mine')}
            </Button>
            <Button
              key="act"
              look="primary"
              aria-disabled={!fill || undefined}
              onClick={() => fill && take()}
            >
              {isRunning ? t('Planning…') : t('Take these')}
            </Button>
          </>
        ) : (
          <>
            <Button key="keep" onClick={closeDialog}>
              {t('Close')}
            </Button>
            <Button
              key="act"
              look="primary"
              disabled={!hold}
              onClick={({ detail }) => detail > 1 || setFilling(true)}
            >
              {t('Fill the rest')}
            </Button>
          </>
        )}
      </DialogActions>
    </Dialog>
  );
}
