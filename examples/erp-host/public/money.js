// Prices are decimal strings. In whole cents, or whatever a currency's smallest coin is, sums stay exact.

/** @typedef {import('./orders.js').Line} Line */

const digitsOf = (/** @type {string} */ currency) =>
  new Intl.NumberFormat('en', { style: 'currency', currency }).resolvedOptions().maximumFractionDigits ?? 2;

function coinsOf(/** @type {Line} */ { price, quantity, currency }) {
  const [whole = '0', fraction = ''] = (price ?? '0').split('.');
  // A price has up to six decimals, and a quantity up to three.
  const coin = 10n ** BigInt(9 - digitsOf(currency));
  return (BigInt(whole + fraction.padEnd(6, '0')) * BigInt(Math.round(quantity * 1000)) + coin / 2n) / coin;
}

/** @type {(lines: Line[], currency: string) => string} */
export function amountIn(lines, currency) {
  const coins = lines
    .filter((line) => line.currency === currency)
    .reduce((sum, line) => sum + coinsOf(line), 0n);
  const digits = digitsOf(currency);
  const unit = 10n ** BigInt(digits);
  const fraction = digits > 0 ? `.${String(coins % unit).padStart(digits, '0')}` : '';
  return `${(coins / unit).toLocaleString('en')}${fraction} ${currency}`;
}
