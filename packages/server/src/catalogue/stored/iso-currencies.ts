import { isoDigits } from '@varia/core/pricing/iso-digits.ts';

const codes = new Set(Intl.supportedValuesOf('currency'));

export const isCurrencyCode = (code: string) => codes.has(code);

export function describeCurrency(code: string): { name: string; digits: number } {
  return {
    name: new Intl.DisplayNames('en', { type: 'currency' }).of(code) ?? code,
    digits: isoDigits(code),
  };
}

/** What may stand beside an amount in this currency, in English and in its own country: `PEN` and `S/`. */
export function currencySigns(code: string): string[] {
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
