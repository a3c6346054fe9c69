import type { FileDescription, ImportChoices, ImportPreview } from '@varia/core/api/endpoints/imports.ts';
import { measureOf, partsOf, targetOf, units } from '@varia/core/spreadsheets/fields.ts';
import { Banner } from '@varia/ui/controls/banner.tsx';
import { Button } from '@varia/ui/controls/button.tsx';
import type { Field } from '../../platform/form/field.ts';
import styles from './import.module.css';
import { withTarget } from './mapping.ts';
import { placeOf } from './wording.ts';

type Obstacle = ImportPreview['obstacles'][number];
type Answer = [label: string, choices: ImportChoices];

function answersTo(
  { code, column = '' }: Obstacle,
  file: FileDescription | null,
  now: ImportChoices,
): Answer[] {
  const { field } = partsOf(file?.columns.find(({ name }) => name === column)?.target ?? '');
  const answers: Record<string, Answer[]> = {
    ambiguous_number: [
      ['The point is the decimal mark', { ...now, decimalMark: '.' }],
      ['The comma is', { ...now, decimalMark: ',' }],
    ],
    choose_price_is: [
      ['Our cost', { ...now, priceIs: 'cost' }],
      ['Our selling price', { ...now, priceIs: 'price' }],
    ],
    choose_price: [...(file?.priceColumns ?? []), ''].map((priceColumn) => [
      priceColumn || 'None',
      { ...now, priceColumn },
    ]),
    choose_unit: [
      ...Object.keys(units[measureOf(field) ?? 'length']).map((unit): Answer => [
        unit,
        withTarget(now, column, targetOf(field, unit)),
      ]),
      ['Leave it out', withTarget(now, column, '')],
    ],
  };
  return answers[code] ?? [];
}

/** What stands in the way of a preview, with a button for each answer where there are only a few. */
export function Question({
  obstacle,
  file,
  choices,
}: {
  obstacle: Obstacle;
  file: FileDescription | null;
  choices: Field<ImportChoices>;
}) {
  const answers = answersTo(obstacle, file, choices.value);
  const buttons = answers.length > 0 && (
    <div className={styles.buttons}>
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
        ? 'Which column holds the price?'
        : placeOf(obstacle) + obstacle.message}
    </Banner>
  );
}
