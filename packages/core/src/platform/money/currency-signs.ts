import { bySpelling } from '../collections/by-spelling.ts';
import { nameKey } from '../search/fold.ts';

/* The words and signs with which people name a currency. */

const codes = new Set(Intl.supportedValuesOf('currency'));

export const isCurrencyCode = (code: string) => codes.has(code);

/** What may stand beside an amount in this currency, in English and in its own country: `PEN` and `S/`. */
function currencySigns(code: string): string[] {
  const region = code.slice(0, 2);
  const home = `${new Intl.Locale(`und-${region}`).maximize().language}-${region}`;
  return ['en', home].flatMap((locale) =>
    (['code', 'symbol', 'narrowSymbol'] as const).flatMap((currencyDisplay) =>
      new Intl.NumberFormat(locale, { style: 'currency', currency: code, currencyDisplay })
        .formatToParts(1)
        .flatMap(({ type, value }) => (type === 'currency' ? value : [])),
    ),
  );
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
