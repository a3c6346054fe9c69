import { messageOf } from '@varia/core/api/api-error.ts';
import { formatNumber } from '@varia/core/formats/numbers.ts';
import { lineOf, type ListName } from '@varia/core/selection/lists.ts';
import { store } from '@varia/ui/app/store.ts';
import { notify } from '@varia/ui/notices/notices.ts';
import { useEffect, useEffectEvent, useState, type RefObject } from 'react';
import { listsAtom } from '../selection/lists-state.ts';
import { addLines, lookUpPickable } from './add-lines.ts';

/** Longer than any quantity. */
const BARCODE = /^\d{8,}$/;

/** A scanner types a barcode and Enter. Whatever else is entered is just a search. */
export function useScanner(picker: RefObject<HTMLElement | null>, listName: ListName) {
  const [outcome, setOutcome] = useState<{ barcode: string; query?: string; message: string }>();

  async function add(barcode: string) {
    // Whoever scans is looking at the goods, so a miss gets a notice that outlasts the next scan.
    const miss = (why: string) =>
      BARCODE.test(barcode) && notify(`${barcode} was not added. ${why}`, { tone: 'negative' });
    try {
      const [option] = await lookUpPickable([{ barcode }]);
      if (!option) return miss('No single variation has this barcode.');
      const refusal = addLines(listName, [{ option, quantity: 1 }]).get(option.id);
      if (refusal) return miss(`${refusal}.`);
      const quantity = lineOf(store.get(listsAtom)[listName], option.id)?.quantity ?? 1;
      setOutcome({
        barcode,
        query: picker.current?.querySelector<HTMLInputElement>('input[type=search]')?.value.trim(),
        message: `Added 1 × ${option.name}${quantity > 1 ? `, now ${formatNumber(quantity)}` : ''}`,
      });
    } catch (error) {
      miss(messageOf(error));
    }
  }

  // A scanner does not know where the focus is. Its Enter must not untick the line that was ticked last.
  const catchStrayScan = useEffectEvent((event: KeyboardEvent) => {
    const { key, target, ctrlKey, metaKey, altKey } = event;
    const search = picker.current?.querySelector<HTMLInputElement>('input[type=search]');
    if (
      !(target instanceof HTMLElement) ||
      target.closest('[role=dialog], dialog') ||
      ctrlKey ||
      metaKey ||
      altKey
    )
      return;
    const isScanInQuantity =
      key === 'Enter' &&
      target instanceof HTMLInputElement &&
      target.inputMode === 'numeric' &&
      BARCODE.test(target.value);
    if (isScanInQuantity) {
      event.stopPropagation();
      void add(target.value);
    } else if (!/^\d$/.test(key) || target.matches('input:not([type=radio]), textarea, select')) return;
    search?.focus();
    search?.select();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent) => catchStrayScan(event);
    document.addEventListener('keydown', listener, true);
    return () => document.removeEventListener('keydown', listener, true);
  }, []);

  return { outcome, scan: (text: string) => /^\S+$/.test(text.trim()) && void add(text.trim()) };
}
