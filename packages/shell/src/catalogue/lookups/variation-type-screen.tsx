import { valueCodeOf } from '@varia/core/catalogue/codes.ts';
import { mergeVariationValue, variationTypes } from '@varia/core/contract/lookups.ts';
import type { DraftOf, RowOf } from '@varia/core/platform/api/resource.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { Swatch } from '@varia/ui/catalogue/swatch.tsx';
import { Badge } from '@varia/ui/controls/badge.tsx';
import { Menu } from '@varia/ui/controls/menu.tsx';
import { Archive, ArchiveRestore, Eraser, Merge, Palette } from 'lucide-react';
import { useState } from 'react';
import { write } from '../../platform/data/server-data.ts';
import { ActionDialog } from '../../platform/form/action-dialog.tsx';
import { part, set, useField, withDefault, type Field } from '../../platform/form/field.ts';
import { ChoiceInput, TextInput } from '../../platform/form/inputs.tsx';
import { TranslatedNameInput, useOtherLanguages } from '../../platform/form/name-input.tsx';
import { RowsInput } from '../../platform/form/rows-input.tsx';
import type { RecordForm } from '../../platform/form/use-record-form.ts';
import { entryListScreen } from '../../platform/records/entry-list-screen.tsx';
import styles from './variation-type.module.css';

type Form = RecordForm<RowOf<typeof variationTypes>, DraftOf<typeof variationTypes>>;
type Value = DraftOf<typeof variationTypes>['values'][number];

function MergeValueDialog({
  form,
  id,
  name,
  onClose,
}: {
  form: Form;
  id: number;
  name: string;
  onClose: () => void;
}) {
  const into = useField<number | null>(null);
  const intoId = into.value;
  const others = form.record?.values.filter((value) => value.id !== id) ?? [];
  const merge =
    intoId === null ? undefined : async () => form.adopt(await write(mergeVariationValue, { id, intoId }));
  return (
    <ActionDialog
      title={t('Merge “{name}”', { name })}
      message={t(
        'Its variations get the other value at once and keep their SKUs, and this value is deleted.',
      )}
      okLabel={t('Merge')}
      act={merge}
      onClose={onClose}
    >
      <ChoiceInput
        label={t('Merge into')}
        field={into}
        choices={others.map((value) => [value.id, value.name])}
      />
    </ActionDialog>
  );
}

function ValueFields({ form, field, place }: { form: Form; field: Field<Value>; place: number }) {
  const { id, name, swatch, status } = field.value;
  const [isMerging, setMerging] = useState(false);
  const isArchived = status === 'archived';
  return (
    <>
      <input
        type="color"
        data-width="fit"
        className={styles.swatch}
        data-empty={!swatch}
        aria-label={t('Swatch {place}', { place })}
        title={t('Swatch')}
        value={swatch ?? '#ffffff'}
        onChange={({ target }) => set(part(field, 'swatch'), target.value)}
      />
      <TextInput
        label={t('Value {place}', { place })}
        isLabelHidden
        placeholder={t('Name')}
        field={part(field, 'name')}
      />
      {useOtherLanguages().map((language) => (
        <TextInput
          key={language.id}
          label={t('Value {place} in {name}', { place, name: language.name })}
          isLabelHidden
          placeholder={t('In {name}', { name: language.name })}
          field={part(withDefault(part(field, 'translations'), {}), String(language.id))}
        />
      ))}
      <div data-width="small">
        <TextInput
          label={t('Code {place}', { place })}
          isLabelHidden
          placeholder={name ? valueCodeOf(name) : t('Code')}
          field={part(field, 'code')}
        />
      </div>
      <div data-width="fit">
        {isArchived && <Badge>{t('Archived')}</Badge>}
        <Menu
          label={name ? t('Actions for {name}', { name }) : t('Actions for row {place}', { place })}
          items={[
            Boolean(swatch) && {
              label: t('No swatch'),
              icon: Eraser,
              onSelect: () => set(part(field, 'swatch'), null),
            },
            Boolean(id) && { label: t('Merge into…'), icon: Merge, onSelect: () => setMerging(true) },
            {
              label: isArchived ? t('Restore') : t('Archive'),
              icon: isArchived ? ArchiveRestore : Archive,
              onSelect: () => set(part(field, 'status'), isArchived ? 'active' : 'archived'),
            },
          ]}
        />
      </div>
      {isMerging && id && <MergeValueDialog {...{ form, id, name }} onClose={() => setMerging(false)} />}
    </>
  );
}

export const VariationTypeScreen = entryListScreen({
  resource: variationTypes,
  icon: Palette,
  purpose: t('The ways in which products vary, such as finish or size, each with its values.'),
  filter: 'variationType',
  dialogSize: 'huge',
  mergeNote: t('Values of the same name become one.'),
  columns: [
    {
      title: t('Values'),
      width: '60%',
      hiddenWhen: 'narrow',
      cell: ({ values }) =>
        values.slice(0, 20).map(({ id, name, swatch }) => (
          <span key={id} className={styles.value}>
            <Swatch colour={swatch} /> {name}
          </span>
        )),
    },
  ],
  form: ({ form }) => (
    <>
      <TranslatedNameInput field={form.root} />
      <RowsInput
        label={t('Values, each with its swatch and its code for SKUs')}
        isOrdered
        field={part(form.root, 'values')}
        nameOf={({ name }) => name}
        add={{ label: t('Add a value'), blank: () => ({ name: '' }) }}
      >
        {(field, place) => <ValueFields {...{ form, field, place }} />}
      </RowsInput>
    </>
  ),
});
