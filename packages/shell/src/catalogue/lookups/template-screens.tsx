import { attributeKindName } from '@varia/core/catalogue/attributes.ts';
import { categories, templates, variationTypes } from '@varia/core/contract/lookups.ts';
import { NEW, paths, pathTo } from '@varia/core/office/paths.ts';
import type { DraftOf, RowOf } from '@varia/core/platform/api/resource.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { useAnswer } from '@varia/ui/data/use-answer.ts';
import { LayoutTemplate } from 'lucide-react';
import { Link, useParams } from 'wouter';
import { useEntries } from '../../platform/data/server-data.ts';
import { part, type Field } from '../../platform/form/field.ts';
import { TextInput } from '../../platform/form/inputs.tsx';
import { Card, Columns, Note } from '../../platform/form/layout.tsx';
import { pathOf, ReferenceInput, ReferencesInput } from '../../platform/form/reference-input.tsx';
import { Soft } from '../../platform/lists/list-page.tsx';
import { idInput, Loaded } from '../../platform/lists/loaded.tsx';
import { navigate } from '../../platform/navigation/location.ts';
import type { ScreenDescription } from '../../platform/records/description.ts';
import { entryListScreen } from '../../platform/records/entry-list-screen.tsx';
import { EntryPage } from '../../platform/records/entry-page.tsx';
import { AttributeRows } from './attribute-rows.tsx';

type Draft = DraftOf<typeof templates>;

const description: ScreenDescription<Draft, RowOf<typeof templates>> & { form: string } = {
  resource: templates,
  icon: LayoutTemplate,
  purpose: t(
    'The attributes that a kind of product has, such as seat height, and the ways in which it usually varies.',
  ),
  filter: 'template',
  mergeRules: { within: { attributes: { together: [{ fields: ['kind', 'unit'] }] } } },
  form: paths.templateDetail,
  mergeNote: t('Values go to attributes of the same name. You are asked before any is dropped.'),
  columns: [
    {
      title: t('Attributes'),
      width: '55%',
      hiddenWhen: 'narrow',
      cell: ({ attributes }) => <Soft>{attributes.map(({ name }) => name).join(', ')}</Soft>,
    },
  ],
};

export const TemplateList = entryListScreen(description);

function Scopes({
  id,
  attributes,
  current,
}: {
  id: string;
  attributes: Draft['attributes'];
  current: number | null;
}) {
  const ids = [
    ...new Set(
      [...attributes.map(({ categoryId }) => categoryId), current].flatMap((categoryId) => categoryId ?? []),
    ),
  ];
  const scopes = [
    { id: null, label: t('Every product') },
    ...useEntries(categories, ids).map((category) => ({ id: category.id, label: pathOf(category) })),
  ];
  const open = (categoryId: number | null) =>
    categoryId === null ? pathTo(paths.templateDetail, id) : pathTo(paths.templateCategory, id, categoryId);
  const chooser: Field<number | null> = {
    value: null,
    errors: {},
    update: (change) => navigate(open(change(null))),
  };
  return (
    <Card title={t('By category')}>
      <ul>
        {scopes.map((scope) => (
          <li key={scope.id} style={{ padding: '2px 0' }}>
            {scope.id === current ? (
              <strong aria-current="page">{scope.label}</strong>
            ) : (
              <Link href={open(scope.id)}>{scope.label}</Link>
            )}{' '}
            <Soft>
              {t('{count, plural, one {# attribute} other {# attributes}}', {
                count: attributes.filter(({ categoryId }) => categoryId === scope.id).length,
              })}
            </Soft>
          </li>
        ))}
      </ul>
      <ReferenceInput
        label={t('Add attributes for a category')}
        hint={t('Its subcategories inherit them.')}
        resource={categories}
        field={chooser}
      />
    </Card>
  );
}

function CategoryAttributes({
  field,
  category,
}: {
  field: Field<Draft['attributes']>;
  category: RowOf<typeof categories>;
}) {
  const sources = [{ id: null, name: t('the template') }, ...category.ancestors];
  const inherited = sources.flatMap((source) =>
    field.value
      .filter(({ categoryId }) => categoryId === source.id)
      .map((attribute) => ({ ...attribute, source: source.name })),
  );
  return (
    <>
      <Card title={t('Attributes for {path}', { path: pathOf(category) })}>
        <AttributeRows field={field} categoryId={category.id} />
      </Card>
      <Card title={t('Inherited')}>
        {inherited.length === 0 && <Note>{t('Nothing from the template or the categories above.')}</Note>}
        <ul>
          {inherited.map(({ id, name, kind, isRequired, source }) => (
            <li key={id}>
              {name}{' '}
              <Soft>
                {isRequired
                  ? t('{kind}, required, from {source}', { kind: attributeKindName(kind), source })
                  : t('{kind}, from {source}', { kind: attributeKindName(kind), source })}
              </Soft>
            </li>
          ))}
        </ul>
      </Card>
    </>
  );
}

export function TemplateDetail() {
  const { productTemplateId: id = NEW, categoryId } = useParams();
  const category = useAnswer(categories.get, idInput(categoryId));
  return (
    <EntryPage description={description} listPath={paths.templates} id={id}>
      {({ root }) => (
        <Columns
          aside={<Scopes id={id} attributes={root.value.attributes} current={category.data?.id ?? null} />}
        >
          <Card title={t('Template')}>
            <TextInput label={t('Name')} field={part(root, 'name')} />
            <ReferencesInput
              label={t('Usual variation types')}
              hint={t('The generator starts with these.')}
              resource={variationTypes}
              field={part(root, 'typeIds')}
            />
          </Card>
          {categoryId === undefined ? (
            <Card title={t('Attributes')}>
              <Note>
                {t('A product without a required attribute can be saved, and counts as incomplete.')}
              </Note>
              <AttributeRows field={part(root, 'attributes')} categoryId={null} />
            </Card>
          ) : (
            <Loaded
              failure={t('The category could not be loaded')}
              missing={t('There is no such category. It may have been deleted.')}
              query={category}
            >
              {(loaded) => <CategoryAttributes field={part(root, 'attributes')} category={loaded} />}
            </Loaded>
          )}
        </Columns>
      )}
    </EntryPage>
  );
}
