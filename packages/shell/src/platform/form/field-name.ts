import { labelOf } from '@varia/core/catalogue/field-labels.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { valueAt } from './values.ts';

/** What to call a row of a list, if it has a name. */
export const rowName = (row: unknown) =>
  ['sku', 'name', 'label']
    .map((key) => valueAt(row, key))
    .filter((text) => typeof text === 'string')
    .find((text) => text.trim() !== '');

/** A field of a form in words, as `Variations › CH-OAK › Price`. `names` has those of the fields that go by an id. */
export function fieldName(draft: unknown, path: string, names?: ReadonlyMap<string, string>): string {
  const keys = path.split('.').filter((key) => key !== '');
  return keys
    .flatMap((key, depth) => {
      const parent = depth === 0 ? draft : valueAt(draft, keys.slice(0, depth).join('.'));
      if (Array.isArray(parent))
        return rowName(valueAt(parent, key)) ?? t('row {place}', { place: Number(key) + 1 });
      const goesById = keys[depth - 1] === 'attributes' || keys[depth - 1] === 'translations';
      return goesById ? (names?.get(key) ?? []) : labelOf(key);
    })
    .join(' › ');
}
