import type { DecimalMark, Holds } from '@varia/core/platform/formats/written-numbers.ts';
import { currentTranslator, t } from '@varia/core/platform/i18n/translate.ts';
import { doubtAbout, entered, shownInField } from '@varia/core/platform/validation/typed-numbers.ts';
import { notify } from '@varia/ui/notices/notices.ts';
import { useRef, useState, type ClipboardEvent, type KeyboardEvent } from 'react';
import type { NumberQuestionProps } from '../form/number-question.tsx';
import {
  copy,
  fill,
  fillDown,
  paste,
  single,
  within,
  type Cell,
  type CellEdit,
  type Selection,
  type Size,
} from './grid-model.ts';
import { readPastedNumbers } from './pasted-numbers.ts';

const PAGE_ROWS = 12;

export interface GridData extends Size {
  /** What each cell of a number can hold, once these edits are made, which may change its currency. */
  holdsAfter: (edits: CellEdit[]) => (cell: Cell) => Holds | undefined;
  /** A number is read and written in its exact form. */
  read: (cell: Cell) => string;
  write: (edits: CellEdit[], continues?: boolean) => void;
  undo?: () => void;
  redo?: () => void;
}

/** `replace` has begun with a keystroke, and arrow keys leave the cell. In `amend` they move the caret. */
type Mode = 'select' | 'replace' | 'amend';

const steps: Record<string, [rows: number, columns: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  PageUp: [-PAGE_ROWS, 0],
  PageDown: [PAGE_ROWS, 0],
};

/** The keys and the clipboard, as a spreadsheet has them. */
export function useGridInput(data: GridData) {
  const { read, write } = data;
  const [wanted, setSelection] = useState(single({ row: 0, column: 0 }));
  const [editing, setEditing] = useState<{ mode: Mode; typed?: string }>({ mode: 'select' });
  const [question, setQuestion] = useState<NumberQuestionProps | null>(null);
  const copied = useRef<string | null>(null);
  const selection = { active: within(wanted.active, data), corner: within(wanted.corner, data) };
  const { active, corner } = selection;
  const { mode, typed } = editing;
  const isWritten = typed !== undefined;
  const holdsOf = data.holdsAfter([]);

  function shown(cell: Cell): string {
    const holds = holdsOf(cell);
    return holds ? shownInField(read(cell), holds) : read(cell);
  }

  function doubtAt(cell: Cell) {
    const holds = holdsOf(cell);
    return holds && doubtAbout(read(cell), holds);
  }

  function select(next: Selection) {
    setSelection(next);
    setEditing({ mode: 'select' });
  }
  const moved = (from: Cell, rows: number, columns: number) =>
    within({ row: from.row + rows, column: from.column + columns }, data);
  const amend = () => setEditing({ mode: 'amend', typed });
  const fillRange = () => (write(fillDown(selection, read)), select(selection));

  /** What the key does, or nothing where it is the browser's. */
  function actionOf({ key, shiftKey, ctrlKey, metaKey }: KeyboardEvent): (() => void) | undefined {
    const isCommand = ctrlKey || metaKey;
    const step = steps[key];
    if (step && !(mode === 'amend' && step[1] !== 0)) {
      const reach = isCommand ? data.rows + data.columns : 1;
      const to = moved(shiftKey ? corner : active, step[0] * reach, step[1] * reach);
      return () => select(shiftKey ? { active, corner: to } : single(to));
    }
    if (key === 'Tab') {
      const to = moved(active, 0, shiftKey ? -1 : 1);
      return to.column === active.column ? undefined : () => select(single(to));
    }
    if (isCommand) {
      const redo = () => (data.redo?.(), select(selection));
      const commands: Record<string, (() => void) | undefined> = {
        z: shiftKey ? redo : () => (data.undo?.(), select(selection)),
        y: redo,
        d: fillRange,
        a:
          mode === 'select'
            ? () =>
                select({
                  active: { row: 0, column: active.column },
                  corner: { row: data.rows - 1, column: active.column },
                })
            : undefined,
      };
      return commands[key.toLowerCase()];
    }
    if (key === 'Enter') return () => select(single(moved(active, shiftKey ? -1 : 1, 0)));
    if (key === 'F2') return amend;
    if (key === 'Escape' && mode !== 'select') return () => (isWritten && data.undo?.(), select(selection));
    return mode === 'select' && (key === 'Delete' || key === 'Backspace')
      ? () => write(fill(selection, () => ''))
      : undefined;
  }

  function onCopy(event: ClipboardEvent) {
    if (mode !== 'select') return;
    event.preventDefault();
    copied.current = copy(selection, shown);
    event.clipboardData.setData('text/plain', copied.current);
    if (event.type === 'cut') write(fill(selection, () => ''));
  }

  function onPaste(event: ClipboardEvent<HTMLInputElement>) {
    const text = event.clipboardData.getData('text/plain');
    // While a cell is being edited, text goes in at the caret, unless it replaces all that the cell holds.
    const { value, selectionStart, selectionEnd } = event.currentTarget;
    const isInsertion = mode !== 'select' && (selectionEnd ?? 0) - (selectionStart ?? 0) < value.length;
    if (text === '' || (isInsertion && !/[\t\n]/.test(text))) return;
    // A spreadsheet puts a picture of the cells on the clipboard too, which is not to be uploaded.
    event.preventDefault();
    const isOwn = text.replaceAll('\r', '') === copied.current;
    pasteBlock(text, isOwn ? currentTranslator().marks.decimal : undefined);
  }

  function pasteBlock(text: string, mark: DecimalMark | undefined): void {
    const pasted = paste(text, selection, data);
    const { edits, ambiguous } = readPastedNumbers(pasted.edits, data.holdsAfter(pasted.edits), mark);
    if (ambiguous !== undefined)
      return setQuestion({
        example: ambiguous,
        onAnswer(answer) {
          setQuestion(null);
          if (answer) pasteBlock(text, answer);
        },
      });
    write(edits);
    select(pasted.selection);
    if (pasted.lost > 0)
      notify(
        t(
          '{count, plural, one {# cell} other {# cells}} of the block had no room in the grid, and {count, plural, one {was} other {were}} left out.',
          { count: pasted.lost },
        ),
        { tone: 'negative', timeout: 10_000 },
      );
  }

  return {
    selection,
    mode,
    select,
    amend,
    fillRange,
    question,
    shown,
    doubtAt,
    fieldProps: {
      value: typed ?? shown(active),
      onKeyDown(event: KeyboardEvent) {
        const action = event.nativeEvent.isComposing ? undefined : actionOf(event);
        if (action) event.preventDefault();
        action?.();
      },
      onChange({ target }: { target: HTMLInputElement }) {
        const holds = holdsOf(active);
        write([{ ...active, text: holds ? entered(target.value, holds) : target.value }], isWritten);
        setEditing({ mode: mode === 'select' ? 'replace' : mode, typed: target.value });
      },
      onCopy,
      onCut: onCopy,
      onPaste,
    },
  };
}
