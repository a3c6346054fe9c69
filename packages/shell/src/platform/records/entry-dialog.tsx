import type { StoredRecord } from '@varia/core/platform/api/resource.ts';
import { wordsFor } from '@varia/core/platform/i18n/record-words.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { useMayCall } from '../data/use-may-call.ts';
import { EditableIf } from '../form/layout.tsx';
import { RecordDialog } from '../form/record-frame.tsx';
import type { FormDescription } from './description.ts';
import { useEntryForm } from './use-entry-form.ts';

export interface Editing<Draft, Row> {
  record: Row | null;
  /** A new record's first values. */
  start?: Partial<Draft>;
}

interface EntryDialogProps<Draft extends object, Row extends StoredRecord & Draft> extends Editing<
  Draft,
  Row
> {
  description: FormDescription<Draft, Row>;
  onClose: () => void;
}

export function EntryDialog<Draft extends object, Row extends StoredRecord & Draft>({
  description,
  record,
  start,
  onClose,
}: EntryDialogProps<Draft, Row>) {
  const { resource, form: Fields, dialogSize } = description;
  const words = wordsFor(resource);
  const mayWrite = useMayCall(resource.update);
  const form = useEntryForm(description, record, onClose, start);
  return (
    <RecordDialog
      form={form}
      title={record ? (mayWrite ? words.edit : t('View {noun}', { noun: words.noun })) : words.add}
      isReadOnly={!mayWrite}
      size={dialogSize}
      onClose={onClose}
    >
      <EditableIf may={mayWrite}>{typeof Fields !== 'string' && <Fields form={form} />}</EditableIf>
    </RecordDialog>
  );
}
