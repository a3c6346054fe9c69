import { t } from '@varia/core/i18n/translate.ts';
import { Banner } from '@varia/ui/controls/banner.tsx';
import { Button } from '@varia/ui/controls/button.tsx';
import { fieldName, rowName } from './field-name.ts';
import styles from './record.module.css';
import { pathOf, textOf, type Clash } from './three-way.ts';
import type { FormState } from './use-record-form.ts';

const MOST_CLASHES = 50;

const quoted = (value: unknown) => (textOf(value) === '' ? t('nothing') : `“${textOf(value)}”`);

function describe({ steps, mine, theirs, isOfOrder }: Clash): string {
  const last = steps.at(-1);
  if (isOfOrder) return t('You have each put these in another order.');
  if (typeof last === 'object')
    return theirs === undefined
      ? t('They removed this, and you changed it.')
      : t('You removed {name}, and they changed it.', { name: rowName(theirs) ?? t('a row') });
  // An id or a whole packing would say nothing here. The list of their changes has it in words.
  const isText =
    !last?.endsWith('Id') && [mine, theirs].every((value) => value === null || typeof value !== 'object');
  return isText
    ? t('They have {theirs}, and you have {mine}.', { theirs: quoted(theirs), mine: quoted(mine) })
    : t('You have each chosen something else.');
}

/** What somebody else has changed while the form was open. */
export function ConflictNotice({ form, names }: { form: FormState; names?: ReadonlyMap<string, string> }) {
  if (!form.conflict) return null;
  const { changes, clashes } = form.conflict;
  const draft = form.root.value;
  return (
    <div className={styles.conflict} tabIndex={-1} data-conflict>
      <Banner tone="caution">
        {t('Somebody else has changed this since you opened it, so nothing was saved.')}{' '}
        {clashes.length > 0
          ? t(
              'Some of it you have both changed. There the form has yours, and saving replaces theirs. Their other changes are now in the form.',
            )
          : t('Their changes are now in the form, together with yours. Check it, and save again.')}
      </Banner>
      {clashes.length > 0 && (
        <ul aria-label={t('Changed by both')} className={styles.clashes}>
          {clashes.slice(0, MOST_CLASHES).map((clash) => {
            const name = fieldName(draft, pathOf(draft, clash), names);
            return (
              <li key={JSON.stringify(clash.steps)}>
                <p>
                  <strong>{name}:</strong> {describe(clash)}
                </p>
                <Button
                  aria-label={t('Keep mine: {name}', { name })}
                  onClick={() => form.settle(clash, 'mine')}
                >
                  {t('Keep mine')}
                </Button>
                <Button
                  aria-label={t('Take theirs: {name}', { name })}
                  onClick={() => form.settle(clash, 'theirs')}
                >
                  {t('Take theirs')}
                </Button>
              </li>
            );
          })}
          {clashes.length > MOST_CLASHES && (
            <li>{t('and {count} more', { count: clashes.length - MOST_CLASHES })}</li>
          )}
        </ul>
      )}
      <ul aria-label={t('Their changes')}>
        {changes.map((change) => (
          <li key={change}>{change}</li>
        ))}
      </ul>
    </div>
  );
}
