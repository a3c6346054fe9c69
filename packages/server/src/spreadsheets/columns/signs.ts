import { bySpelling } from '@varia/core/platform/collections/by-spelling.ts';
import { measureOf, units } from '@varia/core/spreadsheets/fields.ts';

/* The words and signs with which a header or a cell names a unit. */

const UNITS = bySpelling({
  mm: '毫米 мм',
  cm: 'cms 厘米 公分 см',
  m: 'mét met 米 м',
  in: 'inch inches " 英寸',
  ft: 'feet foot',
  yd: 'yds yard yards',
  g: 'gr gam gram grams 克 г',
  kg: 'kgs kilo 千克 公斤 кг',
  lb: 'lbs pounds 磅',
  oz: 'ounces',
});

/** `kg` for `KGS`, if it is a unit of this field. */
export function unitNamed(word: string, field: string): string | undefined {
  const measure = measureOf(field);
  const unit = UNITS.get(word.toLowerCase()) ?? word.toLowerCase();
  return measure && Object.hasOwn(units[measure], unit) ? unit : undefined;
}
