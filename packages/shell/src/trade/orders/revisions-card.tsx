import { getRevision, listRevisions } from '@varia/core/contract/orders.ts';
import { downloadOrder, type Order } from '@varia/core/contract/saved-orders.ts';
import { formatMoment } from '@varia/core/platform/formats/dates.ts';
import {
  formatAmounts,
  formatMoney,
  formatNumber,
  formatQuantities,
} from '@varia/core/platform/formats/numbers.ts';
import { currentLanguage, t } from '@varia/core/platform/i18n/translate.ts';
import { wordsIn } from '@varia/core/platform/papers/words.ts';
import { describeChange, type OrderChange } from '@varia/core/trade/orders/changes.ts';
import { Button, IconButton } from '@varia/ui/controls/button.tsx';
import { useAnswer } from '@varia/ui/data/use-answer.ts';
import { Dialog, DialogActions } from '@varia/ui/dialogs/dialog.tsx';
import { Download } from 'lucide-react';
import { useState } from 'react';
import { Figures } from '../../catalogue/packing/figures.tsx';
import { download } from '../../platform/data/download.ts';
import { Card, Note, Stack } from '../../platform/form/layout.tsx';
import { Loaded } from '../../platform/lists/loaded.tsx';
import styles from './order.module.css';

const say = wordsIn(currentLanguage());
const MOST_LISTED = 100;

function Changes({ title, changes }: { title: string; changes: OrderChange[] }) {
  return (
    <section className={styles.changes} aria-label={title}>
      <h3>{title}</h3>
      <ul>
        {changes.slice(0, MOST_LISTED).map((change, index) => (
          <li key={index}>{describeChange(change, say)}</li>
        ))}
        {changes.length > MOST_LISTED && (
          <li>{t('and {count} more', { count: formatNumber(changes.length - MOST_LISTED) })}</li>
        )}
      </ul>
    </section>
  );
}

function RevisionDialog({ id, number, onClose }: { id: number; number: number; onClose: () => void }) {
  return (
    <Dialog title={t('Revision {number}, as it was issued', { number })} size="huge" onDismiss={onClose}>
      <Loaded
        failure={t('The revision could not be loaded')}
        missing={t('There is no such revision. It may have been deleted.')}
        query={useAnswer(getRevision, { id, number })}
      >
        {({ order, changes }) => (
          <Stack>
            {changes.length > 0 && (
              <Changes
                title={t('Changes from revision {number}', { number: number - 1 })}
                changes={changes}
              />
            )}
            <Figures
              title={t('Lines')}
              figures={[
                ...order.lines.map((line) => ({
                  name: `${line.sku} · ${line.name}`,
                  value: `${formatQuantities([line])} × ${line.price === null ? t('no price') : formatMoney(line.price, line.currency)}`,
                })),
                {
                  name: t('Total, with any discount and charges'),
                  value: formatAmounts(order.summary.amounts),
                  look: 'sum',
                },
              ]}
            />
          </Stack>
        )}
      </Loaded>
      <DialogActions>
        <Button onClick={onClose}>{t('Close')}</Button>
      </DialogActions>
    </Dialog>
  );
}

export function RevisionsCard({ order: { id, name, revision } }: { order: Order }) {
  const [shown, setShown] = useState<number | null>(null);
  return (
    <Card title={t('Revisions')}>
      <Loaded failure={t('The revisions could not be loaded')} query={useAnswer(listRevisions, { id })}>
        {({ items, changes }) => (
          <>
            {changes.length > 0 && (
              <Changes title={t('Changed since revision {revision}', { revision })} changes={changes} />
            )}
            <ul className={styles.related}>
              {items.map(({ number, issuedAt, issuedBy, summary }) => (
                <li key={number}>
                  <div>
                    <Button look="link" onClick={() => setShown(number)}>
                      {t('Revision {number}', { number })}
                    </Button>
                    <Note>
                      {formatMoment(issuedAt)} · {issuedBy} · {formatAmounts(summary.amounts)}
                    </Note>
                  </div>
                  <IconButton
                    icon={Download}
                    label={t('Download revision {number}', { number })}
                    onClick={() =>
                      void download(
                        downloadOrder,
                        { id, format: 'pdf', revision: number },
                        `${name} revision ${number}.pdf`,
                      )
                    }
                  />
                </li>
              ))}
            </ul>
          </>
        )}
      </Loaded>
      {shown !== null && <RevisionDialog id={id} number={shown} onClose={() => setShown(null)} />}
    </Card>
  );
}
