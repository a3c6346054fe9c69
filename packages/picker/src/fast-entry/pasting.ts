import type { ListName } from '@varia/core/picking/selection/lists.ts';
import {
  pastedText,
  readPastedLines,
  type NumberAnswer,
} from '@varia/core/picking/selection/pasted-lines.ts';
import type { Reading } from '@varia/core/platform/formats/written-numbers.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { store } from '@varia/ui/app/store.ts';
import { notify } from '@varia/ui/notices/notices.ts';
import { atom } from 'jotai';
import { whenOwnerLeaves } from '../selection/picking.ts';
import { addLines, lookUpPickable, whyNotFound } from './add-lines.ts';

/** "Paste lines". It is kept outside its dialog, which the login form replaces when a session expires. */
interface Pasting {
  isOpen: boolean;
  text: string;
  /** Set while the lines are being looked up. */
  lookup?: AbortController;
  report?: {
    summary: string;
    misses: { text: string; problem: string }[];
    /** The first quantity that could be two. */
    doubt?: { text: string; readings: Reading[] };
  };
}

const noPasting: Pasting = { isOpen: false, text: '' };
export const pastingAtom = atom(noPasting);

export function changePasting(changes: Partial<Pasting>): void {
  store.set(pastingAtom, (pasting) => ({ ...pasting, ...changes }));
}

/** Closes the dialog and adds nothing. Its text is there the next time, since Escape is easily hit. */
export function putPastingAside(): void {
  store.get(pastingAtom).lookup?.abort();
  changePasting({ isOpen: false, lookup: undefined });
}

export function abandonPasting(): void {
  putPastingAside();
  store.set(pastingAtom, noPasting);
}

async function addText(
  listName: ListName,
  text: string,
  signal: AbortSignal,
  answer?: NumberAnswer,
): Promise<void> {
  const lines = await readPastedLines(text, (references) => lookUpPickable(references, signal), answer);
  const found = lines.flatMap(({ outcome }) => ('option' in outcome ? outcome : []));
  const refusals = addLines(listName, found);
  const misses = lines.flatMap((line) => {
    const problem = 'option' in line.outcome ? refusals[found.indexOf(line.outcome)] : line.outcome.problem;
    return problem ? { ...line, problem } : [];
  });
  const added = t('Added {count, plural, one {# line} other {# lines}}', {
    count: lines.length - misses.length,
  });
  if (lines.length === 0) {
    changePasting({ lookup: undefined, report: { summary: t('There are no lines here to add.'), misses } });
  } else if (misses.length > 0) {
    // Only these stay in the field, so that adding again never doubles the others.
    const [doubt] = lines.flatMap(({ outcome }) =>
      'problem' in outcome && outcome.readings
        ? { text: outcome.written ?? '', readings: outcome.readings }
        : [],
    );
    const report = {
      summary: t('{added}. Not added, and left above to be mended:', { added }),
      misses,
      doubt,
    };
    changePasting({ lookup: undefined, text: pastedText(misses), report });
  } else {
    notify(added, { tone: 'positive' });
    store.set(pastingAtom, noPasting);
  }
}

/** `answer` is the user's word on the quantities that could be two. */
export function addPasted(listName: ListName, answer?: NumberAnswer): void {
  const { text, lookup: running } = store.get(pastingAtom);
  if (running || text.trim() === '') return;
  const lookup = new AbortController();
  changePasting({ lookup });
  addText(listName, text, lookup.signal, answer).catch((error: unknown) => {
    const report = { summary: t('Nothing was added. {reason}', { reason: whyNotFound(error) }), misses: [] };
    if (!lookup.signal.aborted) changePasting({ lookup: undefined, report });
  });
}

whenOwnerLeaves(abandonPasting);
