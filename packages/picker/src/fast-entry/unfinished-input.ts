import type { ListName } from '@varia/core/picking/selection/lists.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { store } from '@varia/ui/app/store.ts';
import { notify } from '@varia/ui/notices/notices.ts';
import type { Getter } from 'jotai';
import { endTyping } from '../scanner/scanner-keys.ts';
import { forgetAllRefused, refusedQuantitiesAtom } from '../selection/refused-quantities.ts';
import { abandonPasting, pastingAtom } from './pasting.ts';
import { abandonScans, openScansAtom } from './scans.ts';

/** Something that the user has typed, pasted or scanned, and that is in no line yet. */
interface UnfinishedInput {
  /** Whether it will end by itself. */
  isUnderWay: boolean;
  message: string;
}

/** Nothing may be saved or confirmed while there is any, or it would be left out without a word. */
export function unfinishedInput(get: Getter, name: ListName): UnfinishedInput | null {
  const { isOpen, text, lookup } = get(pastingAtom);
  if (lookup || get(openScansAtom).length > 0)
    return { isUnderWay: true, message: t('Lines are still being looked up.') };
  const refused = get(refusedQuantitiesAtom).find(({ listName }) => listName === name);
  if (refused)
    return {
      isUnderWay: false,
      message: t('Correct or dismiss “{text}”, the quantity of {sku}, first.', {
        text: refused.text,
        sku: refused.sku,
      }),
    };
  return isOpen && text.trim() !== ''
    ? { isUnderWay: false, message: t('Add or cancel the pasted lines first.') }
    : null;
}

/** Does what hands the list on, unless that would leave behind something that the user meant it to have. */
export function onceFinished(name: ListName, act: () => void): void {
  const unfinished = unfinishedInput(store.get, name);
  if (unfinished) notify(unfinished.message, { tone: 'negative' });
  else act();
}

export function dropUnfinishedInput(): void {
  endTyping();
  abandonScans();
  abandonPasting();
  forgetAllRefused();
}
