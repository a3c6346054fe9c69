import { suppliers } from '@varia/core/api/endpoints/lookups.ts';
import {
  cartonTypes,
  containerTypes,
  packingStyles,
  partialCosts,
} from '@varia/core/api/endpoints/packing.ts';
import type { DraftOf, RowOf } from '@varia/core/api/resource.ts';
import { formatMoney, formatNumber, formatSize } from '@varia/core/formats/numbers.ts';
import { paths } from '@varia/core/session/paths.ts';
import { costBases } from '@varia/core/trade/costs.ts';
import { Calculator, Container, Package, PackageOpen } from 'lucide-react';
import { Link, useParams } from 'wouter';
import { useEntries } from '../../platform/data/server-data.ts';
import { part } from '../../platform/form/field.ts';
import { ChoiceInput, NumberInput, TextInput } from '../../platform/form/inputs.tsx';
import { Card, Columns, Note, Row } from '../../platform/form/layout.tsx';
import { CurrencyInput, ReferenceInput, ReferencesInput } from '../../platform/form/reference-input.tsx';
import { DataTable } from '../../platform/lists/data-table.tsx';
import { Soft } from '../../platform/lists/list-page.tsx';
import type { ScreenDescription } from '../../platform/records/description.ts';
import { entryListScreen } from '../../platform/records/entry-list-screen.tsx';
import { EntryPage } from '../../platform/records/entry-page.tsx';
import { productsColumn } from '../../platform/records/list-parts.tsx';

export const CartonTypeScreen = entryListScreen({
  resource: cartonTypes,
  icon: Package,
  purpose: 'The boards that your cartons are made of, and what a square metre of each costs.',
  filter: 'cartonType',
  columns: [
    { title: 'Board', hiddenWhen: 'narrow', cell: ({ board }) => <Soft>{board}</Soft> },
    {
      title: 'Standard size',
      hiddenWhen: 'narrow',
      cell: ({ lengthCm, widthCm, heightCm }) => (
        <Soft>{lengthCm && widthCm && heightCm && formatSize({ lengthCm, widthCm, heightCm })}</Soft>
      ),
    },
    {
      title: 'Per m²',
      width: 120,
      isNumeric: true,
      cell: ({ pricePerM2, currency }) => formatMoney(pricePerM2, currency),
    },
  ],
  form: ({ form: { root } }) => (
    <>
      <Row>
        <TextInput label="Name" field={part(root, 'name')} />
        <TextInput label="Board" placeholder="5-ply, BC flute" field={part(root, 'board')} />
      </Row>
      <Row>
        <NumberInput label="Price per m²" field={part(root, 'pricePerM2')} />
        <CurrencyInput label="Currency" field={part(root, 'currency')} />
      </Row>
      <Row>
        <NumberInput label="Allowance a (cm)" field={part(root, 'lengthAllowanceCm')} />
        <NumberInput label="Allowance b (cm)" field={part(root, 'heightAllowanceCm')} />
      </Row>
      <Note>
        A carton takes 2 × (L + W + a) × (W + H + b) of board. If it comes in one size, give that too:
      </Note>
      <Row isTight>
        <NumberInput label="Length (cm)" field={part(root, 'lengthCm')} />
        <NumberInput label="Width (cm)" field={part(root, 'widthCm')} />
        <NumberInput label="Height (cm)" field={part(root, 'heightCm')} />
        <NumberInput label="Tare (kg)" field={part(root, 'tareKg')} />
      </Row>
    </>
  ),
});

const rateOf = ({ basis, rate, currency }: RowOf<typeof partialCosts>) =>
  `${basis === 'percent' ? rate : formatMoney(rate, currency)} ${costBases[basis]}`;

const partialCost: ScreenDescription<DraftOf<typeof partialCosts>, RowOf<typeof partialCosts>> & {
  form: string;
} = {
  resource: partialCosts,
  icon: Calculator,
  purpose: 'What packing costs besides the carton, such as foam, corner guards, labour or a label.',
  form: paths.partialCostDetail,
  columns: [
    { title: 'Rate', cell: rateOf },
    {
      title: 'Used in',
      hiddenWhen: 'narrow',
      cell: ({ styles }) => <Soft>{styles.map(({ name }) => name).join(', ')}</Soft>,
    },
  ],
};

export const PartialCostList = entryListScreen(partialCost);

const bases = (['piece', 'carton', 'board', 'cbm', 'kg', 'percent'] as const).map(
  (basis) => [basis, costBases[basis]] as const,
);

export function PartialCostDetail() {
  return (
    <EntryPage description={partialCost} listPath={paths.partialCosts} id={useParams().partialCostId}>
      {({ root, record }) => (
        <Columns
          aside={
            <Card title="Where it is used">
              {record?.styles.length ? (
                <DataTable
                  label="Packing styles"
                  rows={record.styles}
                  columns={[
                    { title: 'Packing style', cell: ({ name }) => name },
                    { ...productsColumn('packingStyle'), sort: undefined },
                  ]}
                />
              ) : (
                <Note>
                  It counts once it is part of a <Link href={paths.packingStyles}>packing style</Link>.
                </Note>
              )}
            </Card>
          }
        >
          <Card title="Partial cost">
            <TextInput label="Name" field={part(root, 'name')} />
            <Row>
              <NumberInput label="Rate" field={part(root, 'rate')} />
              {root.value.basis !== 'percent' && (
                <CurrencyInput label="Currency" field={part(root, 'currency')} />
              )}
              <ChoiceInput label="Basis" field={part(root, 'basis')} choices={bases} />
            </Row>
            <ReferenceInput
              label="Supplier"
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
  purpose: 'The ways in which you pack, such as assembled or knock-down, each with its partial costs.',
  filter: 'packingStyle',
  columns: [
    {
      title: 'Partial costs',
      width: '55%',
      hiddenWhen: 'narrow',
      cell: ({ partialCostIds }) => <CostNames ids={partialCostIds} />,
    },
  ],
  form: ({ form: { root } }) => (
    <>
      <TextInput label="Name" field={part(root, 'name')} />
      <ReferencesInput label="Partial costs" resource={partialCosts} field={part(root, 'partialCostIds')} />
      <div>
        <CostRates ids={root.value.partialCostIds} />
      </div>
    </>
  ),
});

export const ContainerTypeScreen = entryListScreen({
  resource: containerTypes,
  icon: Container,
  purpose: 'The containers that a packing list is measured against.',
  columns: [
    {
      title: 'Inside, mm',
      isNumeric: true,
      hiddenWhen: 'narrow',
      cell: ({ lengthMm, widthMm, heightMm }) => `${lengthMm} × ${widthMm} × ${heightMm}`,
    },
    {
      title: 'Door, mm',
      isNumeric: true,
      hiddenWhen: 'narrow',
      cell: ({ doorWidthMm, doorHeightMm }) => `${doorWidthMm} × ${doorHeightMm}`,
    },
    { title: 'Payload', isNumeric: true, cell: ({ payloadKg }) => `${formatNumber(payloadKg)} kg` },
    { title: 'Loadable', isNumeric: true, cell: ({ loadableCbm }) => `${loadableCbm} CBM` },
  ],
  form: ({ form: { root } }) => (
    <>
      <TextInput label="Name" field={part(root, 'name')} />
      <Row>
        <NumberInput label="Inside length (mm)" field={part(root, 'lengthMm')} />
        <NumberInput label="Inside width (mm)" field={part(root, 'widthMm')} />
        <NumberInput label="Inside height (mm)" field={part(root, 'heightMm')} />
      </Row>
      <Row>
        <NumberInput label="Door width (mm)" field={part(root, 'doorWidthMm')} />
        <NumberInput label="Door height (mm)" field={part(root, 'doorHeightMm')} />
      </Row>
      <Row>
        <NumberInput
          label="Payload (kg)"
          hint="Road limits may allow less."
          field={part(root, 'payloadKg')}
        />
        <NumberInput
          label="Loadable (CBM)"
          hint="What goes in in practice"
          field={part(root, 'loadableCbm')}
        />{' '}
        <NumberInput
          label="Clearance (mm)"
          hint="A load plan takes it off each inner size."
          field={part(root, 'clearanceMm')}
        />
      </Row>
    </>
  ),
});
