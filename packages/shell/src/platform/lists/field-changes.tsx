import type { FieldChange } from '@varia/core/api/endpoints/history.ts';
import { Button } from '@varia/ui/controls/button.tsx';
import { formatCount } from '@varia/core/formats/numbers.ts';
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
        {(isWhole ? fields : fields.slice(0, FIRST_FIELDS)).map(({ field, before, after }) => (
          <div key={field}>
            <dt>{field}</dt>
            <dd>
              {before && <del>{before}</del>} {after && <ins>{after}</ins>}
            </dd>
          </div>
        ))}
      </dl>
      {!isWhole && (
        <Button look="link" onClick={() => setWhole(true)}>
          {formatCount(fields.length - FIRST_FIELDS, 'more field')}
        </Button>
      )}
    </article>
  );
}
