import { t } from '@varia/core/platform/i18n/translate.ts';
import { Banner } from '@varia/ui/controls/banner.tsx';
import { Button } from '@varia/ui/controls/button.tsx';
import { fieldName, rowName } from './field-name.ts';
import styles from './record.module.css';
import { pathOf, type Clash } from './three-way.ts';
import type { FormState } from './use-record-form.ts';
import { isObject, textOf } from './values.ts';

const MOST_CLASHES = 50;

const quoted = (text: string) => (text === '' ? t('nothing') : `“${text}”`);

const both = (theirs: string, mine: string) =>
  t('They have {theirs}, and you have {mine}.', { theirs: quoted(theirs), mine: quoted(mine) });

function describeRows({ mine, theirs, rules }: Extract<Clash, { kind: 'rows' }>): string {
  if (theirs.length === 0) return t('They removed this, and you changed it.');
  if (mine.length === 0)
    return t('You removed {name}, and they changed it.', { name: rowName(theirs[0]) ?? t('a row') });
  const inWords = (rows: unknown[]) =>
    rows
      .filter(isObject)
      .map((row) => rules.describe?.(row) ?? rowName(row) ?? t('a row'))
      .join(' + ');
  return both(inWords(theirs), inWords(mine));
}

function describe(clash: Clash): string {
  if (clash.kind === 'order') return t('You have each put these in another order.');
  if (clash.kind === 'rows') return describeRows(clash);
  const { fields, mine, theirs, describe: inWords } = clash;
  if (inWords) return both(inWords(theirs), inWords(mine));
  // An id or a whole packing would say nothing here. The list of their changes has it in words.
  const isText = fields.every(
    (field) => !field.endsWith('Id') && !isObject(mine[field]) && !isObject(theirs[field]),
  );
  const textsOf = (side: typeof mine) =>
    fields
      .map((field) => textOf(side[field]))
      .filter(Boolean)
      .join(' ');
  return isText ? both(textsOf(theirs), textsOf(mine)) : t('You have each chosen something else.');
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
      {clashes.length > 0 && <h2>{t('Changed by both')}</h2>}
      {clashes.length > 0 && (
        <ul aria-label={t('Changed by both')} className={styles.clashes}>
          {clashes.slice(0, MOST_CLASHES).map((clash, index) => {
            const name = fieldName(draft, pathOf(draft, clash), names);
            return (
              <li key={`${name} ${index}`}>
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
      {changes.length > 0 && <h2>{t('Their changes')}</h2>}
      <ul aria-label={t('Their changes')}>
        {changes.map((change) => (
          <li key={change}>{change}</li>
        ))}
      </ul>
    </div>
  );
}
