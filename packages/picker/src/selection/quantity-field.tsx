import { lineOf, type HeldOption, type ListName } from '@varia/core/picking/selection/lists.ts';
import { readQuantity } from '@varia/core/picking/selection/quantity.ts';
import { formatUngrouped } from '@varia/core/platform/formats/numbers.ts';
import { readingsOf, type Reading } from '@varia/core/platform/formats/written-numbers.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { store } from '@varia/ui/app/store.ts';
import { NumberChoice } from '@varia/ui/controls/number-choice.tsx';
import { notify } from '@varia/ui/notices/notices.ts';
import { atom, useAtomValue } from 'jotai';
import { useId, useMemo, useRef, useState } from 'react';
import { isTakenBack, unlessScanned } from '../scanner/scanner-keys.ts';
import { editList } from './edit-list.ts';
import { listsAtom } from './picking.ts';
import styles from './quantity-field.module.css';
import { forgetRefused, noteRefused, refusedQuantitiesAtom } from './refused-quantities.ts';
import { useLine } from './use-lists.ts';

interface QuantityFieldProps {
  label: string;
  /** Typing a quantity adds it to the list, if the list lacks it. */
  option: HeldOption;
  listName: ListName;
  disabled?: boolean;
  /** What is odd about a valid quantity. */
  hint?: string | null;
  /** Emptying the field counts as 0, as in a spreadsheet. */
  isBlankZero?: boolean;
}

/**
 * A valid quantity counts as it is typed, and 0 removes the line when the field is left. Anything else stays
 * in the field with its reason, while the line keeps the quantity that it had.
 */
export function QuantityField({ label, option, listName, disabled, hint, isBlankZero }: QuantityFieldProps) {
  const { id, sku } = option;
  const errorId = useId();
  const input = useRef<HTMLInputElement>(null);
  const value = useLine(id, listName)?.quantity;
  const refused = useAtomValue(
    useMemo(
      () =>
        atom((get) =>
          get(refusedQuantitiesAtom).find((each) => each.label === label && each.listName === listName),
        ),
      [label, listName],
    ),
  );
  const [typed, setTyped] = useState<string | null>(null);
  /** The line's quantity before this typing began, and the last one that the typing gave it. */
  const typing = useRef<{ before: number | undefined; given: number | undefined }>(null);
  const reading = refused && readQuantity(refused.text, option);
  const { problem, readings } = reading && 'problem' in reading ? reading : {};

  const current = () => lineOf(store.get(listsAtom)[listName], id)?.quantity;
  // "0." is on the way to "0.5".
  const isZero = (text: string) =>
    readingsOf(text).some(({ decimal, sign }) => Number(decimal) === 0 && sign === '') ||
    (isBlankZero === true && text.trim() === '');
  const give = (quantity: number | undefined) =>
    editList(
      listName,
      quantity === undefined
        ? { type: 'remove', ids: [id] }
        : { type: 'set', amounts: [{ option, quantity }] },
    );

  /** What the line goes back to. A scan or the host may have changed it since the typing began. */
  function before() {
    return typing.current && typing.current.given === current() ? typing.current.before : current();
  }

  function take(text: string) {
    const result = readQuantity(text, option);
    const quantity = 'quantity' in result ? result.quantity : undefined;
    const kept = before();
    // On the way to "2.5" the field held a valid 2, which a host must not be left with as if it were meant.
    if (quantity || kept !== current()) give(quantity ?? kept);
    typing.current = { before: kept, given: current() };
    if (quantity || text.trim() === '' || isZero(text)) forgetRefused(listName, id);
    else noteRefused({ listName, id, sku, label, text, kept, isLeft: false });
  }

  function finish() {
    const stillRefused = store
      .get(refusedQuantitiesAtom)
      .find((each) => each.label === label && each.listName === listName);
    if (stillRefused) noteRefused({ ...stillRefused, isLeft: true });
    if (typed !== null && isZero(typed)) give(undefined);
    typing.current = null;
    setTyped(null);
  }

  function undo() {
    if (before() !== current()) give(before());
    forgetRefused(listName, id);
    typing.current = null;
    setTyped(null);
  }

  function choose(text: string, { mark }: Reading) {
    const chosen = readQuantity(text, option, mark);
    if ('problem' in chosen) return notify(chosen.problem, { tone: 'negative' });
    forgetRefused(listName, id);
    give(chosen.quantity);
    typing.current = null;
    setTyped(null);
    return input.current?.focus();
  }

  return (
    <span className={styles.field}>
      <input
        ref={input}
        inputMode={option.unitDecimals ? 'decimal' : 'numeric'}
        autoComplete="off"
        placeholder={option.unitDecimals ? option.unit : t('Qty')}
        aria-label={label}
        aria-invalid={problem !== undefined}
        aria-describedby={problem && errorId}
        title={hint ?? undefined}
        data-hinted={Boolean(hint)}
        data-quantity
        data-slash-searches
        disabled={disabled}
        value={typed ?? refused?.text ?? formatUngrouped(value ?? '')}
        onChange={({ target: { value: text }, nativeEvent }) => {
          // After a scan has taken its keys back, the field is to follow the line again, which the scan may raise.
          if (isTakenBack(nativeEvent)) {
            take(text);
            setTyped(null);
          } else {
            setTyped(text);
            unlessScanned(() => take(text));
          }
        }}
        onFocus={(event) => event.target.select()}
        onBlur={finish}
        onKeyDown={(event) => {
          if (event.key === 'Enter') finish();
          if (event.key === 'Escape' && (typing.current || typed !== null || refused)) {
            event.preventDefault();
            undo();
          }
        }}
      />
      {problem && (
        <span id={errorId} role="alert" className={readings ? styles.question : styles.problem}>
          {refused && readings ? (
            <NumberChoice
              text={refused.text}
              readings={readings}
              onChoose={(each) => choose(refused.text, each)}
            />
          ) : (
            problem
          )}
        </span>
      )}
    </span>
  );
}
