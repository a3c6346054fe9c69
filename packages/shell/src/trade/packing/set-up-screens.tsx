import { costBases } from '@varia/core/catalogue/costs/costs.ts';
import { suppliers } from '@varia/core/contract/lookups.ts';
import { cartonTypes, containerTypes, packingStyles, partialCosts } from '@varia/core/contract/packing.ts';
import { paths } from '@varia/core/office/paths.ts';
import type { DraftOf, RowOf } from '@varia/core/platform/api/resource.ts';
import { formatMoney, formatNumber, formatSize } from '@varia/core/platform/formats/numbers.ts';
import { t, tAs } from '@varia/core/platform/i18n/translate.ts';
import { rich } from '@varia/ui/languages/rich.ts';
import { Calculator, Container, Package, PackageOpen } from 'lucide-react';
import { Link, useParams } from 'wouter';
import { useEntries } from '../../platform/data/server-data.ts';
import { part } from '../../platform/form/field.ts';
import { ChoiceInput, TextInput } from '../../platform/form/inputs.tsx';
import { Card, Columns, Note, Row } from '../../platform/form/layout.tsx';
import {
  CENTIMETRES,
  KILOGRAMS,
  MILLIMETRES,
  NumberInput,
  WHOLE,
} from '../../platform/form/number-input.tsx';
import { CurrencyInput, ReferenceInput, ReferencesInput } from '../../platform/form/reference-input.tsx';
import { money, sides, withUnit } from '../../platform/form/usual-groups.ts';
import { DataTable } from '../../platform/lists/data-table.tsx';
import { Soft } from '../../platform/lists/list-page.tsx';
import type { ScreenDescription } from '../../platform/records/description.ts';
import { entryListScreen } from '../../platform/records/entry-list-screen.tsx';
import { EntryPage } from '../../platform/records/entry-page.tsx';
import { productsColumn } from '../../platform/records/list-parts.tsx';

export const CartonTypeScreen = entryListScreen({
  resource: cartonTypes,
  icon: Package,
  purpose: t('The boards that your cartons are made of, and what a square metre of each costs.'),
  filter: 'cartonType',
  mergeRules: { together: [money('pricePerM2', 'currency'), sides('cm', 'lengthCm', 'widthCm', 'heightCm')] },
  columns: [
    { title: t('Board'), hiddenWhen: 'narrow', cell: ({ board }) => <Soft>{board}</Soft> },
    {
      title: t('Standard size'),
      hiddenWhen: 'narrow',
      cell: ({ lengthCm, widthCm, heightCm }) => (
        <Soft>{lengthCm && widthCm && heightCm && formatSize({ lengthCm, widthCm, heightCm })}</Soft>
      ),
    },
    {
      title: t('Per m²'),
      width: 120,
      isNumeric: true,
      cell: ({ pricePerM2, currency }) => formatMoney(pricePerM2, currency),
    },
  ],
  form: ({ form: { root } }) => (
    <>
      <Row>
        <TextInput label={t('Name')} field={part(root, 'name')} />
        <TextInput label={t('Board')} placeholder={t('5-ply, BC flute')} field={part(root, 'board')} />
      </Row>
      <Row>
        <NumberInput
          label={t('Price per m²')}
          holds={{ currency: root.value.currency }}
          field={part(root, 'pricePerM2')}
        />
        <CurrencyInput label={t('Currency')} field={part(root, 'currency')} />
      </Row>
      <Row>
        <NumberInput
          label={t('Allowance a (cm)')}
          holds={CENTIMETRES}
          field={part(root, 'lengthAllowanceCm')}
        />
        <NumberInput
          label={t('Allowance b (cm)')}
          holds={CENTIMETRES}
          field={part(root, 'heightAllowanceCm')}
        />
      </Row>
      <Note>
        {t('A carton takes 2 × (L + W + a) × (W + H + b) of board. If it comes in one size, give that too:')}
      </Note>
      <Row isTight>
        <NumberInput label={t('Length (cm)')} holds={CENTIMETRES} field={part(root, 'lengthCm')} />
        <NumberInput label={t('Width (cm)')} holds={CENTIMETRES} field={part(root, 'widthCm')} />
        <NumberInput label={t('Height (cm)')} holds={CENTIMETRES} field={part(root, 'heightCm')} />
        <NumberInput label={t('Tare (kg)')} holds={KILOGRAMS} field={part(root, 'tareKg')} />
      </Row>
    </>
  ),
});

const rateOf = ({ basis, rate, currency }: RowOf<typeof partialCosts>) =>
  `${basis === 'percent' ? formatNumber(rate) : formatMoney(rate, currency)} ${t(costBases[basis])}`;

const partialCost: ScreenDescription<DraftOf<typeof partialCosts>, RowOf<typeof partialCosts>> & {
  form: string;
} = {
  resource: partialCosts,
  icon: Calculator,
  purpose: t('What packing costs besides the carton, such as foam, corner guards, labour or a label.'),
  form: paths.partialCostDetail,
  mergeRules: {
    together: [
      {
        fields: ['rate', 'currency', 'basis'],
        describe: ({ rate, currency, basis }) =>
          `${withUnit(rate, basis === 'percent' ? '' : currency)} ${t(costBases[basis])}`,
      },
    ],
  },
  columns: [
    { title: tAs('cost', 'Rate'), wraps: true, cell: rateOf },
    {
      title: t('Used in'),
      hiddenWhen: 'narrow',
      cell: ({ styles }) => <Soft>{styles.map(({ name }) => name).join(', ')}</Soft>,
    },
  ],
};

export const PartialCostList = entryListScreen(partialCost);

const bases = (['piece', 'carton', 'board', 'cbm', 'kg', 'percent'] as const).map(
  (basis) => [basis, t(costBases[basis])] as const,
);

export function PartialCostDetail() {
  return (
    <EntryPage description={partialCost} listPath={paths.partialCosts} id={useParams().partialCostId}>
      {({ root, record }) => (
        <Columns
          aside={
            <Card title={t('Where it is used')}>
              {record?.styles.length ? (
                <DataTable
                  label={t('Packing styles')}
                  rows={record.styles}
                  columns={[
                    { title: t('Packing style'), cell: ({ name }) => name },
                    { ...productsColumn('packingStyle'), sort: undefined },
                  ]}
                />
              ) : (
                <Note>
                  {rich('It counts once it is part of a {link}.', {
                    link: <Link href={paths.packingStyles}>{t('packing style')}</Link>,
                  })}
                </Note>
              )}
            </Card>
          }
        >
          <Card title={t('Partial cost')}>
            <TextInput label={t('Name')} field={part(root, 'name')} />
            <Row>
              <NumberInput
                label={tAs('cost', 'Rate')}
                holds={root.value.basis === 'percent' ? { unit: '%' } : { currency: root.value.currency }}
                field={part(root, 'rate')}
              />
              {root.value.basis !== 'percent' && (
                <CurrencyInput label={t('Currency')} field={part(root, 'currency')} />
              )}
              <ChoiceInput label={t('Basis')} field={part(root, 'basis')} choices={bases} />
            </Row>
            <ReferenceInput
              label={t('Supplier')}
              canCreate
              resource={suppliers}
              field={part(root, 'supplierId')}
            />
          </Card>
        </Columns>
      )}
    </EntryPage>
  );
}

const CostNames = ({ ids }: { ids: number[] }) => (
  <Soft>
    {useEntries(partialCosts, ids)
      .map(({ name }) => name)
      .join(', ')}
  </Soft>
);

function CostRates({ ids }: { ids: number[] }) {
  return useEntries(partialCosts, ids).map((cost) => (
    <Note key={cost.id}>
      {cost.name}: {rateOf(cost)}
    </Note>
  ));
}

export const PackingStyleScreen = entryListScreen({
  resource: packingStyles,
  icon: PackageOpen,
  purpose: t('The ways in which you pack, such as assembled or knock-down, each with its partial costs.'),
  filter: 'packingStyle',
  columns: [
    {
      title: t('Partial costs'),
      width: '55%',
      hiddenWhen: 'narrow',
      cell: ({ partialCostIds }) => <CostNames ids={partialCostIds} />,
    },
  ],
  form: ({ form: { root } }) => (
    <>
      <TextInput label={t('Name')} field={part(root, 'name')} />
      <ReferencesInput
        label={t('Partial costs')}
        resource={partialCosts}
        field={part(root, 'partialCostIds')}
      />
      <div>
        <CostRates ids={root.value.partialCostIds} />
      </div>
    </>
  ),
});

export const ContainerTypeScreen = entryListScreen({
  resource: containerTypes,
  icon: Container,
  purpose: t('The containers that a packing list is measured against.'),
  mergeRules: {
    together: [sides('mm', 'lengthMm', 'widthMm', 'heightMm'), sides('mm', 'doorWidthMm', 'doorHeightMm')],
  },
  columns: [
    {
      title: t('Inside, mm'),
      isNumeric: true,
      hiddenWhen: 'narrow',
      cell: ({ lengthMm, widthMm, heightMm }) => `${lengthMm} × ${widthMm} × ${heightMm}`,
    },
    {
      title: t('Door, mm'),
      isNumeric: true,
      hiddenWhen: 'narrow',
      cell: ({ doorWidthMm, doorHeightMm }) => `${doorWidthMm} × ${doorHeightMm}`,
    },
    { title: t('Payload'), isNumeric: true, cell: ({ payloadKg }) => `${formatNumber(payloadKg)} kg` },
    { title: t('Loadable'), isNumeric: true, cell: ({ loadableCbm }) => `${formatNumber(loadableCbm)} CBM` },
  ],
  form: ({ form: { root } }) => (
    <>
      <TextInput label={t('Name')} field={part(root, 'name')} />
      <Row>
        <NumberInput label={t('Inside length (mm)')} holds={MILLIMETRES} field={part(root, 'lengthMm')} />
        <NumberInput label={t('Inside width (mm)')} holds={MILLIMETRES} field={part(root, 'widthMm')} />
        <NumberInput label={t('Inside height (mm)')} holds={MILLIMETRES} field={part(root, 'heightMm')} />
      </Row>
      <Row>
        <NumberInput label={t('Door width (mm)')} holds={MILLIMETRES} field={part(root, 'doorWidthMm')} />
        <NumberInput label={t('Door height (mm)')} holds={MILLIMETRES} field={part(root, 'doorHeightMm')} />
      </Row>
      <Row>
        <NumberInput
          label={t('Payload (kg)')}
          hint={t('Road limits may allow less.')}
          holds={WHOLE}
          field={part(root, 'payloadKg')}
        />
        <NumberInput
          label={t('Loadable (CBM)')}
          hint={t('What goes in in practice')}
          holds={{ unit: 'CBM', max: 1000 }}
          field={part(root, 'loadableCbm')}
        />{' '}
        <NumberInput
          label={t('Clearance (mm)')}
          hint={t('A load plan takes it off each inner size.')}
          holds={MILLIMETRES}
          field={part(root, 'clearanceMm')}
        />
      </Row>
    </>
  ),
});
