import { blankDesign, catalogues, DesignSchema } from '@varia/core/contract/catalogues.ts';
import { paths } from '@varia/core/office/paths.ts';
import { formatMoment } from '@varia/core/platform/formats/dates.ts';
import { t, tAs } from '@varia/core/platform/i18n/translate.ts';
import { validate } from '@varia/core/platform/validation/rules.ts';
import { RadioGroup } from '@varia/ui/controls/radio-group.tsx';
import { useAnswer } from '@varia/ui/data/use-answer.ts';
import { Copy } from 'lucide-react';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { useLocation } from 'wouter';
import { keepContents, keptContents, type Contents } from '../../catalogue/products/start-catalogue.ts';
import { remember } from '../../platform/data/server-data.ts';
import { part, set, type Field } from '../../platform/form/field.ts';
import { TextInput } from '../../platform/form/inputs.tsx';
import { Card, Stack } from '../../platform/form/layout.tsx';
import { RecordPage } from '../../platform/form/record-frame.tsx';
import { idInput, Loaded } from '../../platform/lists/loaded.tsx';
import { navigate, useQueryString } from '../../platform/navigation/location.ts';
import { EntryMenu } from '../../platform/records/entry-menu.tsx';
import { useEntryForm } from '../../platform/records/use-entry-form.ts';
import styles from './catalogues.module.css';
import { DownloadCatalogue } from './download-catalogue.tsx';
import { BuyerCard, LookCard, type Draft } from './option-cards.tsx';
import { Preview } from './preview.tsx';
import { ProductsCard } from './products-card.tsx';
import { addressOf, duplicate, templateNames, type Catalogue } from './saved.ts';

/** The form and the address both name the template, and whichever changes takes the other along. */
function useTemplateInAddress(template: Field<1 | 2>, inAddress: 1 | 2, id: number | undefined) {
  const seen = useRef(inAddress);
  const follow = useEffectEvent(() => {
    if (seen.current !== inAddress) set(template, inAddress);
    else if (template.value !== inAddress)
      navigate(addressOf(template.value, id), { replace: true, isForced: true });
    seen.current = inAddress;
  });
  // oxlint-disable-next-line react/exhaustive-effect-dependencies -- a change of either is the event
  useEffect(() => follow(), [template.value, inAddress]);
}

function Editor({ record }: { record: Catalogue | null }) {
  const inAddress = useLocation()[0].includes('template-2') ? 2 : 1;
  const [start] = useState<Partial<Draft>>(() => ({
    name: t('Catalogue {date}', { date: formatMoment(Date.now()) }),
    template: inAddress,
    ...keptContents(),
  }));
  const form = useEntryForm<Draft, Catalogue>(
    { resource: catalogues },
    record,
    (saved, wasNew) =>
      wasNew &&
      navigate(addressOf(saved.template, remember(catalogues.get, { id: saved.id }, saved).id), {
        replace: true,
        isForced: true,
      }),
    start,
  );
  const { root } = form;
  const template = part(root, 'template');
  useTemplateInAddress(template, inAddress, record?.id);
  const { productIds, leftOutIds } = root.value;
  useEffect(() => {
    if (form.isNew) keepContents({ productIds, leftOutIds });
    // oxlint-disable-next-line react/exhaustive-effect-dependencies -- another address starts without them
  }, [form.isNew, productIds, leftOutIds, inAddress]);

  // While a field is half typed, the preview stays at what was last whole.
  const checked = validate(DesignSchema, root.value);
  const [whole, setWhole] = useState({ draft: {}, design: blankDesign });
  if (checked.valid && whole.draft !== root.value) setWhole({ draft: root.value, design: checked.value });
  const fields = checked.valid ? root : { ...root, errors: { ...checked.errors, ...root.errors } };
  const contents: Field<Contents> = {
    ...fields,
    update: (change) => root.update((draft) => ({ ...draft, ...change(draft) })),
  };

  const actions = (
    <>
      <DownloadCatalogue
        name={root.value.name.trim() || t('Catalogue')}
        disabled={!checked.valid || root.value.productIds.length === 0}
        design={whole.design}
      />
      {record && (
        <EntryMenu
          description={{ resource: catalogues }}
          entry={record}
          look="plain"
          first={[{ label: t('Duplicate'), icon: Copy, onSelect: () => duplicate(record) }]}
          onGone={() => navigate(paths.catalogues, { isForced: true })}
        />
      )}
    </>
  );
  return (
    <RecordPage
      form={form}
      title={record?.name ?? t('New catalogue')}
      back={{ label: t('Back to catalogues'), href: paths.catalogues }}
      within={`/catalog-builder?${record ? `id=${record.id}` : ''}`}
      actions={actions}
    >
      <div className={styles.builder}>
        <Stack>
          <Card title={t('Template')}>
            <RadioGroup
              label={t('Template')}
              look="segments"
              choices={([1, 2] as const).map((number) => ({
                value: String(number),
                label: templateNames[number],
              }))}
              value={String(template.value)}
              onChange={(number) => set(template, number === '2' ? 2 : 1)}
            />
          </Card>
          <ProductsCard field={contents} design={whole.design} />
          <BuyerCard root={fields} record={record} />
          <LookCard root={fields} />
          <Card title={tAs('heading', 'Saving')}>
            <TextInput
              label={t('Save as')}
              hint={t('The name in your list, and of the file. It is not printed.')}
              field={part(fields, 'name')}
            />
          </Card>
        </Stack>
        <Preview
          design={whole.design}
          problem={checked.valid ? undefined : Object.values(checked.errors)[0]}
        />
      </div>
    </RecordPage>
  );
}

export function CatalogueBuilder() {
  const id = new URLSearchParams(useQueryString()).get('id');
  const query = useAnswer(catalogues.get, idInput(id ?? undefined));
  if (id === null) return <Editor record={null} />;
  return (
    <Loaded
      failure={t('The catalogue could not be loaded')}
      missing={t('There is no such catalogue. It may have been deleted.')}
      query={query}
    >
      {(record) => <Editor key={record.id} record={record} />}
    </Loaded>
  );
}
