import type { Holds } from '@varia/core/platform/formats/written-numbers.ts';
import {
  doubtAbout,
  entered,
  errorForTypist,
  shownInField,
} from '@varia/core/platform/validation/typed-numbers.ts';
import { NumberChoice } from '@varia/ui/controls/number-choice.tsx';
import { TextField } from '@varia/ui/controls/text-field.tsx';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { errorOf } from './field.ts';
import type { TextProps, Typed } from './inputs.tsx';

export const WHOLE: Holds = { isWhole: true };
export const PERCENT: Holds = { unit: '%', max: 1000 };
export const CENTIMETRES: Holds = { unit: 'cm' };
export const MILLIMETRES: Holds = { unit: 'mm', isWhole: true };
export const KILOGRAMS: Holds = { unit: 'kg' };

/** An input's text and question, for a field that holds an exact number. */
export function useNumberEntry(field: Typed, holds: Holds) {
  const ref = useRef<HTMLInputElement>(null);
  // The text stays as it is typed until the field is left, which shows how it was read.
  const [typed, setTyped] = useState<{ text: string; value: string } | null>(null);
  const doubt = doubtAbout(field.value, holds);
  const error = errorOf(field);

  // Choosing a currency afterwards may leave one reading.
  const onlyReading = doubt?.readings.length === 1 ? doubt.readings[0]?.decimal : undefined;
  const take = useEffectEvent((decimal: string) => field.update(() => decimal));
  useEffect(() => (onlyReading === undefined ? undefined : take(onlyReading)), [onlyReading]);

  return {
    ref,
    value: typed?.value === String(field.value ?? '') ? typed.text : shownInField(field.value, holds),
    error: error && errorForTypist(field.value, error),
    question: doubt && (
      <NumberChoice
        {...doubt}
        onChoose={({ decimal }) => {
          field.update(() => decimal);
          ref.current?.focus();
        }}
      />
    ),
    onChange(text: string) {
      const value = entered(text, holds);
      setTyped({ text, value });
      field.update(() => value);
    },
    onBlur: () => setTyped(null),
  };
}

/** It takes a number as anybody writes it, and asks where that could be two. */
export function NumberInput({ field, holds = {}, onBlur, ...props }: TextProps & { holds?: Holds }) {
  const entry = useNumberEntry(field, holds);
  return (
    <TextField
      autoComplete="off"
      inputMode="decimal"
      style={{ textAlign: 'right', fontVariantNumeric: 'tabular-nums' }}
      {...props}
      {...entry}
      onBlur={(event) => {
        entry.onBlur();
        onBlur?.(event);
      }}
    />
  );
}
