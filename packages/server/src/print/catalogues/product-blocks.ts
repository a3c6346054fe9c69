import type { Wording } from '@varia/core/platform/papers/words.ts';
import type { OfferedProduct } from '../../pricing/offer/load-offer.ts';
import { breakable } from '../typeset/breakable.ts';
import type { Figures } from './figures.ts';

/* One product as the templates read it: nothing but texts that are ready to print. */

export interface Voice {
  say: Wording;
  figures: Figures;
}

const MOST_VALUES = 24;
const graphemes = new Intl.Segmenter();

/** Cut at the end of a sentence if one is near. A Chinese character takes the room of two letters, and a new line that of 40. */
export function shortened(whole: string, room: number): string {
  const text = whole.replace(/\n{2,}/g, '\n');
  if (text.length * 2 + 40 * text.split('\n').length <= room) return text;
  let used = 0;
  for (const { segment, index } of graphemes.segment(text)) {
    used += segment === '\n' ? 40 : segment >= '\u2e80' ? 2 : 1;
    if (used <= room) continue;
    const kept = text.slice(0, index);
    const sentences = /^.*(?:[.!?](?=\s)|[。！？])/s.exec(kept)?.[0] ?? '';
    return sentences.length > index * 0.6 ? sentences : `${kept.replace(/\s+\S{0,20}$/, '')}…`;
  }
  return text;
}

export const swatchesOf = ({ types }: OfferedProduct) =>
  types.map(({ name, values }) => ({
    name: breakable(name, 18),
    values: values
      .slice(0, MOST_VALUES)
      .map((value) => ({ name: breakable(value.name, 19), swatch: value.swatch })),
    more: Math.max(0, values.length - MOST_VALUES),
  }));

export function factsOf(
  product: OfferedProduct,
  { say, figures }: Voice,
  { isWhole = false } = {},
): [string, string][] {
  const sizes = [
    ...new Set(product.variations.flatMap(({ size }) => (size ? `${figures.size(size)} cm` : []))),
  ];
  const short: [string, string][] = [
    [say('material'), product.materials.join(', ')],
    [
      say('size'),
      isWhole ? '' : sizes.slice(0, 3).join('\n') + (sizes.length > 3 ? ` (+${sizes.length - 3})` : ''),
    ],
    [
      say('minimumOrder'),
      product.minimumOrderQuantity === null
        ? ''
        : `${figures.number(product.minimumOrderQuantity, 0)} ${product.variations[0]?.unit}`,
    ],
  ];
  const rest: [string, string][] = [
    ...product.attributes.map(({ name, value }): [string, string] => [
      name,
      typeof value === 'boolean' ? say(value ? 'yes' : 'no') : shortened(value, 200),
    ]),
    [say('origin'), product.countryOfOrigin ?? ''],
    [say('hsCode'), product.hsCode ?? ''],
  ];
  return [...short, ...(isWhole ? rest : [])]
    .filter(([, text]) => text !== '')
    .map(([name, text]) => [breakable(name, 8), breakable(text, 12.5)]);
}
