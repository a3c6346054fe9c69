import { formatCount, formatMoney, formatNumber, formatPieces } from '@varia/core/formats/numbers.ts';
import { totalsOf } from '@varia/core/pricing/money.ts';
import { pricedLine, type List, type ListName } from '@varia/core/selection/lists.ts';
import { Button, IconButton } from '@varia/ui/controls/button.tsx';
import { RadioGroup } from '@varia/ui/controls/radio-group.tsx';
import { askToConfirm } from '@varia/ui/dialogs/dialogs.ts';
import { EmptyState } from '@varia/ui/lists/empty-state.tsx';
import { useAtomValue } from 'jotai';
import { ChevronDown, ListChecks } from 'lucide-react';
import { memo, useEffect, useRef, type ReactNode } from 'react';
import type { ListChoice } from '../browse/variation-row.tsx';
import { maxAtom } from '../embed/options.ts';
import { ScanReport } from '../fast-entry/scan-report.tsx';
import { editList, listLabels } from '../selection/edit-list.ts';
import { isOrderBlockedAtom, listsAtom } from '../selection/picking.ts';
import { useWholeList } from '../selection/use-lists.ts';
import { LoadSummary } from './load-summary.tsx';
import { TrayLine } from './tray-line.tsx';
import { RefusedNote, StorageNote, UncheckedNote, UnknownLinesNote } from './tray-notes.tsx';
import styles from './tray.module.css';
import { useFold } from './use-fold.ts';

export interface TrayProps extends ListChoice {
  onActiveListChange: (name: ListName) => void;
  /** Given when the tray covers the products. */
  onClose?: () => void;
  footer?: (activeList: ListName) => ReactNode;
}

const Totals = memo(function Totals({ list }: { list: List }) {
  const { amounts, unpriced } = totalsOf(list.map(pricedLine));
  const max = useAtomValue(maxAtom);
  return (
    <footer className={styles.totals}>
      <div>
        <strong>Total</strong>
        <small>
          {max < Infinity && `${formatNumber(list.length)} of `}
          {formatCount(max < Infinity ? max : list.length, 'line')} · {formatPieces(list)}
        </small>
      </div>
      <output aria-label="Total">
        {amounts.map(({ currency, amount }) => (
          <strong key={currency}>{formatMoney(amount, currency)}</strong>
        ))}
        {unpriced > 0 && (
          <small className={styles.incomplete}>
            Incomplete: {formatCount(unpriced, 'line')} without a price
          </small>
        )}
      </output>
    </footer>
  );
});

async function confirmAndClear(name: ListName, seen: List) {
  const title = `Clear the ${listLabels[name].toLowerCase()}?`;
  const message = `This removes ${formatCount(seen.length, 'line')}.`;
  if (await askToConfirm({ title, message, okLabel: 'Clear' }))
    editList(name, { type: 'remove', ids: seen.map(({ id }) => id) });
}

export function Tray({ lists: names, activeList, onActiveListChange, onClose, footer }: TrayProps) {
  const lists = useAtomValue(listsAtom);
  const isBlocked = useAtomValue(isOrderBlockedAtom) && activeList === 'order';
  const list = useWholeList(activeList);
  const label = listLabels[activeList];
  const { shown, offer, unfold } = useFold(list, activeList);
  const region = useRef<HTMLElement>(null);

  const scroller = useRef<HTMLDivElement>(null);
  const seen = useRef(list.length);
  useEffect(() => {
    // A line that was just ticked comes into view. scrollIntoView would scroll the host's page too.
    if (list.length === seen.current + 1) scroller.current?.scrollTo({ top: scroller.current.scrollHeight });
    seen.current = list.length;
  }, [list.length]);

  const choices = names.map((value) => ({
    value,
    label: (
      <>
        {listLabels[value]} {lists[value].length > 0 && <small>{formatNumber(lists[value].length)}</small>}
      </>
    ),
  }));

  return (
    <section ref={region} className={styles.tray} aria-label="Picked lines" tabIndex={-1} data-tray>
      {names.length > 1 && (
        <div className={styles.switch}>
          <RadioGroup
            label="List"
            look="segments"
            choices={choices}
            value={activeList}
            onChange={onActiveListChange}
          />
        </div>
      )}
      <header className={styles.header}>
        <h2>{label}</h2>
        {list.length > 0 && (
          <Button look="quiet" disabled={isBlocked} onClick={() => void confirmAndClear(activeList, list)}>
            Clear
          </Button>
        )}
        {onClose && <IconButton icon={ChevronDown} label="Back to the products" onClick={onClose} />}
      </header>
      <div ref={scroller} className={styles.lines} inert={isBlocked}>
        <StorageNote listName={activeList} />
        {list.length > 0 && <UncheckedNote />}
        {list.length === 0 && isBlocked && (
          <EmptyState
            icon={ListChecks}
            title="Waiting for the order’s lines"
            text="They show here once the server answers."
          />
        )}
        {list.length === 0 && !isBlocked && (
          <EmptyState
            icon={ListChecks}
            title="No lines yet"
            text="Tick a variation, or type a quantity beside it."
          />
        )}
        {offer && (
          <Button
            look="link"
            className={styles.earlier}
            onClick={() => (unfold(), region.current?.focus({ preventScroll: true }))}
          >
            {offer}
          </Button>
        )}
        <ul>
          {shown.map((line) => (
            <TrayLine key={line.id} line={line} listName={activeList} />
          ))}
        </ul>
        {activeList === 'order' && <UnknownLinesNote />}
      </div>
      {onClose && (
        <div className={styles.scans}>
          <ScanReport />
        </div>
      )}
      <RefusedNote listName={activeList} />
      {list.length > 0 && activeList !== 'bundle' && <LoadSummary list={list} />}
      {list.length > 0 && <Totals list={list} />}
      {footer?.(activeList)}
    </section>
  );
}
