import { previewBundle, type bundles } from '@varia/core/contract/bundles.ts';
import { NEW, paths } from '@varia/core/office/paths.ts';
import type { DraftOf } from '@varia/core/platform/api/resource.ts';
import { formatFigure, formatMoney, formatPart } from '@varia/core/platform/formats/numbers.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { validate } from '@varia/core/platform/validation/rules.ts';
import { listsAtom } from '@varia/picker/selection/picking.ts';
import { store } from '@varia/ui/app/store.ts';
import { Banner } from '@varia/ui/controls/banner.tsx';
import { useAnswer } from '@varia/ui/data/use-answer.ts';
import { useState } from 'react';
import { useParams } from 'wouter';
import { ImageInput } from '../../catalogue/images/image-input.tsx';
import { Figures } from '../../catalogue/packing/figures.tsx';
import { useBaseCurrency } from '../../platform/data/server-data.ts';
import { usePermissions } from '../../platform/data/use-may-call.ts';
import { part } from '../../platform/form/field.ts';
import { ChoiceInput, TextInput } from '../../platform/form/inputs.tsx';
import { Card, Columns, EditableIf, Note, Row } from '../../platform/form/layout.tsx';
import { NumberInput, PERCENT } from '../../platform/form/number-input.tsx';
import { CurrencyInput } from '../../platform/form/reference-input.tsx';
import { EntryPage } from '../../platform/records/entry-page.tsx';
import { bundleDescription } from '../documents/descriptions.tsx';
import { type BundleForm, flattened, partsOf, sharedCurrencyOf } from './bundle-parts.ts';
import { PartsPicker } from './parts-picker.tsx';

const pricings = [
  ['sum', t('The sum of its parts')],
  ['discount', t('The sum, less a discount')],
  ['fixed', t('A fixed price')],
] as const;

function RollUp({ draft }: { draft: DraftOf<typeof bundles> }) {
  const { seesCosts } = usePermissions();
  const base = useBaseCurrency();
  const currency = draft.currency || base;
  const checked = validate(previewBundle.input, { ...draft, currency });
  const figures = useAnswer(previewBundle, checked.valid ? checked.value : null, {
    keepsPrevious: true,
  }).data;
  if (!figures) return <Note>{draft.parts.length === 0 ? t('Tick its parts below.') : '…'}</Note>;
  const money = (amount: string | null) => (amount === null ? t('Unknown') : formatMoney(amount, currency));
  return (
    <>
      <Figures
        title={t('One bundle')}
        figures={[
          { name: t('Price'), value: money(figures.price), look: 'sum' },
          draft.pricing !== 'sum' && { name: t('Sum of its parts'), value: money(figures.sum) },
          seesCosts && { name: t('Cost'), value: money(figures.cost) },
          {
            name: t('Net weight'),
            value: figures.netWeightKg === null ? t('Unknown') : `${formatFigure(figures.netWeightKg, 2)} kg`,
          },
          { name: 'CBM', value: figures.cbm === null ? t('Unknown') : formatFigure(figures.cbm, 3) },
        ]}
      />
      {figures.problems.length > 0 && <Banner tone="caution">{figures.problems.join('. ')}.</Banner>}
    </>
  );
}

function BundleFields({ form: { root, record } }: { form: BundleForm }) {
  const { pricing, parts } = root.value;
  const { editsCatalogue, editsPrices } = usePermissions();
  const archived =
    record?.lines.filter(({ id, isGone }) => isGone && parts.some((each) => each.id === id)) ?? [];
  return (
    <>
      {archived.length > 0 && (
        <Banner tone="caution">
          {t('Archived or not active: {archived}. The bundle cannot be picked while it has such a part.', {
            archived: archived.map(({ sku }) => sku).join(', '),
          })}
        </Banner>
      )}
      <Columns
        aside={
          <Card title={t('Figures')}>
            <RollUp draft={root.value} />
          </Card>
        }
      >
        <Card title={t('Bundle')}>
          <EditableIf may={editsCatalogue}>
            <Row>
              <TextInput label={t('Name')} field={part(root, 'name')} />
              <TextInput label={t('Code')} field={part(root, 'code')} />
              <ImageInput label={t('Image')} field={part(root, 'imageId')} />
            </Row>
          </EditableIf>
          <EditableIf may={editsPrices}>
            <Row>
              <ChoiceInput label={t('Priced as')} field={part(root, 'pricing')} choices={pricings} />
              {pricing === 'discount' && (
                <NumberInput
                  label={t('Discount (%)')}
                  holds={PERCENT}
                  field={part(root, 'discountPercent')}
                />
              )}
              {pricing === 'fixed' && (
                <NumberInput
                  label={t('Fixed price')}
                  holds={{ currency: root.value.currency }}
                  field={part(root, 'fixedPrice')}
                />
              )}
              <CurrencyInput label={t('Currency')} field={part(root, 'currency')} />
            </Row>
          </EditableIf>
        </Card>
      </Columns>
    </>
  );
}

/** Other parts at a fixed or discounted price would be another price, so not every editor may change them. */
const PartsList = ({ bundle }: { bundle: BundleForm['record'] }) => (
  <div style={{ padding: '0 clamp(12px, 1.6vw, 24px) 24px' }}>
    <Card title={t('Parts')}>
      {bundle?.lines.map((line) => (
        <p key={line.id}>{formatPart(line)}</p>
      ))}
    </Card>
  </div>
);

function Editor({ id }: { id: string | undefined }) {
  const { editsCatalogue, editsPrices } = usePermissions();
  const [ticked] = useState(() => (id === NEW ? flattened(store.get(listsAtom).bundle) : []));
  return (
    <EntryPage
      description={bundleDescription}
      listPath={paths.bundles}
      id={id}
      start={{ parts: partsOf(ticked), ...sharedCurrencyOf(ticked) }}
      after={(form) =>
        editsCatalogue && (editsPrices || form.root.value.pricing === 'sum') ? (
          <PartsPicker form={form} ticked={ticked} />
        ) : (
          <PartsList bundle={form.record} />
        )
      }
    >
      {(form) => <BundleFields form={form} />}
    </EntryPage>
  );
}

export function BundleEditor() {
  const { bundleId } = useParams();
  return <Editor key={bundleId} id={bundleId} />;
}
