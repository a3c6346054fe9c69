import type { FileDescription, ImportChoices } from '@varia/core/contract/imports.ts';
import { t, msg } from '@varia/core/platform/i18n/translate.ts';
import { partsOf, targetOf } from '@varia/core/spreadsheets/fields.ts';
import { Badge } from '@varia/ui/controls/badge.tsx';
import { Button } from '@varia/ui/controls/button.tsx';
import { Labelled } from '@varia/ui/controls/text-field.tsx';
import { useState } from 'react';
import type { Field } from '../form/field.ts';
import { ChoiceInput } from '../form/inputs.tsx';
import { Card, Note } from '../form/layout.tsx';
import styles from './sheets.module.css';
import { shownTarget, withTarget } from './mapping.ts';

/** What the columns of one kind of sheet can hold. */
export interface Targets {
  groups: Record<string, readonly string[]>;
  /** The further targets that take a column's own name. */
  byName?: (name: string) => string[];
  /** The units that a field can be in, and what to call it if none is named. */
  unitsOf?: (field: string) => { units: string[]; none: string } | undefined;
}

/** A target is an English header. */
function labelOf(target: string): string {
  const [, number, part] = /^Option (\d+) (name|value)$/.exec(target) ?? [];
  const [, kind, name] = /^(Option|Attribute): (.*)$/s.exec(target) ?? [];
  if (number)
    return part === 'name' ? t('Option {number} name', { number }) : t('Option {number} value', { number });
  if (kind) return kind === 'Option' ? t('Option: {name}', { name }) : t('Attribute: {name}', { name });
  const { field, unit } = partsOf(target);
  return unit ? `${t(field)} (${t(unit)})` : t(target);
}

interface TargetInputProps {
  name: string;
  target: string;
  targets: Targets;
  onChange: (target: string) => void;
}

function TargetInput({ name, target, targets: { groups, byName, unitsOf }, onChange }: TargetInputProps) {
  const { field, unit = '' } = partsOf(target);
  const measure = unitsOf?.(field);
  const isListed = field === '' || Object.values(groups).flat().includes(field);
  const ofItsOwn = [...new Set([...(byName?.(name) ?? []), ...(isListed ? [] : [field])])];
  return (
    <div className={styles.target}>
      <Labelled isLabelHidden label={t('{name} holds', { name })}>
        {(control) => (
          <select
            {...control}
            value={field}
            onChange={({ target: { value } }) =>
              onChange(targetOf(value, unitsOf?.(value)?.units.includes(unit) ? unit : undefined))
            }
          >
            <option value="">{t('Leave out')}</option>
            {Object.entries({
              ...groups,
              ...(ofItsOwn.length > 0 && { [msg('By its name')]: ofItsOwn }),
            }).map(([group, fields]) => (
              <optgroup key={group} label={t(group)}>
                {fields.map((each) => (
                  <option key={each} value={each}>
                    {labelOf(each)}
                  </option>
                ))}
              </optgroup>
            ))}
          </select>
        )}
      </Labelled>
      {measure && (
        <ChoiceInput
          isLabelHidden
          label={t('Unit of {name}', { name })}
          field={{ value: unit, errors: {}, update: (change) => onChange(targetOf(field, change(unit))) }}
          choices={[['', measure.none], ...measure.units.map((each) => [each, t(each)] as const)]}
        />
      )}
    </div>
  );
}

interface ColumnsCardProps {
  file: FileDescription;
  choices: Field<ImportChoices>;
  targets: Targets;
  /** Whether it starts as one line that names the columns which are read. */
  isBrief: boolean;
}

export function ColumnsCard({ file, choices, targets, isBrief }: ColumnsCardProps) {
  const columns = file.columns.filter(
    ({ samples, target }) => samples.length > 0 || (target !== '' && file.layout === 'other'),
  );
  const isPlain = columns.every(({ name, target }) => name === target);
  const [isOpened, setOpened] = useState<boolean>();
  const isOpen = isOpened ?? (!isPlain && !isBrief);
  const read = columns
    .filter(({ target }) => target !== '')
    .map(({ name, target }) => (name === target ? name : `${name} → ${labelOf(target)}`));
  const actions = (
    <>
      {file.isRemembered && <Badge tone="positive">{t('As last time')}</Badge>}
      <Button look="link" aria-expanded={isOpen} onClick={() => setOpened(!isOpen)}>
        {isOpen ? t('Hide') : t('Show')}
      </Button>
    </>
  );
  return (
    <Card title={t('Columns')} actions={actions}>
      <Note>
        {isPlain
          ? t('All of them are Varia’s own.')
          : !isOpen && isBrief && file.layout === 'other'
            ? read.join(' · ')
            : t(
                'Check what each column holds. Once you import, this is remembered for files with the same columns.',
              )}
      </Note>
      {isOpen && (
        <ul className={styles.mapping}>
          {columns.map((column) => {
            const { name, samples } = column;
            const target = shownTarget(choices.value, column);
            return (
              <li key={name} data-unused={target === ''}>
                <p>
                  <strong>{name}</strong>
                  <small>{samples.join(' · ')}</small>
                </p>
                <TargetInput
                  name={name}
                  target={target}
                  targets={targets}
                  onChange={(next) => choices.update((all) => withTarget(all, name, next))}
                />
              </li>
            );
          })}
        </ul>
      )}
    </Card>
  );
}
