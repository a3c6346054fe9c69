import * as v from 'valibot';
import { msg, t } from '../i18n/translate.ts';

/** `0` and `false` are answers, so they count as present. */
function isPresent(value: unknown): boolean {
  if (value === null || value === undefined) return false;
  if (typeof value === 'string') return value.trim() !== '';
  if (Array.isArray(value)) return value.length > 0;
  if (typeof value === 'object' && Object.getPrototypeOf(value) === Object.prototype) {
    return Object.keys(value).length > 0;
  }
  return true;
}

export const REQUIRED_MESSAGE = msg('Field is required');

export function required<Value>() {
  return v.check<Value, string>(isPresent, REQUIRED_MESSAGE);
}

/** The first message of each invalid field, by its dotted path. */
export type FieldErrors = Record<string, string>;

export type Validation<Value> = { valid: true; value: Value } | { valid: false; errors: FieldErrors };

/** A form, like a request, is valid only if every field is. */
export function validate<Schema extends v.GenericSchema>(
  schema: Schema,
  input: unknown,
  { stopsAtFirst = false } = {},
): Validation<v.InferOutput<Schema>> {
  const result = v.safeParse(schema, input, { abortPipeEarly: true, abortEarly: stopsAtFirst });
  if (result.success) return { valid: true, value: result.output };
  const errors: FieldErrors = {};
  for (const issue of result.issues) {
    const isMissing = issue.input === undefined || issue.input === null;
    errors[v.getDotPath(issue) ?? ''] ??= t(isMissing ? REQUIRED_MESSAGE : issue.message);
  }
  return { valid: false, errors };
}
