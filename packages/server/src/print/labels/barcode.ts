import { code128, drawingSVG, ean13, ean8, qrcode, upca } from '@bwip-js/generic';
import { hasCheckDigit } from '@varia/core/platform/search/barcode.ts';

export interface Barcode {
  svg: string;
  /** In millimetres, without the clear space at its sides. */
  width: number;
  isSquare: boolean;
}

/** In millimetres: the narrowest bar that office and thermal printers get right, and the widest that is of any use. */
const NARROWEST = 0.25;
const WIDEST = 0.5;
/** The clear space that a scanner needs on both sides together, in bars. */
const QUIET = 22;
const RETAIL = new Map([
  [8, ean8],
  [12, upca],
  [13, ean13],
]);

function drawn(encode: typeof code128, text: string) {
  const svg = encode({ bcid: '', text, scale: 1 }, drawingSVG()).replace(
    '<svg ',
    '<svg preserveAspectRatio="none" ',
  );
  return { svg, modules: Number(/viewBox="0 0 (\d+)/.exec(svg)?.[1]) };
}

/**
 * The symbol for a code, within `room` millimetres. A valid GTIN on goods for a till gets its retail symbol. Anything
 * else is Code 128, or a QR code where that would be too fine or cannot hold its letters.
 */
export function barcodeOf(code: string, room: number, isForTill: boolean): Barcode {
  const retail = isForTill && /^\d+$/.test(code) && hasCheckDigit(code) ? RETAIL.get(code.length) : undefined;
  const bars = /^[ -~]+$/.test(code) ? drawn(retail ?? code128, code) : undefined;
  const bar = bars ? Math.min(WIDEST, room / (bars.modules + QUIET)) : 0;
  if (bars && bar >= NARROWEST) return { svg: bars.svg, width: bar * bars.modules, isSquare: false };
  return { svg: drawn(qrcode, code).svg, width: 0, isSquare: true };
}
