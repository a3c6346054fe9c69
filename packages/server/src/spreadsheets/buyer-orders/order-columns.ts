import { t } from '@varia/core/platform/i18n/translate.ts';
import { unitMeant } from '@varia/core/platform/money/unit-words.ts';
import { partsOf, targetOf } from '@varia/core/spreadsheets/fields.ts';
import { orderFields, quantityUnits } from '@varia/core/spreadsheets/sheet-fields.ts';
import type { Column } from '../columns/column.ts';
import { type PlainColumns } from '../columns/plain-columns.ts';
import type { Table } from '../tables/table.ts';
import { guessHeader } from './order-headers.ts';
import { wordsOf } from '../columns/aliases.ts';

/* What the columns of a buyer's order say of each other, and of the unit that its quantities are in. */

/** How many these hold is not known, so a quantity in one is taken only for goods that are sold in it. */
const PACKS = /^(box(es)?|bags?|pallets?|packs?|rolls?|bundles?|pairs?|sets?)$/;

const headerOf = ({ name }: Column) => name.replace(/ \(column \w+\)$/, '');

export const mayBeQuantity = (column: Column) => {
  const { target = '', isDoubtful } = guessHeader(headerOf(column)) ?? {};
  return target.startsWith('Quantity') && !isDoubtful && column.samples.some((cell) => /^\d/.test(cell));
};

/** `Cartons` or `Quantity (dozens)`, by the last unit that a text names. */
function countedIn(text: string): string {
  const words = wordsOf(text.replace(/\bin (?=\p{L})/giu, '')).map((word) => word.toLowerCase());
  const unit = words.map((word) => unitMeant(word) ?? PACKS.exec(word)?.[0]).findLast(Boolean);
  return unit === 'cartons' ? 'Cartons' : targetOf('Quantity', unit);
}

/** In Varia's price list each further price follows the quantity from which it applies. */
function numberBreaks(columns: Column[]): void {
  const starts = columns.filter((column) => guessHeader(headerOf(column))?.target === 'Break from');
  for (const [place, column] of starts.entries()) {
    const next = columns[column.index + 1];
    const name = place === 0 ? 'Break' : `Break ${place + 1}`;
    const isPair = next?.target === '' && guessHeader(headerOf(next))?.target === 'Price';
    column.target = isPair ? `${name} from` : '';
    if (isPair) next.target = `${name} price`;
  }
}

/** Whatever its header, a column of words such as `CTN` holds units. So may a line above the table, for all rows. */
function findUnits(columns: Column[], { above = [] }: Table): void {
  if (columns.some(({ target }) => target === 'Unit')) return;
  const units = columns.find(
    ({ name, target, samples }) =>
      target === '' &&
      !/weight|wt\b|dim|size|gewicht|poids|重|尺寸/i.test(name) &&
      samples.length > 0 &&
      (samples.filter((cell) => unitMeant(cell) ?? PACKS.test(cell.toLowerCase())).length >=
        samples.length / 2 ||
        (/unit|uom|\boun\b|einh|单位/i.test(name) &&
          samples.every((cell) => /^\p{L}{1,12}\.?$/u.test(cell)))),
  );
  if (units) units.target = 'Unit';
  const stated = above.flatMap(
    (line) =>
      /(?:quantit\p{L}+|qty|mengen?|cantidades)(?: are| is)? (?:in|en) \p{L}+/iu.exec(line.slice(0, 500)) ??
      [],
  );
  const plain = columns.find(({ target }) => target === 'Quantity');
  const target = countedIn(stated.join(' '));
  if (plain && !units && !columns.some((column) => column.target === target)) plain.target = target;
}

/** `Item` over 1, 2, 3 or 10, 20, 30 numbers the lines. */
const countsRows = ({ samples }: Column) =>
  samples.length > 0 &&
  [1, 10].some((step) =>
    samples.every((cell, place) => /^\d+$/.test(cell) && Number(cell) === step * (place + 1)),
  );

export const orderColumns: PlainColumns = {
  guess: guessHeader,
  hasTotals: true,
  refine(columns, table) {
    numberBreaks(columns);
    findUnits(columns, table);
    for (const column of columns) if (column.target === 'SKU' && countsRows(column)) column.target = '';
  },
  complete: (target, header) => (target === 'Quantity' ? countedIn(header) : target),
  examples: 'SKU, Quantity, Quantity (dozens), Cartons',
  fieldOf(target) {
    const { field, unit } = partsOf(target);
    const isKnown = orderFields.some((each) => each === field) || /^Break( \d\d?)? (from|price)$/.test(field);
    return isKnown && (!unit || (field === 'Quantity' && (quantityUnits.includes(unit) || PACKS.test(unit))))
      ? field
      : undefined;
  },
  needs: [
    {
      fields: ['SKU', 'Their item number', 'Barcode'],
      question: () => t('Which column holds the SKU or item number?'),
      fits: () => true,
    },
    {
      fields: ['Quantity', 'Cartons'],
      question: () => t('Which column holds the quantity?'),
      bearsNoRival: true,
      fits: ({ samples }) => samples.some((cell) => /^\d/.test(cell)),
    },
  ],
};
