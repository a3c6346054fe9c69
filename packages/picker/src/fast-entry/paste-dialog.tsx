import { messageOf } from '@varia/core/api/api-error.ts';
import { formatCount } from '@varia/core/formats/numbers.ts';
import type { ListName } from '@varia/core/selection/lists.ts';
import { readPastedLines } from '@varia/core/selection/pasted-lines.ts';
import { Banner } from '@varia/ui/controls/banner.tsx';
import { Button } from '@varia/ui/controls/button.tsx';
import { Dialog, DialogActions } from '@varia/ui/dialogs/dialog.tsx';
import { notify } from '@varia/ui/notices/notices.ts';
import { useState } from 'react';
import { addLines, lookUpPickable } from './add-lines.ts';
import styles from './paste-dialog.module.css';

interface Report {
  summary: string;
  misses: { text: string; problem: string }[];
}

interface PasteDialogProps {
  listName: ListName;
  initialText: string;
  onClose: () => void;
}

export function PasteDialog({ listName, initialText, onClose }: PasteDialogProps) {
  const [text, setText] = useState(initialText);
  const [isBusy, setBusy] = useState(false);
  const [report, setReport] = useState<Report>();

  async function addPasted() {
    const { heading, lines } = await readPastedLines(text, lookUpPickable);
    const refusals = addLines(
      listName,
      lines.flatMap(({ outcome }) => ('option' in outcome ? outcome : [])),
    );
    const misses = lines.flatMap((line) => {
      const problem = 'option' in line.outcome ? refusals.get(line.outcome.option.id) : line.outcome.problem;
      return problem ? { text: line.text, problem } : [];
    });
    const added = `Added ${formatCount(lines.length - misses.length, 'line')}`;
    if (misses.length === 0) {
      notify(added, { tone: 'positive' });
      return onClose();
    }
    // Only these stay in the field, so that adding again never doubles the others.
    setText([...(heading === null ? [] : [heading]), ...misses.map((miss) => miss.text)].join('\n'));
    setReport({ summary: `${added}. Not added, and left above to be mended:`, misses });
  }

  function submit() {
    if (isBusy || text.trim() === '') return;
    setBusy(true);
    void addPasted()
      .catch((error: unknown) => setReport({ summary: `Nothing was added. ${messageOf(error)}`, misses: [] }))
      .finally(() => setBusy(false));
  }

  return (
    <Dialog
      title="Paste lines"
      message="A SKU or barcode and a quantity on each line, as copied from a spreadsheet."
      onDismiss={onClose}
    >
      <textarea
        className={styles.text}
        aria-label="Lines"
        rows={6}
        wrap="off"
        spellCheck={false}
        placeholder={'SKU-1, 12\nSKU-2, 4'}
        value={text}
        onChange={(event) => setText(event.target.value)}
        onKeyDown={({ key, ctrlKey, metaKey }) => key === 'Enter' && (ctrlKey || metaKey) && submit()}
      />
      {report && <Banner tone="caution">{report.summary}</Banner>}
      {report && (
        // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls
        <ul className={styles.misses} aria-label="Not added" tabIndex={0}>
          {report.misses.map((miss, index) => (
            <li key={index}>
              <span>{miss.text}</span> <span>{miss.problem}</span>
            </li>
          ))}
        </ul>
      )}
      <DialogActions>
        <Button onClick={onClose}>{report ? 'Close' : 'Cancel'}</Button>
        <Button look="primary" aria-disabled={isBusy || text.trim() === ''} onClick={submit}>
          Add lines
        </Button>
      </DialogActions>
    </Dialog>
  );
}
