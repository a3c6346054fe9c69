import { NEW, pathTo } from '@varia/core/office/paths.ts';
import type { StoredRecord } from '@varia/core/platform/api/resource.ts';
import { wordsFor } from '@varia/core/platform/i18n/record-words.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { Badge } from '@varia/ui/controls/badge.tsx';
import type { MenuItem } from '@varia/ui/controls/menu.tsx';
import { useAnswer } from '@varia/ui/data/use-answer.ts';
import type { ReactNode } from 'react';
import { useMayCall } from '../data/use-may-call.ts';
import { EditableIf } from '../form/layout.tsx';
import { RecordPage } from '../form/record-frame.tsx';
import type { RecordForm } from '../form/use-record-form.ts';
import { idInput, Loaded } from '../lists/loaded.tsx';
import { navigate } from '../navigation/location.ts';
import type { FormDescription } from './description.ts';
import { EntryMenu } from './entry-menu.tsx';
import { useEntryForm } from './use-entry-form.ts';

interface EntryPageProps<Draft extends object, Row extends StoredRecord & Draft> {
  description: FormDescription<Draft, Row> & { form: string };
  listPath: string;
  /** From the address. */
  id: string | undefined;
  /** A new record's first values. */
  start?: Partial<Draft>;
  actions?: (form: RecordForm<Row, Draft>, record: Row) => ReactNode;
  badges?: (record: Row) => ReactNode;
  /** These come first in its menu. */
  menu?: (form: RecordForm<Row, Draft>, record: Row) => (MenuItem | false)[];
  /** Under the form and outside it. */
  after?: (form: RecordForm<Row, Draft>) => ReactNode;
  children: (form: RecordForm<Row, Draft>) => ReactNode;
}

function Editor<Draft extends object, Row extends StoredRecord & Draft>({
  description,
  listPath,
  id = NEW,
  record,
  start,
  actions,
  badges,
  menu,
  after,
  children,
}: EntryPageProps<Draft, Row> & { record: Row | null }) {
  const { resource } = description;
  const words = wordsFor(resource);
  const mayWrite = useMayCall(resource.update);
  const form = useEntryForm(
    description,
    record,
    (saved, wasNew) =>
      wasNew && navigate(pathTo(description.form, saved.id), { replace: true, isForced: true }),
    start,
  );
  return (
    <>
      <RecordPage
        form={form}
        title={record?.name ?? words.add}
        back={{ label: t('Back to {list}', { list: words.title.toLowerCase() }), href: listPath }}
        within={pathTo(description.form, id)}
        badges={
          record && (
            <>
              {badges?.(record)}
              {record.status === 'archived' && <Badge>{t('Archived')}</Badge>}
            </>
          )
        }
        actions={
          record && (
            <>
              {actions?.(form, record)}
              <EntryMenu
                description={description}
                entry={record}
                first={menu?.(form, record)}
                look="plain"
                onGone={() => navigate(listPath, { isForced: true })}
              />
            </>
          )
        }
      >
        <EditableIf may={mayWrite}>{children(form)}</EditableIf>
      </RecordPage>
      {mayWrite && after?.(form)}
    </>
  );
}

/** For a record with too many fields for a dialog. */
export function EntryPage<Draft extends object, Row extends StoredRecord & Draft>(
  props: EntryPageProps<Draft, Row>,
) {
  const { resource } = props.description;
  const { noun } = wordsFor(resource);
  const query = useAnswer(resource.get, idInput(props.id));
  if (props.id === NEW) return <Editor {...props} record={null} />;
  return (
    <Loaded
      failure={t('The {noun} could not be loaded', { noun })}
      missing={t('There is no such {noun}. It may have been deleted.', { noun })}
      query={query}
    >
      {(record: Row) => <Editor key={record.id} {...props} record={record} />}
    </Loaded>
  );
}
