import type { Wording } from '@varia/core/offer/words.ts';
import type { OfferedProduct } from '../offer/load-offer.ts';
import { breakable } from '../typeset/typeset.ts';
import { type Figures, perUnit } from './figures.ts';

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
    name: breakable(name, 24),
    values: values
      .slice(0, MOST_VALUES)
      .map((value) => ({ name: breakable(value.name, 24), swatch: value.swatch })),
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
    .map(([name, text]) => [breakable(name, 18), breakable(text, 30)]);
}

/** Of a table's columns, in millimetres of a trade catalogue's page. The options take what the others leave. */
const WIDTHS = { table: 148, sku: 24, widestSku: 36, figures: [21, 25, 9.5, 14.5], last: 15.5 };

/** No less than a text needs at the table's size, in millimetres. */
const roomFor = (text: string) =>
  1.5 +
  1.4 * text.length -
  0.7 * (text.match(/[ ,./ijltfrI-]/g)?.length ?? 0) +
  0.95 * (text.match(/[^ -LN-VX-ln-vx-~×–]/g)?.length ?? 0) +
  0.4 * (text.match(/[A-Z]/g)?.length ?? 0);

/** The last column is the price, the net weight, or neither. */
export function tableOf(
  { variations, minimumOrderQuantity, types }: OfferedProduct,
  { say, figures }: Voice,
  last: 'price' | 'weight' | null,
) {
  const currency = variations[0]?.currency;
  const minimum = minimumOrderQuantity === null ? '' : figures.number(minimumOrderQuantity, 0);
  const lastTitle = {
    price: [say('price'), breakable(`${currency}${perUnit(variations[0])}`, 10)],
    weight: [say('netWeight'), 'kg'],
  };
  const rows = variations.map((variation) => {
    const { sku, options, size, netWeightKg } = variation;
    const cells = [
      size ? figures.size(size) : '',
      figures.packing(variation),
      figures.cbm(variation),
      minimum,
    ];
    if (last === 'price') cells.push(figures.price(variation, currency));
    if (last === 'weight') cells.push(netWeightKg === null ? '' : figures.number(netWeightKg, 1, 3));
    return [
      breakable(sku, 18),
      breakable(Object.values(options).join(', '), 16),
      ...cells.map((cell) => cell || '–'),
    ];
  });
  const sku = Math.min(
    WIDTHS.widestSku,
    rows.reduce((widest, [text = '']) => Math.max(widest, roomFor(text)), WIDTHS.sku),
  );
  // Prices in dong, or in another currency than their column's, need more room.
  const lastWidth = rows.reduce(
    (widest, cells) => Math.max(widest, roomFor(cells.at(-1) ?? '')),
    WIDTHS.last,
  );
  const others = [...WIDTHS.figures, ...(last ? [lastWidth] : [])];
  const widths = [sku, others.reduce((left, width) => left - width, WIDTHS.table - sku), ...others];
  return {
    head: [
      [say('sku'), ''],
      [types.length > 0 ? say('options') : '', ''],
      [say('size'), 'cm'],
      [say('packing'), `${say('pieces')} / cm`],
      ['CBM', ''],
      [say('minimumOrder'), ''],
      ...(last ? [lastTitle[last]] : []),
    ],
    rows,
    widths,
    areShort: rows.map((cells) =>
      cells.every((text, index) => !text.includes('\n') && roomFor(text) <= (widths[index] ?? 0)),
    ),
  };
}
