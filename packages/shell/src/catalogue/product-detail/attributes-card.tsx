import {
  carryOver,
  describeLoss,
  formatAttributeValue,
  type Attribute,
  type AttributeValue,
  type AttributeValues,
} from '@varia/core/catalogue/attributes.ts';
import { templates } from '@varia/core/contract/lookups.ts';
import type { RowOf } from '@varia/core/platform/api/resource.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { Banner } from '@varia/ui/controls/banner.tsx';
import { askToConfirm } from '@varia/ui/dialogs/dialogs.ts';
import { api } from '@varia/ui/session/session-state.ts';
import { useState } from 'react';
import { showProblem } from '../../platform/data/server-data.ts';
import { Combobox } from '../../platform/form/combobox.tsx';
import { DateInput } from '../../platform/form/date-input.tsx';
import { errorOf, part, seenAs, type Field } from '../../platform/form/field.ts';
import { ChoiceInput, TextInput } from '../../platform/form/inputs.tsx';
import { Card, Note } from '../../platform/form/layout.tsx';
import { NumberInput } from '../../platform/form/number-input.tsx';
import { ReferenceInput } from '../../platform/form/reference-input.tsx';
import type { CardProps } from './product-cards.tsx';
import styles from './product-detail.module.css';
import { useTemplateChange } from './use-template-change.ts';

function ChoicesInput({
  label,
  hint,
  names,
  field,
}: {
  label: string;
  hint?: string;
  names: string[];
  field: Field<string[]>;
}) {
  const [text, setText] = useState<string | null>(null);
  const offered = names.filter(
    (name) => !field.value.includes(name) && name.toLowerCase().includes(text?.toLowerCase() ?? ''),
  );
  return (
    <Combobox
      {...{ label, hint, text }}
      error={errorOf(field)}
      onText={setText}
      options={offered.map((name) => ({
        label: name,
        pick: () => (setText(null), field.update((chosen) => [...chosen, name])),
      }))}
      chips={field.value.map((name) => ({
        key: name,
        label: name,
        remove: () => field.update((chosen) => chosen.filter((other) => other !== name)),
      }))}
    />
  );
}

function AttributeInput({ attribute, field }: { attribute: Attribute; field: Field<AttributeValue> }) {
  const { name, kind, unit, choices, isRequired } = attribute;
  const labels = {
    label: kind === 'number' && unit ? `${name} (${unit})` : name,
    hint: isRequired && String(field.value ?? '') === '' ? t('Required for completeness') : undefined,
  };
  const text = seenAs(
    field,
    (value) => String(value ?? ''),
    (value) => value,
  );
  const names = choices.map((choice) => choice.name);
  if (kind === 'number') return <NumberInput {...labels} holds={{ unit }} field={text} />;
  if (kind === 'choice')
    return (
      <ChoiceInput {...labels} field={text} choices={['', ...names].map((choice) => [choice, choice])} />
    );
  if (kind === 'choices')
    return (
      <ChoicesInput
        {...labels}
        names={names}
        field={seenAs(
          field,
          (value) => (Array.isArray(value) ? value : []),
          (value) => value,
        )}
      />
    );
  if (kind === 'date') return <DateInput {...labels} field={text} />;
  if (kind === 'text') return <TextInput {...labels} field={text} />;
  return (
    <ChoiceInput<boolean | ''>
      {...labels}
      field={seenAs(
        field,
        (value) => (typeof value === 'boolean' ? value : ''),
        (value) => value,
      )}
      choices={[
        ['', ''],
        [true, t('Yes')],
        [false, t('No')],
      ]}
    />
  );
}

interface AttributesCardProps extends CardProps {
  template: RowOf<typeof templates> | undefined;
  /** Those of the template that apply to the product's categories. */
  attributes: Attribute[];
  stored: AttributeValues;
}

const NO_ATTRIBUTES: Attribute[] = [];

export function AttributesCard({ field, template, attributes: applying, stored }: AttributesCardProps) {
  const values = part(field, 'attributes');
  const dropped = useTemplateChange(
    values,
    stored,
    field.value.templateId === null ? NO_ATTRIBUTES : template?.attributes,
  );
  // One of another category shows while it holds a mistake, which could otherwise not be mended.
  const attributes =
    template?.attributes.filter(
      (attribute) => applying.includes(attribute) || attribute.id in values.errors,
    ) ?? [];
  const filled = Object.fromEntries(Object.entries(values.value).filter(([, value]) => String(value) !== ''));

  async function changeTemplate(templateId: number | null) {
    const attributesOf = async (id: number | null) =>
      id === null ? [] : (await api.call(templates.get, { id })).attributes;
    const [from, to] = await Promise.all([attributesOf(field.value.templateId), attributesOf(templateId)]);
    const { values: carried, losses } = carryOver(filled, from, to);
    const details = losses.map((loss) => `${loss.name}: ${describeLoss(loss)}`);
    const question = {
      title: t('Change the template?'),
      message: t('These values have no place in the new one:'),
      details,
      okLabel: t('Change it'),
    };
    if (losses.length === 0 || (await askToConfirm(question)))
      field.update((draft) => ({ ...draft, templateId, attributes: carried }));
  }
  const templateField: Field<number | null> = {
    ...part(field, 'templateId'),
    update: (change) =>
      void changeTemplate(change(field.value.templateId)).catch((error: unknown) =>
        showProblem(t('The template was not changed'), error),
      ),
  };

  const kept = template?.attributes.flatMap((attribute) => {
    const value = filled[attribute.id];
    return value === undefined || attributes.includes(attribute)
      ? []
      : `${attribute.name}: ${typeof value === 'boolean' ? t(formatAttributeValue(value)) : formatAttributeValue(value, attribute)}`;
  });
  return (
    <Card title={t('Attributes')}>
      {dropped.length > 0 && (
        <Banner tone="caution">
          {t('The template has changed while you were typing. {dropped}', {
            dropped: dropped.map((loss) => `${loss.name}: ${describeLoss(loss)}.`).join(' '),
          })}
        </Banner>
      )}
      <div className={styles.attributes}>
        <ReferenceInput
          label={t('Template')}
          placeholder={t('None')}
          resource={templates}
          field={templateField}
        />
        {attributes.map((attribute) => (
          <AttributeInput key={attribute.id} attribute={attribute} field={part(values, attribute.id)} />
        ))}
      </div>
      {kept && kept.length > 0 && (
        <Note>{t('Kept from other categories, and shown to nobody: {kept}', { kept: kept.join('; ') })}</Note>
      )}
    </Card>
  );
}
