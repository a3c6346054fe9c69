import type { FileDescription, ImportChoices } from '@varia/core/contract/imports.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { encodingLabels } from '@varia/core/spreadsheets/encodings.ts';
import { Badge } from '@varia/ui/controls/badge.tsx';
import { Button } from '@varia/ui/controls/button.tsx';
import { part, type Field } from '../form/field.ts';
import { ChoiceInput } from '../form/inputs.tsx';
import { Card, Note } from '../form/layout.tsx';
import styles from './sheets.module.css';
import type { ReactNode } from 'react';

const separators: Record<string, string> = {
  ',': t('separated by commas'),
  ';': t('separated by semicolons'),
  '\t': t('separated by tabs'),
  '|': t('separated by bars'),
};
const encodings = [...encodingLabels].map(([encoding, label]) => [encoding, t(label)] as const);

const pairs = <Value extends string | number>(values: readonly Value[]) =>
  values.map((value) => [value, String(value)] as const);

export interface FileCardProps {
  name: string;
  file: FileDescription | null | undefined;
  choices: Field<ImportChoices>;
  onLeave?: () => void;
}

/** What only one kind of sheet has. */
interface OwnParts {
  badge?: string;
  fields?: ReactNode;
  children?: ReactNode;
}

export function FileCard({
  name,
  file,
  choices,
  onLeave,
  badge,
  fields,
  children,
}: FileCardProps & OwnParts) {
  /** It shows what was found until the user says otherwise. That may bring other columns, so the mapping starts anew. */
  function found<Key extends 'sheet' | 'headerRow' | 'encoding'>(
    key: Key,
    value: ImportChoices[Key],
  ): Field<ImportChoices[Key]> {
    return {
      value: choices.value[key] ?? value,
      errors: {},
      update: (change) =>
        choices.update((all) => ({
          ...all,
          headerRow: undefined,
          columns: undefined,
          priceColumn: undefined,
          decimalMarks: undefined,
          [key]: change(value),
        })),
    };
  }
  const actions = (
    <>
      {file && Object.keys(file.remembered).length > 0 && (
        <Badge tone="positive">{t('Choices as last time')}</Badge>
      )}
      {badge && <Badge>{badge}</Badge>}
      {onLeave && <Button onClick={onLeave}>{t('Choose another file')}</Button>}
    </>
  );
  return (
    <Card title={name} actions={actions}>
      {file && (
        <>
          <Note>
            {[
              t('{count, plural, one {# row} other {# rows}}', { count: file.rows }),
              file.pictures > 0 &&
                t('{count, plural, one {# picture} other {# pictures}}', { count: file.pictures }),
              file.separator && separators[file.separator],
            ]
              .filter(Boolean)
              .join(' · ')}
          </Note>
          <div className={styles.fields}>
            {fields}
            <ChoiceInput
              label={t('Decimal mark')}
              field={{
                ...part(choices, 'decimalMark'),
                update: (change) =>
                  choices.update((all) => ({
                    ...all,
                    decimalMark: change(all.decimalMark),
                    decimalMarks: undefined,
                  })),
              }}
              choices={[
                [
                  undefined,
                  choices.value.decimalMarks ? t('As answered, by column') : t('As the file shows'),
                ],
                ['.', t('Point: 1,234.50')],
                [',', t('Comma: 1.234,50')],
              ]}
            />
            {file.sheets.length > 1 && (
              <ChoiceInput
                label={t('Sheet')}
                field={found('sheet', file.sheet ?? undefined)}
                choices={pairs(file.sheets)}
              />
            )}
            {file.encoding && (
              <ChoiceInput
                label={t('Encoding')}
                field={found('encoding', file.encoding)}
                choices={encodings}
              />
            )}
            <ChoiceInput
              label={t('Header row')}
              field={found('headerRow', file.headerRow)}
              choices={pairs(Array.from({ length: 50 }, (_, index) => index + 1))}
            />
          </div>
          {children}
        </>
      )}
      {file === null && Object.keys(choices.value).length > 0 && (
        <div className={styles.buttons}>
          <Button onClick={() => choices.update(() => ({}))}>{t('Take back my choices')}</Button>
        </div>
      )}
    </Card>
  );
}
