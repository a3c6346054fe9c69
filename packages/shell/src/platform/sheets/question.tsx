import type { ImportChoices } from '@varia/core/contract/imports.ts';
import { formatUngrouped } from '@varia/core/platform/formats/numbers.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { Banner } from '@varia/ui/controls/banner.tsx';
import { Button } from '@varia/ui/controls/button.tsx';
import type { ReactNode } from 'react';
import type { Field } from '../form/field.ts';
import { Card } from '../form/layout.tsx';
import { withTarget } from './mapping.ts';
import { placeOf, type Problem } from './problems.tsx';
import styles from './sheets.module.css';
import { isTextQuestion, TextAnswerButtons } from './text-question.tsx';
import { readingsOf } from '@varia/core/platform/formats/written-numbers.ts';

export type Answer = [label: string, choices: ImportChoices];

/** The answers to what any sheet can be asked. */
function usualAnswers(
  { code, column = '', cell = '', target = '', candidates = [] }: Problem,
  now: ImportChoices,
): Answer[] {
  if (code === 'choose_sheet') return candidates.map((sheet) => [sheet, { ...now, sheet }]);
  if (code !== 'ambiguous_number') return candidates.map((name) => [name, withTarget(now, name, target)]);
  return readingsOf(cell).map(({ decimal, mark = '.' }) => [
    t('It is {number}', { number: formatUngrouped(decimal) }),
    { ...now, decimalMarks: { ...now.decimalMarks, [column]: mark } },
  ]);
}

interface QuestionProps {
  obstacle: Problem;
  choices: Field<ImportChoices>;
  /** Those that only this kind of sheet has. */
  answers?: Answer[];
  children?: ReactNode;
}

/** What stands in the way of a preview, with a button for each answer where there are only a few. */
export function Question({ obstacle, choices, answers: own = [], children }: QuestionProps) {
  if (isTextQuestion(obstacle))
    return (
      <Card title={obstacle.samples ? t('Encoding') : t('The last row')}>
        <p>{placeOf(obstacle) + obstacle.message}</p>
        <TextAnswerButtons
          question={obstacle}
          onAnswer={(answer) => choices.update((all) => ({ ...all, ...answer }))}
        />
      </Card>
    );
  const answers = [...usualAnswers(obstacle, choices.value), ...own];
  const buttons = answers.length > 0 && (
    <div className={styles.buttons}>
      {children}
      {answers.map(([label, answered]) => (
        <Button key={label} onClick={() => choices.update(() => answered)}>
          {label}
        </Button>
      ))}
    </div>
  );
  return (
    <Banner tone={buttons || obstacle.code.startsWith('choose_') ? 'caution' : 'negative'} actions={buttons}>
      {obstacle.code === 'choose_price'
        ? t('Which column holds the price?')
        : placeOf(obstacle) + obstacle.message}
    </Banner>
  );
}
