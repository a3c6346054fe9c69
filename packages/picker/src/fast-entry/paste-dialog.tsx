import type { ListName } from '@varia/core/picking/selection/lists.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { Banner } from '@varia/ui/controls/banner.tsx';
import { Button } from '@varia/ui/controls/button.tsx';
import { NumberChoice } from '@varia/ui/controls/number-choice.tsx';
import { Dialog, DialogActions } from '@varia/ui/dialogs/dialog.tsx';
import { useAtomValue } from 'jotai';
import styles from './paste-dialog.module.css';
import { abandonPasting, addPasted, changePasting, pastingAtom, putPastingAside } from './pasting.ts';

export function PasteDialog({ listName }: { listName: ListName }) {
  const { isOpen, text, lookup, report } = useAtomValue(pastingAtom);
  const isBusy = lookup !== undefined;
  const doubt = report?.doubt;
  const submit = () => addPasted(listName);
  if (!isOpen) return null;
  return (
    <Dialog
      title={t('Paste lines')}
      message={t('A SKU or barcode and a quantity on each line, as copied from a spreadsheet.')}
      onDismiss={putPastingAside}
    >
      <textarea
        className={styles.text}
        aria-label={t('Lines')}
        rows={6}
        wrap="off"
        spellCheck={false}
        placeholder={'SKU-1, 12\nSKU-2, 4'}
        value={text}
        readOnly={isBusy}
        onChange={(event) => changePasting({ text: event.target.value })}
        onKeyDown={({ key, ctrlKey, metaKey }) => key === 'Enter' && (ctrlKey || metaKey) && submit()}
      />
      {report && <Banner tone="caution">{report.summary}</Banner>}
      {report && report.misses.length > 0 && (
        // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls
        <ul className={styles.misses} aria-label={t('Not added')} tabIndex={0}>
          {report.misses.map((miss, index) => (
            <li key={index}>
              <span>{miss.text}</span> <span>{miss.problem}</span>
            </li>
          ))}
        </ul>
      )}
      {doubt && (
        <p>
          <strong>{t('How much is {text}?', { text: doubt.text })}</strong>{' '}
          <NumberChoice {...doubt} onChoose={({ mark }) => addPasted(listName, { text: doubt.text, mark })} />{' '}
          {report.misses.length > 1 && t('Your answer holds for all lines that are written this way.')}
        </p>
      )}
      <DialogActions>
        <Button onClick={abandonPasting}>{report && !isBusy ? t('Close') : t('Cancel')}</Button>
        <Button look="primary" aria-disabled={isBusy || text.trim() === ''} onClick={submit}>
          {isBusy ? t('Adding…') : t('Add lines')}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
