import type { Reading } from '@varia/core/platform/formats/written-numbers.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { NumberChoice } from '@varia/ui/controls/number-choice.tsx';
import type { Cell, CellEdit } from './grid-model.ts';
import styles from './grid.module.css';
import type { useGridInput } from './use-grid-input.ts';

interface GridDoubtsProps {
  /** The cells that have an error. */
  faulty: readonly Cell[];
  doubtAt: ReturnType<typeof useGridInput>['doubtAt'];
  nameOf: (cell: Cell) => string;
  onAnswer: (edits: CellEdit[]) => void;
}

/** Asks under the grid about typed numbers that could be two, so that typing down a column is never interrupted. */
export function GridDoubts({ faulty, doubtAt, nameOf, onAnswer }: GridDoubtsProps) {
  const doubts = faulty.flatMap((cell) => {
    const doubt = doubtAt(cell);
    return doubt ? { ...doubt, cell } : [];
  });
  const [first] = doubts;
  if (!first) return null;
  const { text, readings, cell } = first;
  const alike = doubts.filter(
    (each) =>
      each.cell.column === cell.column &&
      each.readings.length === readings.length &&
      each.readings[0]?.mark === readings[0]?.mark,
  );

  function answer({ mark }: Reading) {
    onAnswer(
      alike.flatMap((each) =>
        each.readings
          .filter((reading) => reading.mark === mark)
          .map(({ decimal }) => ({ ...each.cell, text: decimal })),
      ),
    );
  }
  return (
    <p className={styles.doubt} role="alert">
      <strong>
        {nameOf(cell)}: {t('How much is {text}?', { text })}
      </strong>{' '}
      <NumberChoice text={text} readings={readings} onChoose={answer} />{' '}
      {alike.length > 1 &&
        t(
          'Your answer holds for {count, plural, one {# more number} other {# more numbers}} like it in this column.',
          {
            count: alike.length - 1,
          },
        )}
    </p>
  );
}
