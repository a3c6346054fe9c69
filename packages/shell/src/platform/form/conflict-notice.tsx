import { Banner } from '@varia/ui/controls/banner.tsx';
import { Button } from '@varia/ui/controls/button.tsx';
import { fieldName, rowName } from './field-name.ts';
import styles from './record.module.css';
import { pathOf, textOf, type Clash } from './three-way.ts';
import type { FormState } from './use-record-form.ts';

const MOST_CLASHES = 50;

const quoted = (value: unknown) => (textOf(value) === '' ? 'nothing' : `“${textOf(value)}”`);

function describe({ steps, mine, theirs, isOfOrder }: Clash): string {
  const last = steps.at(-1);
  if (isOfOrder) return 'You have each put these in another order.';
  if (typeof last === 'object')
    return theirs === undefined
      ? 'They removed this, and you changed it.'
      : `You removed ${rowName(theirs) ?? 'a row'}, and they changed it.`;
  // An id or a whole packing would say nothing here. The list of their changes has it in words.
  const isText =
    !last?.endsWith('Id') && [mine, theirs].every((value) => value === null || typeof value !== 'object');
  return isText
    ? `They have ${quoted(theirs)}, and you have ${quoted(mine)}.`
    : 'You have each chosen something else.';
}

/** What somebody else has changed while the form was open. */
export function ConflictNotice({ form, names }: { form: FormState; names?: ReadonlyMap<string, string> }) {
  if (!form.conflict) return null;
  const { changes, clashes } = form.conflict;
  const draft = form.root.value;
  return (
    <div className={styles.conflict} tabIndex={-1} data-conflict>
      <Banner tone="caution">
        Somebody else has changed this since you opened it, so nothing was saved.{' '}
        {clashes.length > 0
          ? 'Some of it you have both changed. There the form has yours, and saving replaces theirs. Their other changes are now in the form.'
          : 'Their changes are now in the form, together with yours. Check it, and save again.'}
      </Banner>
      {clashes.length > 0 && (
        <ul aria-label="Changed by both" className={styles.clashes}>
          {clashes.slice(0, MOST_CLASHES).map((clash) => {
            const name = fieldName(draft, pathOf(draft, clash), names);
            return (
              <li key={JSON.stringify(clash.steps)}>
                <p>
                  <strong>{name}:</strong> {describe(clash)}
                </p>
                <Button aria-label={`Keep mine: ${name}`} onClick={() => form.settle(clash, 'mine')}>
                  Keep mine
                </Button>
                <Button aria-label={`Take theirs: ${name}`} onClick={() => form.settle(clash, 'theirs')}>
                  Take theirs
                </Button>
              </li>
            );
          })}
          {clashes.length > MOST_CLASHES && <li>and {clashes.length - MOST_CLASHES} more</li>}
        </ul>
      )}
      <ul aria-label="Their changes">
        {changes.map((change) => (
          <li key={change}>{change}</li>
        ))}
      </ul>
    </div>
  );
}
