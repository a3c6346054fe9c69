import { unitMeant } from '@varia/core/platform/money/unit-words.ts';
import { measureOf, units } from '@varia/core/spreadsheets/fields.ts';

/** `kg` for `KGS`, if it is a unit of this field. */
export function unitNamed(word: string, field: string): string | undefined {
  const measure = measureOf(field);
  const unit = measure && unitMeant(word);
  return unit && Object.hasOwn(units[measure], unit) ? unit : undefined;
}
