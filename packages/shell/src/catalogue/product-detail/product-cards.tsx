import type { Attribute } from '@varia/core/catalogue/attributes.ts';
import { completenessOf } from '@varia/core/catalogue/completeness.ts';
import { holdsNumber } from '@varia/core/catalogue/field-table.ts';
import {
  plainProductFields,
  productFields,
  type ProductFields,
} from '@varia/core/catalogue/product-fields.ts';
import {
  categories,
  customers,
  materials,
  segments,
  sources,
  suppliers,
  tags,
  units,
} from '@varia/core/contract/lookups.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { Select } from '@varia/ui/controls/select.tsx';
import { useState } from 'react';
import { part, seenAs, type Field } from '../../platform/form/field.ts';
import { ChoiceInput, FlagInput, LongTextInput, TextInput } from '../../platform/form/inputs.tsx';
import { Card, Note, Row, Stack } from '../../platform/form/layout.tsx';
import { useOtherLanguages } from '../../platform/form/name-input.tsx';
import { NumberInput, WHOLE } from '../../platform/form/number-input.tsx';
import {
  ReferenceInput,
  ReferencesInput,
  RequiredReferenceInput,
} from '../../platform/form/reference-input.tsx';
import { statusChoices } from '../products/status-labels.ts';
import styles from './product-detail.module.css';
import { withCode, type ProductDraft } from './product-draft.ts';

export interface CardProps {
  field: Field<ProductDraft>;
}

const inputOf = <Name extends keyof ProductFields>(draft: Field<ProductDraft>, name: Name) => ({
  label: t(productFields[name].label),
  field: part(draft, name),
});

export function DetailsCard({ field }: CardProps) {
  const languages = useOtherLanguages();
  const [languageId, setLanguageId] = useState('');
  const language = languages.find(({ id }) => String(id) === languageId) ?? languages[0];
  const translation = seenAs(
    part(part(field, 'translations'), String(language?.id)),
    (text): { name?: string; description?: string } => text ?? {},
    (text) => text,
  );
  const code: Field<string> = {
    ...part(field, 'code'),
    update: (change) => field.update((draft) => withCode(draft, change(draft.code))),
  };
  const choices = languages.map(({ id, name }) => ({
    value: String(id),
    label: field.value.translations[id]?.name ? name : t('{name} (not translated)', { name }),
  }));
  return (
    <Card
      title={t('Details')}
      actions={
        languages.length > 1 && (
          <Select
            label={t('Translation')}
            choices={choices}
            value={String(language?.id)}
            onChange={setLanguageId}
          />
        )
      }
    >
      <Row>
        <Stack>
          <TextInput {...inputOf(field, 'name')} />
          <LongTextInput {...inputOf(field, 'description')} rows={4} />
        </Stack>
        {/* An empty translation shows the text that it falls back to. */}
        {language && (
          <Stack>
            <TextInput
              label={t('Name in {name}', { name: language.name })}
              lang={language.code}
              placeholder={field.value.name}
              field={part(translation, 'name')}
            />
            <LongTextInput
              label={t('Description in {name}', { name: language.name })}
              lang={language.code}
              rows={4}
              placeholder={field.value.description}
              field={part(translation, 'description')}
            />
          </Stack>
        )}
      </Row>
      <Row>
        <TextInput label={t(productFields.code.label)} spellCheck={false} field={code} />
        <RequiredReferenceInput {...inputOf(field, 'unitId')} canCreate resource={units} />
      </Row>
    </Card>
  );
}

export function StatusCard({ field, attributes }: CardProps & { attributes: Attribute[] }) {
  const { percent, missing } = completenessOf(field.value, field.value.variations, attributes);
  return (
    <Card title={t('Readiness')}>
      <ChoiceInput
        {...inputOf(field, 'status')}
        hint={t('Only active products can be picked.')}
        choices={statusChoices}
      />
      <div className={styles.completeness}>
        <output aria-label={t('Completeness')}>{t('{percent} % complete', { percent })}</output>
        <progress aria-hidden="true" value={percent} max={100} />
        {missing.length > 0 && (
          <Note>{t('Missing: {missing}', { missing: missing.map(({ label }) => label()).join('; ') })}</Note>
        )}
      </div>
    </Card>
  );
}

export function OrganisationCard({ field }: CardProps) {
  return (
    <Card title={t('Organisation')}>
      <ReferencesInput {...inputOf(field, 'categoryIds')} canCreate resource={categories} />
      <ReferencesInput {...inputOf(field, 'materialIds')} canCreate resource={materials} />
      <ReferencesInput {...inputOf(field, 'tagIds')} canCreate resource={tags} />
      <ReferenceInput {...inputOf(field, 'segmentId')} canCreate resource={segments} />
      <ReferenceInput {...inputOf(field, 'sourceId')} canCreate resource={sources} />
      <ReferenceInput {...inputOf(field, 'supplierId')} canCreate resource={suppliers} />
    </Card>
  );
}

export function TradeCard({ field }: CardProps) {
  return (
    <Card title={t('Trade')}>
      <Row>
        {plainProductFields.map((name) => {
          const input = inputOf(field, name);
          return holdsNumber(productFields[name]) ? (
            <NumberInput key={name} holds={WHOLE} {...input} />
          ) : (
            <TextInput key={name} {...input} />
          );
        })}
      </Row>
      <FlagInput {...inputOf(field, 'isExclusive')} />
      {field.value.isExclusive && (
        <ReferenceInput
          {...inputOf(field, 'exclusiveCustomerId')}
          placeholder={t('No one customer')}
          hint={t('A picker set to another customer leaves it out.')}
          resource={customers}
        />
      )}
    </Card>
  );
}
