import type { StoredRecord } from '@varia/core/api/resource.ts';
import { RecordDialog } from '../form/record-frame.tsx';
import type { LookupDescription } from './description.ts';
import { useLookupForm } from './use-lookup-form.ts';

export interface Editing<Draft, Row> {
  record: Row | null;
  /** A new record's first values. */
  start?: Partial<Draft>;
}

interface LookupDialogProps<Draft extends object, Row extends StoredRecord & Draft> extends Editing<
  Draft,
  Row
> {
  description: LookupDescription<Draft, Row>;
  onClose: () => void;
}

export function LookupDialog<Draft extends object, Row extends StoredRecord & Draft>({
  description,
  record,
  start,
  onClose,
}: LookupDialogProps<Draft, Row>) {
  const { resource, form: Fields, dialogSize } = description;
  const form = useLookupForm(description, record, onClose, start);
  return (
    <RecordDialog
      form={form}
      title={`${record ? 'Edit' : 'New'} ${resource.noun}`}
      size={dialogSize}
      onClose={onClose}
    >
      {typeof Fields !== 'string' && <Fields form={form} />}
    </RecordDialog>
  );
}
