import { nameKey } from '@varia/core/search/fold.ts';
import { measureOf, units } from '@varia/core/spreadsheets/fields.ts';
import { currencySigns, isCurrencyCode } from '../../catalogue/stored/iso-currencies.ts';

/* The words and signs with which a header or a cell names a unit or a currency. */

const bySpelling = (spellings: Record<string, string>) =>
  new Map(
    Object.entries(spellings).flatMap(([meaning, words]) =>
      words.split(' ').map((word) => [word, meaning] as const),
    ),
  );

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
  const [measure, unit] = [measureOf(field), UNITS.get(word.toLowerCase()) ?? word.toLowerCase()];
  return measure && Object.hasOwn(units[measure], unit) ? unit : undefined;
}

const CURRENCIES = bySpelling({
  EUR: '€ euro euros 欧元',
  GBP: '£',
  VND: '₫ đ vnđ đồng',
  INR: '₹',
  USD: 'us$ 美元 美金',
  CNY: 'rmb yuan 元 人民币',
  JPY: 'yen 円 日元',
});

/** These are everyday words as well, so they count in capitals only. */
const isCode = (word: string) =>
  isCurrencyCode(/^(all|top|cup|pen|try|gel|mad|bob|mop|sos|rub)$/i.test(word) ? word : word.toUpperCase());

/** The one currency that a word or sign can mean. */
export function currencyNamed(given: string): string | undefined {
  const word = given.normalize('NFKC');
  return CURRENCIES.get(word.toLowerCase()) ?? (isCode(word) ? word.toUpperCase() : undefined);
}

/** Signs that people write and that no locale's data has. */
const CUSTOMARY: Partial<Record<string, string[]>> = {
  CHF: ['Fr', 'SFr'],
  INR: ['Rs', 'Re'],
  TRY: ['TL'],
  RUB: ['руб', 'р'],
  UAH: ['грн'],
  AED: ['Dh', 'Dhs'],
};
const signs = new Map<string, string[]>();

/** Whether an amount in this currency can have this sign, which other currencies may have too. */
export function isSignOf(currency: string, sign: string): boolean {
  if (sign === '' || currencyNamed(sign) === currency) return true;
  const own =
    signs.get(currency) ??
    [...currencySigns(currency), `${currency.slice(0, 2)}$`, ...(CUSTOMARY[currency] ?? [])].map((each) =>
      nameKey(each).replace(/\.$/, ''),
    );
  signs.set(currency, own);
  return own.includes(nameKey(sign));
}
