import type { SheetChoices } from '@varia/core/contract/imports.ts';
import type { Question } from '@varia/core/platform/api/api-error.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { encodingLabels } from '@varia/core/spreadsheets/encodings.ts';
import { Button } from '@varia/ui/controls/button.tsx';
import styles from './text-question.module.css';

export const isTextQuestion = ({ code }: Question) => code === 'choose_encoding' || code === 'cut_short';

/** The answers to what the reader of a text file asks: its encoding, or whether its last row is whole. */
export function TextAnswerButtons({
  question: { samples },
  onAnswer,
}: {
  question: Question;
  onAnswer: (answer: SheetChoices) => void;
}) {
  if (!samples)
    return (
      <div className={styles.buttons}>
        <Button onClick={() => onAnswer({ lastRow: 'leftOut' })}>{t('Leave that row out')}</Button>
        <Button onClick={() => onAnswer({ lastRow: 'whole' })}>{t('Nothing is missing')}</Button>
      </div>
    );
  return (
    <fieldset className={styles.samples}>
      <legend>
        {t('Choose the line that reads right. Varia remembers it for files with these columns.')}
      </legend>
      {samples.map(({ encoding, text }) => (
        <button key={encoding} type="button" onClick={() => onAnswer({ encoding })}>
          <small>{t(encodingLabels.get(encoding) ?? encoding)}</small>
          <bdi>{text}</bdi>
        </button>
      ))}
    </fieldset>
  );
}
