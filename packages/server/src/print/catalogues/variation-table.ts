import type { OfferedProduct } from '../../pricing/offer/load-offer.ts';
import { breakable, widestWord } from '../typeset/breakable.ts';
import { widthOf } from '../typeset/fonts.ts';
import { perUnit } from './figures.ts';
import type { Voice } from './product-blocks.ts';

/* All widths are in millimetres of a trade catalogue's page. A product's sheet sets the same table larger. */
const WIDTHS = { table: 148, sku: 24, widestSku: 36, leastOptions: 14, figures: [21, 25, 12, 13, 15.5] };
const FONT_SIZE = (6.8 * 25.4) / 72;
const HEAD_SIZE = (5.8 * 25.4) / 72;
const GAP = 1.6;

/** The columns of figures get what their widest needs. The SKUs and the options share the rest. */
function widthsOf(head: string[][], rows: string[][]): number[] {
  const needed = head.map((titles, column) =>
    rows.reduce(
      (widest, cells) => Math.max(widest, widestWord(cells[column] ?? '') * FONT_SIZE + GAP),
      Math.min(WIDTHS.sku, widestWord(titles.join(' '), 600) * HEAD_SIZE + GAP),
    ),
  );
  const figures = needed.slice(2).map((width, column) => Math.max(width, WIDTHS.figures[column] ?? 0));
  const rest = figures.reduce((left, width) => left - width, WIDTHS.table);
  const sku = Math.min(
    Math.max(WIDTHS.sku, needed[0] ?? 0),
    WIDTHS.widestSku,
    Math.max(rest / 2, rest - WIDTHS.leastOptions),
  );
  return [sku, rest - sku, ...figures];
}

/** The last column is the price, the net weight, or neither. */
export function tableOf(
  { variations, minimumOrderQuantity, types }: OfferedProduct,
  { say, figures }: Voice,
  last: 'price' | 'weight' | null,
) {
  const currency = variations[0]?.currency;
  const minimum = minimumOrderQuantity === null ? '' : figures.number(minimumOrderQuantity, 0);
  const lastTitle = {
    price: [say('price'), `${currency}${perUnit(variations[0])}`],
    weight: [say('netWeight'), 'kg'],
  };
  // Of a piece that takes several cartons, the volume is that of all of them.
  const isSplit = variations.some(({ packing }) => (packing?.cartons.length ?? 0) > 1);
  const head = [
    [say('sku'), ''],
    [types.length > 0 ? say('options') : '', ''],
    [say('size'), 'cm'],
    [say('packing'), `${say('pieces')} / cm`],
    ['CBM', `/\u00a0${say(isSplit ? 'packing' : 'carton')}`],
    [say('minimumOrder'), ''],
    ...(last ? [lastTitle[last]] : []),
  ];
  const rows = variations.map((variation) => {
    const { sku, options, size, netWeightKg } = variation;
    const cells = [
      size ? figures.size(size) : '',
      figures.packing(variation),
      figures.cbm(variation),
      minimum,
    ];
    if (last === 'price') cells.push(figures.price(variation, currency));
    if (last === 'weight') cells.push(netWeightKg === null ? '' : figures.measure(netWeightKg, 1));
    return [sku, Object.values(options).join(', '), ...cells.map((cell) => cell || '–')];
  });
  const widths = widthsOf(head, rows);
  // The small addition keeps a text that was given exactly its width from being broken by a rounding error.
  const room = (column: number, size: number) => ((widths[column] ?? 0) - GAP + 0.01) / size;
  return {
    head: head.map((titles, column) => titles.map((title) => breakable(title, room(column, HEAD_SIZE), 600))),
    rows: rows.map((cells) => cells.map((text, column) => breakable(text, room(column, FONT_SIZE)))),
    widths,
    areShort: rows.map((cells) =>
      cells.every((text, column) => !text.includes('\n') && widthOf(text) <= room(column, FONT_SIZE)),
    ),
  };
}
