import { exportPriceList, exportProducts } from '@varia/core/api/endpoints/exports.ts';
import { customers } from '@varia/core/api/endpoints/lookups.ts';
import type { ProductSelection } from '@varia/core/api/endpoints/products.ts';
import { today } from '@varia/core/formats/dates.ts';
import { RadioGroup } from '@varia/ui/controls/radio-group.tsx';
import { useState } from 'react';
import { download } from '../../platform/data/download.ts';
import { cancel, JobProgress, useJob } from '../../platform/data/job.tsx';
import { useEntries } from '../../platform/data/server-data.ts';
import { ActionDialog } from '../../platform/form/action-dialog.tsx';
import { DateInput } from '../../platform/form/date-input.tsx';
import { part, useField } from '../../platform/form/field.ts';
import { ChoiceInput, TextInput } from '../../platform/form/inputs.tsx';
import { Note, Row } from '../../platform/form/layout.tsx';
import { ReferenceInput } from '../../platform/form/reference-input.tsx';

const kinds = [
  { value: 'xlsx', label: 'Excel' },
  { value: 'csv', label: 'CSV' },
  { value: 'prices', label: 'Price list' },
] as const;

const TRADE_TERMS = ['EXW', 'FCA', 'FAS', 'FOB', 'CFR', 'CIF', 'CPT', 'CIP', 'DAP', 'DPU', 'DDP'];

interface ExportDialogProps {
  /** How to say which products: `12 selected products`. */
  what: string;
  selection: ProductSelection;
  onClose: () => void;
}

export function ExportDialog({ what, selection, onClose }: ExportDialogProps) {
  const [kind, setKind] = useState<(typeof kinds)[number]['value']>('xlsx');
  const terms = useField({ customerId: null as number | null, tradeTerm: '', port: '', validUntil: '' });
  const [customer] = useEntries(customers, terms.value.customerId === null ? [] : [terms.value.customerId]);
  const job = useJob();

  async function save() {
    const isSaved = await job.run((jobId) =>
      kind === 'prices'
        ? download(
            exportPriceList,
            { ...selection, ...terms.value, jobId },
            `${['Price list', customer?.name, today()].filter(Boolean).join(' ')}.xlsx`,
          )
        : download(exportProducts, { ...selection, format: kind, jobId }, `Products ${today()}.${kind}`),
    );
    return isSaved || null;
  }

  return (
    <ActionDialog
      title={`Export ${what}`}
      okLabel="Download"
      act={save}
      onClose={() => (job.id && cancel(job.id), onClose())}
    >
      <RadioGroup label="Kind of file" look="segments" choices={kinds} value={kind} onChange={setKind} />
      {kind === 'prices' ? (
        <>
          <Note>
            For a buyer: a photograph, packing and their own price on each row, in their currency and
            language. It holds no costs, drafts or other customers’ exclusives.
          </Note>
          <ReferenceInput
            label="Customer"
            placeholder="Anyone, at list prices"
            resource={customers}
            field={part(terms, 'customerId')}
          />
          <Row>
            <ChoiceInput
              label="Trade term"
              field={part(terms, 'tradeTerm')}
              choices={[['', 'None'], ...TRADE_TERMS.map((term) => [term, term] as const)]}
            />
            <TextInput label="Port" maxLength={100} field={part(terms, 'port')} />
            <DateInput label="Valid until" field={part(terms, 'validUntil')} />
          </Row>
        </>
      ) : (
        <Note>
          A row for each variation, with every field, translation and attribute, costs included. You can edit
          the file and import it again.
        </Note>
      )}
      {job.id && <JobProgress id={job.id} onCancel={null} />}
    </ActionDialog>
  );
}
