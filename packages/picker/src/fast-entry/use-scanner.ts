import { messageOf } from '@varia/core/api/api-error.ts';
import { formatNumber } from '@varia/core/formats/numbers.ts';
import { lineOf, type ListName } from '@varia/core/selection/lists.ts';
import { store } from '@varia/ui/app/store.ts';
import { notify } from '@varia/ui/notices/notices.ts';
import { useState } from 'react';
import { listsAtom } from '../selection/lists-state.ts';
import { addLines, lookUpPickable } from './add-lines.ts';

/** A scanner types a barcode and Enter. Whatever else is entered is just a search. */
export function useScanner(listName: ListName) {
  const [outcome, setOutcome] = useState<{ barcode: string; message: string }>();

  async function add(barcode: string) {
    // Whoever scans is looking at the goods, so a miss gets a notice that outlasts the next scan.
    const miss = (why: string) =>
      /^\d{8,}$/.test(barcode) && notify(`${barcode} was not added. ${why}`, { tone: 'negative' });
    try {
      const [option] = await lookUpPickable([{ barcode }]);
      if (!option) return miss('No single variation has this barcode.');
      const refusal = addLines(listName, [{ option, quantity: 1 }]).get(option.id);
      if (refusal) return miss(`${refusal}.`);
      const quantity = lineOf(store.get(listsAtom)[listName], option.id)?.quantity ?? 1;
      setOutcome({
        barcode,
        message: `Added 1 × ${option.name}${quantity > 1 ? `, now ${formatNumber(quantity)}` : ''}`,
      });
    } catch (error) {
      miss(messageOf(error));
    }
  }

  return { outcome, scan: (text: string) => /^\S+$/.test(text.trim()) && void add(text.trim()) };
}
