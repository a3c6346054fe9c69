import type { FileDescription, ImportChoices } from '@varia/core/contract/imports.ts';
import { t, msg } from '@varia/core/platform/i18n/translate.ts';
import {
  fieldGroups,
  measureOf,
  partsOf,
  structureFields,
  targetOf,
  units,
} from '@varia/core/spreadsheets/fields.ts';
import { Badge } from '@varia/ui/controls/badge.tsx';
import { Button } from '@varia/ui/controls/button.tsx';
import { Labelled } from '@varia/ui/controls/text-field.tsx';
import { useState } from 'react';
import type { Field } from '../../platform/form/field.ts';
import { ChoiceInput } from '../../platform/form/inputs.tsx';
import { Card, Note } from '../../platform/form/layout.tsx';
import styles from './import.module.css';
import { shownTarget, withTarget } from './mapping.ts';

const pairs = [2, 3, 4].flatMap((number) => [`Option ${number} name`, `Option ${number} value`]);
const groups = { ...fieldGroups, [msg('Other layouts')]: [...structureFields, ...pairs] };
const FIELDS: readonly string[] = Object.values(groups).flat();

/** A target is an English header. */
function labelOf(target: string): string {
  const [, number, part] = /^Option (\d+) (name|value)$/.exec(target) ?? [];
  const [, kind, name] = /^(Option|Attribute): (.*)$/s.exec(target) ?? [];
  if (number)
    return part === 'name' ? t('Option {number} name', { number }) : t('Option {number} value', { number });
  if (kind) return kind === 'Option' ? t('Option: {name}', { name }) : t('Attribute: {name}', { name });
  return t(target);
}

function TargetInput({
  name,
  target,
  onChange,
}: {
  name: string;
  target: string;
  onChange: (target: string) => void;
}) {
  const { field, unit = '' } = partsOf(target);
  const measure = measureOf(field);
  const ofItsOwn = [
    ...new Set([
      `Option: ${name}`,
      `Attribute: ${name}`,
      ...(field === '' || FIELDS.includes(field) ? [] : [field]),
    ]),
  ];
  return (
    <div className={styles.target}>
      <Labelled isLabelHidden label={t('{name} holds', { name })}>
        {(control) => (
          <select
            {...control}
            value={field}
            onChange={({ target: { value } }) =>
              onChange(targetOf(value, measure && measureOf(value) === measure ? unit : undefined))
            }
          >
            <option value="">{t('Leave out')}</option>
            {Object.entries({ ...groups, [msg('By its name')]: ofItsOwn }).map(([group, fields]) => (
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
          choices={[['', '?'], ...Object.keys(units[measure]).map((each) => [each, each] as const)]}
        />
      )}
    </div>
  );
}

export function ColumnsCard({ file, choices }: { file: FileDescription; choices: Field<ImportChoices> }) {
  const columns = file.columns.filter(({ samples }) => samples.length > 0);
  const isPlain = columns.every(({ name, target }) => name === target);
  // WooCommerce's export has forty columns, which need a look only if its language is not one that Varia knows.
  const isShops = file.layout === 'woocommerce' && file.priceColumns.length === 0;
  const [isOpened, setOpened] = useState<boolean>();
  const isOpen = isOpened ?? ((!isPlain && !isShops) || choices.value.columns !== undefined);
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
