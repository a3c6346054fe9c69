import { agreedKey } from '@varia/core/contract/lookups.ts';
import { getAgreedPriceHistory } from '@varia/core/contract/prices.ts';
import type { OutputOf } from '@varia/core/platform/api/endpoint.ts';
import { formatMoment } from '@varia/core/platform/formats/dates.ts';
import { formatAmount, formatNumber } from '@varia/core/platform/formats/numbers.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { Button } from '@varia/ui/controls/button.tsx';
import { useAnswer } from '@varia/ui/data/use-answer.ts';
import { showReport } from '@varia/ui/dialogs/dialogs.ts';
import { notify } from '@varia/ui/notices/notices.ts';
import type { Field } from '../../platform/form/field.ts';
import { Card } from '../../platform/form/layout.tsx';
import { isSame } from '../../platform/form/values.ts';
import { Soft } from '../../platform/lists/list-page.tsx';
import { agreedName, withRows, type AgreedDraft } from './agreed-rows.ts';
import styles from './customer.module.css';

type Change = OutputOf<typeof getAgreedPriceHistory>['items'][number];

const LINES = 4;

const priceOf = (row: Change['added'][number] | undefined) =>
  row ? formatAmount(row.price, row.currency) : t('none');

function linesOf({ removed, added }: Change): string[] {
  const was = new Map(removed.map((row) => [agreedKey(row), row]));
  const is = new Map(added.map((row) => [agreedKey(row), row]));
  return [...new Map([...was, ...is])].map(
    ([key, row]) => `${agreedName(row)}: ${priceOf(was.get(key))} → ${priceOf(is.get(key))} ${row.currency}`,
  );
}

export function PriceHistory({ id, field }: { id: number; field: Field<AgreedDraft[]> }) {
  const changes = useAnswer(getAgreedPriceHistory, { id }).data?.items ?? [];

  /** Puts the earlier prices into the form. A row that has been changed since stays as it is. */
  function undo({ removed, added }: Change) {
    const today = new Map(field.value.map((row) => [agreedKey(row), row.price]));
    const then = new Map(added.map((row) => [agreedKey(row), row.price]));
    const isUntouched = (row: AgreedDraft) => isSame(today.get(agreedKey(row)), then.get(agreedKey(row)));
    field.update((all) => withRows(all, removed.filter(isUntouched), added.filter(isUntouched)));
    const left = [...new Set([...removed, ...added].filter((row) => !isUntouched(row)).map(agreedName))];
    if (left.length === 0) notify(t('The earlier prices are in the form. Save to keep them.'));
    else
      void showReport({
        title: t('Some prices stay as they are'),
        message: t('They have been changed since:'),
        details: left,
      });
  }

  return (
    changes.length > 0 && (
      <Card title={t('History of agreed prices')}>
        {changes.map((change) => {
          const lines = linesOf(change);
          return (
            <article key={change.id} className={styles.change} aria-label={formatMoment(change.at)}>
              <header>
                <strong>{change.actor}</strong> <Soft>{formatMoment(change.at)}</Soft>
                <Button look="link" onClick={() => undo(change)}>
                  {t('Undo')}
                </Button>
              </header>
              <ul>
                {lines.slice(0, LINES).map((line) => (
                  <li key={line}>{line}</li>
                ))}
                {lines.length > LINES && (
                  <li>{t('and {count} more', { count: formatNumber(lines.length - LINES) })}</li>
                )}
              </ul>
            </article>
          );
        })}
      </Card>
    )
  );
}
