import { getProductHistory, restoreProduct, type FieldChange } from '@varia/core/contract/history.ts';
import type { OutputOf } from '@varia/core/platform/api/endpoint.ts';
import { formatMoment } from '@varia/core/platform/formats/dates.ts';
import { actionLabel } from '@varia/core/platform/history/actions.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import type { Product } from '@varia/core/pricing/product-records.ts';
import { Button } from '@varia/ui/controls/button.tsx';
import { useAnswer } from '@varia/ui/data/use-answer.ts';
import { askToConfirm, showReport } from '@varia/ui/dialogs/dialogs.ts';
import { Pagination } from '@varia/ui/lists/pagination.tsx';
import { notify } from '@varia/ui/notices/notices.ts';
import { useState } from 'react';
import { showProblem, write } from '../../platform/data/server-data.ts';
import { useMayCall } from '../../platform/data/use-may-call.ts';
import { Card } from '../../platform/form/layout.tsx';
import { Soft } from '../../platform/lists/list-page.tsx';
import { Loaded } from '../../platform/lists/loaded.tsx';
import { undoAction } from '../products/undo.ts';
import styles from './product-detail.module.css';
import type { ProductForm } from './use-product-form.ts';

type Entry = OutputOf<typeof getProductHistory>['items'][number];

const PAGE_SIZE = 8;
const FIRST_LINES = 4;
const MORE_LINES = 200;

const timeOf = ({ at }: Entry) => formatMoment(at);

function Changes({ entry }: { entry: Entry }) {
  const [shown, setShown] = useState(FIRST_LINES);
  const lines = entry.changes.flatMap<Omit<FieldChange, 'fieldLabel'> & { isNew: boolean }>(
    ({ entity, label, isNew, fields }) => {
      if (isNew)
        return [
          {
            field: t('Added {label}', { label }),
            before: '',
            after: fields.map(({ fieldLabel, after }) => `${fieldLabel}: ${after}`).join(' · '),
            isNew,
          },
        ];
      return fields.map((change) => ({
        ...change,
        field: entity === 'product' ? change.fieldLabel : `${label} › ${change.fieldLabel}`,
        isNew,
      }));
    },
  );
  return (
    <ul>
      {lines.slice(0, shown).map(({ field, before, after, isNew }, index) => (
        <li key={index}>
          <span>{field}</span>{' '}
          {isNew ? (
            <span className={styles.added} title={after}>
              {after}
            </span>
          ) : (
            <span>
              <Soft>{before || t('nothing')} →</Soft> {after || t('nothing')}
            </span>
          )}
        </li>
      ))}
      {lines.length <= shown && entry.unlisted > 0 && (
        <li>
          {t('and {count, plural, one {# more variation} other {# more variations}}', {
            count: entry.unlisted,
          })}
        </li>
      )}
      {lines.length > shown && (
        <li>
          <Button look="link" onClick={() => setShown(shown + MORE_LINES)}>
            {t('{count, plural, one {# more change} other {# more changes}}', {
              count: lines.length - shown,
            })}
          </Button>
        </li>
      )}
    </ul>
  );
}

export function HistoryCard({ form, product: { id, version } }: { form: ProductForm; product: Product }) {
  const [page, setPage] = useState(1);
  const mayGoBack = useMayCall(restoreProduct);
  const query = useAnswer(getProductHistory, { id, page, pageSize: PAGE_SIZE }, { keepsPrevious: true });

  async function restore(entry: Entry) {
    const message = t(
      'The product and its variations go back to how they were on {time}. Variations added since are archived. The history keeps today’s state.',
      { time: timeOf(entry) },
    );
    if (
      !(await askToConfirm({
        title: t('Restore this state?'),
        message,
        okLabel: t('Restore'),
        isNegative: false,
      }))
    )
      return;
    try {
      const { product, notes } = await write(restoreProduct, { id, version, changeSetId: entry.id });
      form.adopt(product);
      if (notes.length > 0) await showReport({ title: t('Restored, but not all of it'), details: notes });
      else notify(t('Restored'), { tone: 'positive' });
    } catch (error) {
      await showProblem(t('Nothing was restored'), error);
    }
  }

  async function undo(entry: Entry) {
    const message = t('This undoes it for every product that it changed, not only for this one.');
    if (
      await askToConfirm({
        title: t('Undo the whole action?'),
        message,
        okLabel: t('Undo'),
        isNegative: false,
      })
    )
      await undoAction(entry.id);
  }

  const whileDirty = {
    disabled: form.isDirty,
    title: form.isDirty ? t('Save or discard your changes first') : undefined,
  };
  return (
    <Card title={t('History')}>
      <Loaded failure={t('The history could not be loaded')} query={query}>
        {({ items, total }) => (
          <div>
            {items.map((entry, index) => (
              <article
                key={entry.id}
                className={styles.entry}
                aria-label={`${actionLabel(entry)}, ${timeOf(entry)}`}
              >
                <header>
                  <strong>{entry.actor}</strong>{' '}
                  <Soft>
                    {actionLabel(entry)} · {timeOf(entry)}
                  </Soft>
                  {mayGoBack && entry.canUndo && (
                    <Button look="link" {...whileDirty} onClick={() => void undo(entry)}>
                      {t('Undo the whole action')}
                    </Button>
                  )}
                  {mayGoBack && (page > 1 || index > 0) && (
                    <Button look="link" {...whileDirty} onClick={() => void restore(entry)}>
                      {t('Restore this state')}
                    </Button>
                  )}
                </header>
                <Changes entry={entry} />
              </article>
            ))}
            {total > PAGE_SIZE && (
              <Pagination page={page} pageSize={PAGE_SIZE} total={total} onChange={setPage} />
            )}
          </div>
        )}
      </Loaded>
    </Card>
  );
}
