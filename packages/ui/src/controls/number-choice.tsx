import { formatUngrouped } from '@varia/core/platform/formats/numbers.ts';
import type { Reading } from '@varia/core/platform/formats/written-numbers.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { rich } from '../languages/rich.ts';
import styles from './number-choice.module.css';

interface NumberChoiceProps {
  /** As it was written. */
  text: string;
  readings: readonly Reading[];
  onChoose: (reading: Reading) => void;
}

/** Asks what a number such as `2.000` means. The readings have no thousands separators, so each is plain. */
export function NumberChoice({ text, readings, onChoose }: NumberChoiceProps) {
  const [smaller, larger] = readings.map((reading) => (
    <button key={reading.decimal} type="button" onClick={() => onChoose(reading)}>
      {formatUngrouped(reading.decimal)}
    </button>
  ));
  return (
    // oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- it stands inside sentences, where a fieldset cannot
    <span role="group" aria-label={t('How much is {text}?', { text })} className={styles.choice}>
      {smaller && larger ? rich('{smaller} or {larger}?', { smaller, larger }) : smaller}
    </span>
  );
}
