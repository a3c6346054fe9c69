import { t } from '@varia/core/platform/i18n/translate.ts';
import { REQUIRED_MESSAGE, type FieldErrors } from '@varia/core/platform/validation/rules.ts';
import { useState } from 'react';

/** A value in a form, at any depth, with the way to change it. */
export interface Field<Value> {
  value: Value;
  update(change: (value: Value) => Value): void;
  /** By the path from here. Its own is under ''. */
  errors: FieldErrors;
}

function errorsUnder(errors: FieldErrors, key: PropertyKey): FieldErrors {
  const name = String(key);
  const own = Object.entries(errors).filter(([path]) => path === name || path.startsWith(`${name}.`));
  return Object.fromEntries(own.map(([path, error]) => [path.slice(name.length + 1), error]));
}

export function part<Whole extends object, Key extends keyof Whole>(
  field: Field<Whole>,
  key: Key,
): Field<Whole[Key]> {
  return {
    value: field.value[key],
    update: (change) => field.update((whole) => ({ ...whole, [key]: change(whole[key]) })),
    errors: errorsUnder(field.errors, key),
  };
}

export function items<Item>(field: Field<Item[]>): Field<Item>[] {
  return field.value.map((value, index) => ({
    value,
    update: (change) => field.update((all) => all.map((item, at) => (at === index ? change(item) : item))),
    errors: errorsUnder(field.errors, index),
  }));
}

/** The same field, seen as another type. */
export function seenAs<Stored, Seen>(
  field: Field<Stored>,
  read: (stored: Stored) => Seen,
  store: (seen: Seen) => Stored,
): Field<Seen> {
  return {
    value: read(field.value),
    update: (change) => field.update((stored) => store(change(read(stored)))),
    errors: field.errors,
  };
}

export const withDefault = <Value>(field: Field<Value | undefined>, fallback: Value): Field<Value> =>
  seenAs(
    field,
    (value) => value ?? fallback,
    (value) => value,
  );

export const set = <Value>(field: Field<Value>, value: Value) => field.update(() => value);

export const errorOf = ({ errors }: { errors: FieldErrors }): string | undefined => Object.values(errors)[0];

/** A field of its own, outside any record's form. */
export function useField<Value>(initial: Value | (() => Value)): Field<Value> {
  const [value, update] = useState(initial);
  return { value, update, errors: {} };
}

/** A field that has not been filled in yet is no mistake so far. */
export const withoutRequired = (errors: FieldErrors): FieldErrors =>
  Object.fromEntries(Object.entries(errors).filter(([, error]) => error !== t(REQUIRED_MESSAGE)));
