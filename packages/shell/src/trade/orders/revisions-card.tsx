import { downloadOrder, type Order } from '@varia/core/api/endpoints/documents.ts';
import { getRevision, listRevisions } from '@varia/core/api/endpoints/orders.ts';
import { formatMoment } from '@varia/core/formats/dates.ts';
import { formatAmounts, formatMoney, formatNumber, formatQuantities } from '@varia/core/formats/numbers.ts';
import { describeChange, type OrderChange } from '@varia/core/orders/changes.ts';
import { wordsIn } from '@varia/core/print/words.ts';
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

const say = wordsIn('en');
const MOST_LISTED = 100;

function Changes({ title, changes }: { title: string; changes: OrderChange[] }) {
  return (
    <section className={styles.changes} aria-label={title}>
      <h3>{title}</h3>
      <ul>
        {changes.slice(0, MOST_LISTED).map((change, index) => (
          <li key={index}>{describeChange(change, say)}</li>
        ))}
        {changes.length > MOST_LISTED && <li>and {formatNumber(changes.length - MOST_LISTED)} more</li>}
      </ul>
    </section>
  );
}

function RevisionDialog({ id, number, onClose }: { id: number; number: number; onClose: () => void }) {
  return (
    <Dialog title={`Revision ${number}, as it was issued`} size="huge" onDismiss={onClose}>
      <Loaded what="revision" query={useAnswer(getRevision, { id, number })}>
        {({ order, changes }) => (
          <Stack>
            {changes.length > 0 && (
              <Changes title={`Changes from revision ${number - 1}`} changes={changes} />
            )}
            <Figures
              title="Lines"
              figures={[
                ...order.lines.map((line) => ({
                  name: `${line.sku} · ${line.name}`,
                  value: `${formatQuantities([line])} × ${line.price === null ? 'no price' : formatMoney(line.price, line.currency)}`,
                })),
                {
                  name: 'Total, with any discount and charges',
                  value: formatAmounts(order.summary.amounts),
                  look: 'sum',
                },
              ]}
            />
          </Stack>
        )}
      </Loaded>
      <DialogActions>
        <Button onClick={onClose}>Close</Button>
      </DialogActions>
    </Dialog>
  );
}

export function RevisionsCard({ order: { id, name, revision } }: { order: Order }) {
  const [shown, setShown] = useState<number | null>(null);
  return (
    <Card title="Revisions">
      <Loaded what="revisions" query={useAnswer(listRevisions, { id })}>
        {({ items, changes }) => (
          <>
            {changes.length > 0 && <Changes title={`Changed since revision ${revision}`} changes={changes} />}
            <ul className={styles.related}>
              {items.map(({ number, issuedAt, issuedBy, summary }) => (
                <li key={number}>
                  <div>
                    <Button look="link" onClick={() => setShown(number)}>
                      Revision {number}
                    </Button>
                    <Note>
                      {formatMoment(issuedAt)} · {issuedBy} · {formatAmounts(summary.amounts)}
                    </Note>
                  </div>
                  <IconButton
                    icon={Download}
                    label={`Download revision ${number}`}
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
