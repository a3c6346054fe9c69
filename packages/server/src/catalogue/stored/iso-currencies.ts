import { isoDigits } from '@varia/core/pricing/iso-digits.ts';

const codes = new Set(Intl.supportedValuesOf('currency'));

export const isCurrencyCode = (code: string) => codes.has(code);

export function describeCurrency(code: string): { name: string; digits: number } {
  return {
    name: new Intl.DisplayNames('en', { type: 'currency' }).of(code) ?? code,
    digits: isoDigits(code),
  };
}

/** What may stand beside an amount in this currency: `USD` and `$`. */
export function currencySigns(code: string): string[] {
  return (['code', 'symbol', 'narrowSymbol'] as const).flatMap((currencyDisplay) =>
    new Intl.NumberFormat('en', { style: 'currency', currency: code, currencyDisplay })
      .formatToParts(1)
      .flatMap(({ type, value }) => (type === 'currency' ? value : [])),
  );
}
