import { attributeKindName } from '@varia/core/catalogue/attributes.ts';
import type { templates } from '@varia/core/contract/lookups.ts';
import type { DraftOf } from '@varia/core/platform/api/resource.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { newKey } from '@varia/core/platform/validation/row-ids.ts';
import { part, withDefault, type Field } from '../../platform/form/field.ts';
import { ChoiceInput, FlagInput, TextInput } from '../../platform/form/inputs.tsx';
import { RowsInput } from '../../platform/form/rows-input.tsx';

type Attribute = DraftOf<typeof templates>['attributes'][number];

const kinds = (['text', 'number', 'choice', 'choices', 'yesNo', 'date'] as const).map(
  (kind) => [kind, attributeKindName(kind)] as const,
);

function AttributeFields({ field, place }: { field: Field<Attribute>; place: number }) {
  const { kind } = field.value;
  return (
    <>
      <TextInput
        label={t('Attribute {place}', { place })}
        isLabelHidden
        placeholder={t('Name')}
        field={part(field, 'name')}
      />
      <div data-width="fit">
        <ChoiceInput
          label={t('Kind {place}', { place })}
          isLabelHidden
          field={part(field, 'kind')}
          choices={kinds}
        />
      </div>
      <div data-width="small">
        {kind === 'number' && (
          <TextInput
            label={t('Unit {place}', { place })}
            isLabelHidden
            placeholder={t('Unit')}
            field={part(field, 'unit')}
          />
        )}
      </div>
      <div data-width="fit">
        <FlagInput label={t('Required')} field={withDefault(part(field, 'isRequired'), false)} />
      </div>
      {kind.startsWith('choice') && (
        <div data-width="full" style={{ padding: '0 0 4px 24px' }}>
          <RowsInput
            label={t('Choices of attribute {place}', { place })}
            isLabelHidden
            isOrdered
            field={withDefault(part(field, 'choices'), [])}
            nameOf={({ name }) => name}
            add={{ label: t('Add a choice'), blank: () => ({ id: newKey(), name: '' }) }}
          >
            {(choice, number) => (
              <TextInput
                label={t('Choice {place}.{number}', { place, number })}
                isLabelHidden
                placeholder={t('Choice')}
                field={part(choice, 'name')}
              />
            )}
          </RowsInput>
        </div>
      )}
    </>
  );
}

/** The attributes for one category, or with null those for every product of the template. */
export function AttributeRows({
  field,
  categoryId,
}: {
  field: Field<Attribute[]>;
  categoryId: number | null;
}) {
  const blank = (): Attribute => ({ id: newKey(), name: '', kind: 'text', categoryId });
  return (
    <RowsInput
      label={t('Attributes')}
      isLabelHidden
      isOrdered
      field={field}
      nameOf={({ name }) => name}
      add={{ label: t('Add an attribute'), blank }}
      // Other categories' attributes show too if they have errors, so that the user sees why saving failed.
      isShown={(attribute, index) =>
        attribute.categoryId === categoryId ||
        Object.keys(field.errors).some((path) => path.startsWith(`${index}.`))
      }
    >
      {(row, place) => <AttributeFields field={row} place={place} />}
    </RowsInput>
  );
}
