import { code as isoCurrency } from 'currency-codes';
import { usualDigits } from './money.ts';

/** The decimals that ISO 4217 gives a currency. One that is not in its current list gets those that it is usually shown with. */
export const isoDigits = (code: string) => isoCurrency(code)?.digits ?? usualDigits(code);
