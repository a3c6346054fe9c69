import {
  addAttachment,
  downloadAttachment,
  listAttachments,
  removeAttachment,
} from '@varia/core/contract/orders.ts';
import { formatDate } from '@varia/core/platform/formats/dates.ts';
import { formatBytes } from '@varia/core/platform/formats/numbers.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { useAction } from '@varia/ui/app/use-action.ts';
import { Button } from '@varia/ui/controls/button.tsx';
import { RemoveButton } from '@varia/ui/controls/remove-button.tsx';
import { useAnswer } from '@varia/ui/data/use-answer.ts';
import { api } from '@varia/ui/session/session-state.ts';
import { Paperclip } from 'lucide-react';
import { useRef } from 'react';
import { deleteOrArchive } from '../../platform/data/deleting.ts';
import { download } from '../../platform/data/download.ts';
import { refreshAll, showProblem, write } from '../../platform/data/server-data.ts';
import { Note } from '../../platform/form/layout.tsx';
import { Loaded } from '../../platform/lists/loaded.tsx';
import styles from './order.module.css';

/** They are stored at once, apart from the order's form. */
export function Attachments({ id }: { id: number }) {
  const chooser = useRef<HTMLInputElement>(null);
  const { start, isBusy } = useAction(async (files: File[]) => {
    for (const file of files)
      await api
        .call(addAttachment, { id }, { file })
        .catch((error: unknown) => showProblem(t('{name} was not attached', { name: file.name }), error));
    refreshAll();
  });
  return (
    <div>
      <Loaded failure={t('The attachments could not be loaded')} query={useAnswer(listAttachments, { id })}>
        {({ items }) => (
          <ul className={styles.related}>
            {items.map(({ id: attachmentId, fileName: name, bytes, createdAt }) => (
              <li key={attachmentId}>
                <div>
                  <Button
                    look="link"
                    className={styles.fileName}
                    onClick={() => void download(downloadAttachment, { id, attachmentId }, name)}
                  >
                    {name}
                  </Button>
                  <Note>
                    {formatDate(createdAt)} · {formatBytes(bytes)}
                  </Note>
                </div>
                <RemoveButton
                  name={name}
                  onRemove={() =>
                    void deleteOrArchive({
                      name,
                      remove: () => write(removeAttachment, { id, attachmentId }),
                    })
                  }
                />
              </li>
            ))}
          </ul>
        )}
      </Loaded>
      <Button aria-disabled={isBusy || undefined} onClick={() => isBusy || chooser.current?.click()}>
        <Paperclip /> {isBusy ? t('Working…') : t('Attach a file')}
      </Button>
      <input
        ref={chooser}
        type="file"
        hidden
        multiple
        aria-label={t('Attachments')}
        onChange={({ target }) => {
          start([...(target.files ?? [])]);
          target.value = '';
        }}
      />
    </div>
  );
}
