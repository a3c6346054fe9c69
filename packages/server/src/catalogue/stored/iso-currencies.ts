import { isoDigits } from '@varia/core/platform/money/iso-digits.ts';

export function describeCurrency(code: string): { name: string; digits: number } {
  return {
    name: new Intl.DisplayNames('en', { type: 'currency' }).of(code) ?? code,
    digits: isoDigits(code),
  };
}
