import type { FieldChange } from '@varia/core/contract/history.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { Button } from '@varia/ui/controls/button.tsx';
import { useState, type ReactNode } from 'react';
import styles from './field-changes.module.css';

const FIRST_FIELDS = 8;

/** One record's fields, before and after, under a heading. */
export function FieldChanges({ fields, children }: { fields: readonly FieldChange[]; children: ReactNode }) {
  const [isWhole, setWhole] = useState(fields.length <= FIRST_FIELDS + 2);
  return (
    <article className={styles.record}>
      <header>{children}</header>
      <dl>
        {(isWhole ? fields : fields.slice(0, FIRST_FIELDS)).map(({ field, fieldLabel, before, after }) => (
          <div key={field}>
            <dt>{fieldLabel}</dt>
            <dd>
              {before && <del>{before}</del>} {after && <ins>{after}</ins>}
            </dd>
          </div>
        ))}
      </dl>
      {!isWhole && (
        <Button look="link" onClick={() => setWhole(true)}>
          {t('{count, plural, one {# more field} other {# more fields}}', {
            count: fields.length - FIRST_FIELDS,
          })}
        </Button>
      )}
    </article>
  );
}
