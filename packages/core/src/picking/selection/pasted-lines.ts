import type { VariationReference } from '../../contract/variation-lists.ts';
import { provenMark, type DecimalMark } from '../../platform/formats/written-numbers.ts';
import { t } from '../../platform/i18n/translate.ts';
import type { LinkedOption } from '../../pricing/variation-list.ts';
import { cellsOf, pastedRows, separatorOf } from './pasted-cells.ts';
import { columnsOf, type Columns } from './pasted-headings.ts';
import { quantityHolds, readQuantity, type ReadQuantity } from './quantity.ts';

export interface PastedLine<Option> {
  text: string;
  /** The row of headings that it stands under. */
  heading: string | null;
  outcome: { option: Option; quantity: number } | Miss;
}

/** Why a line is not taken. With `readings` it can be, once its writer has said what `written` means. */
type Miss = Exclude<ReadQuantity, { quantity: number }> & { written?: string };

export interface NumberAnswer {
  text: string;
  mark?: DecimalMark;
}

/** One way to read a line. It counts only if the catalogue has its code. */
type Reading = { code: string } & ({ quantity: string } | { problem: string });

const UNIT = /(?<=\d)\s*(pcs?\.?|pieces?|stk\.?|x|×)$/i;
const BULLET = /^ *[-•*] +/;
const WHICH = t('Which is the quantity? Paste only two columns, or their headings too');

/** A quantity or a price, as opposed to a name or a note. */
const isFigure = (cell: string) => /^[-−\p{Sc}\s]*\d[\d.,'’\s]*\p{Sc}?$/u.test(cell.replace(UNIT, ''));

/** Without a heading, a number among several cells may as well be a price. */
function readCells(cells: string[]): Reading[] {
  const [first = '', ...others] = cells.slice(cells.findIndex(Boolean), cells.findLastIndex(Boolean) + 1);
  const [second = ''] = others;
  const [figure, another] = others.filter(isFigure);
  const reversed = /^\d+$/.test(first) ? [{ code: second, quantity: first }] : [];
  if (others.length <= 1) return [{ code: first, quantity: second }, ...reversed];
  if (figure === undefined) return [{ code: first, quantity: '' }, ...reversed];
  // An empty cell before the number may be the quantity that was left out.
  const isClear =
    another === undefined &&
    /^\d+$/.test(figure.replace(UNIT, '')) &&
    others.slice(0, others.indexOf(figure)).every(Boolean);
  // The code may stand behind the product's name.
  const afterName = isFigure(first) || isFigure(second) || second === '' ? [] : [second];
  return [first, ...afterName].map((code) =>
    isClear ? { code, quantity: figure } : { code, problem: t(WHICH) },
  );
}

/** Where no heading names the quantity, it is the one number after the code, in a column that is not known to be anything else. */
function readColumns(row: string, { code: place, quantity, unit, others, width }: Columns): Reading {
  const cells = cellsOf(row);
  const code = cells[place] ?? '';
  const word = typeof unit === 'string' ? unit : (cells[unit] ?? '');
  const withUnit = (text = '') => (/\d$/.test(text) && /^\p{L}+\.?$/u.test(word) ? `${text} ${word}` : text);
  // An empty cell too many has pushed the rest of the row to the right, so a price may stand under "Quantity".
  const isShifted =
    quantity !== null && cells.slice(place, quantity).includes('') && cells.slice(width).some(isFigure);
  // A comma inside a number, as in `X,1,200`, has made two cells of it.
  const isSplit =
    quantity !== null &&
    separatorOf(row) === ',' &&
    cells.slice(width).some(Boolean) &&
    cells.slice(0, quantity + 1).some((cell, index) => isFigure(cell) && /^\d/.test(cells[index + 1] ?? ''));
  if (isShifted || isSplit)
    return { code, problem: t('Which is the quantity? This row has more cells than the headings') };
  if (quantity !== null) {
    const joined = `${cells[quantity]},${cells[quantity + 1]}`;
    // Under `SKU,Quantity,Note` the same row has as many cells as the headings, and can still be read both ways.
    const mayBeSplit =
      separatorOf(row) === ',' &&
      /^\d+,\d+$/.test(joined) &&
      row.includes(joined) &&
      !others.includes(quantity + 1);
    return mayBeSplit
      ? {
          code,
          problem: t('Is the quantity {first} or {both}? Put a space after each comma between cells', {
            first: cells[quantity],
            both: joined,
          }),
        }
      : { code, quantity: withUnit(cells[quantity]) };
  }
  const [figure, another] = cells.filter(
    (cell, index) => index > place && !others.includes(index) && isFigure(cell),
  );
  if (figure === undefined)
    return width === 1
      ? { code, quantity: '1' }
      : { code, problem: t('No quantity. Add a column “Quantity”') };
  return another === undefined && /^\d+$/.test(figure.replace(UNIT, ''))
    ? { code, quantity: withUnit(figure) }
    : { code, problem: t('Which is the quantity? Head its column “Quantity”') };
}

/** `SKU` alone, which is one; `SKU 12`, `SKU: 12 pcs` or `SKU x 12`; and `12 x SKU`. */
function readWords(line: string): Reading[] {
  const after = /^(.+?)(?::\s*|\s+(?:[-–]\s+|[x×]\s*)?)(-?\d[\d.,]*(?:\s*(?:\p{L}[\p{L}\d]*\.?|×))?)$/iu.exec(
    line,
  );
  const before = /^(\d[\d.,]*)(?:\s*[x×]|\s+pcs?\.?)?\s+(.+)$/i.exec(line);
  return [
    { code: line, quantity: '1' },
    ...(after ? [{ code: after[1] ?? '', quantity: after[2] ?? '' }] : []),
    ...(before ? [{ code: before[2] ?? '', quantity: before[1] ?? '' }] : []),
  ];
}

/** The variation that a line names, with its quantity as it is written. */
function itemOf<Option extends LinkedOption>(
  readings: (Reading & { option: Option })[],
): { option: Option; written: string } | Miss {
  const [reading] = readings;
  const other = readings.find(({ option }) => option.id !== reading?.option.id);
  if (!reading) return { problem: t('Not in the catalogue') };
  if (other)
    return {
      problem: t('Could be {sku} or {otherSku}: write it as SKU, quantity', {
        sku: reading.option.sku,
        otherSku: other.option.sku,
      }),
    };
  if ('problem' in reading) return { problem: reading.problem };
  if (reading.quantity === '') return { problem: t('No quantity') };
  return { option: reading.option, written: reading.quantity.replace(/\s*×$/, '') };
}

/** Each row with its readings: by the headings above it, and by itself in case it does not fit them. */
function readRows(texts: string[], lines: ReadonlySet<string>) {
  let above: { heading: string; columns: Columns } | undefined;
  return texts.flatMap((text) => {
    const bare = text.replace(BULLET, '');
    const cells = cellsOf(bare);
    const columns = lines.has(text) ? null : columnsOf(cells);
    if (columns) {
      above = { heading: text, columns };
      return [];
    }
    return {
      text,
      heading: above?.heading ?? null,
      headed: above ? [readColumns(bare, above.columns)] : [],
      alone: [
        ...(cells.length > 1 ? readCells(cells) : []),
        ...(text.includes('\t') ? [] : readWords(bare.trim())),
      ],
    };
  });
}

type LookUp<Option> = (references: VariationReference[]) => Promise<Option[][]>;

/** The rows that start with a code of the catalogue, although a note in them reads like a heading. */
async function linesLikeHeadings(texts: string[], lookUp: LookUp<unknown>): Promise<Set<string>> {
  const doubtful = texts.flatMap((text) => {
    const cells = cellsOf(text.replace(BULLET, ''));
    const first = cells.findIndex(Boolean);
    return (columnsOf(cells)?.code ?? first) > first ? { text, code: cells[first] } : [];
  });
  const found =
    doubtful.length > 0 ? await lookUp(doubtful.map(({ code }) => ({ sku: code, barcode: code }))) : [];
  return new Set(doubtful.filter((_, index) => found[index]?.length).map(({ text }) => text));
}

/**
 * Reads "SKU, quantity" lines as a spreadsheet, a CSV file or a person writes them. A barcode does for a SKU.
 * One row bears on another only as its headings, or by showing which decimal mark their writer uses. Where no row
 * shows that, `answer` is what the user has said of one quantity, and it holds for all with the same separator.
 */
export async function readPastedLines<Option extends LinkedOption>(
  pasted: string,
  lookUp: LookUp<Option>,
  answer?: NumberAnswer,
): Promise<PastedLine<Option>[]> {
  const texts = pastedRows(pasted);
  const rows = readRows(texts, await linesLikeHeadings(texts, lookUp));
  const codes = [
    ...new Set(rows.flatMap(({ headed, alone }) => [...headed, ...alone].map(({ code }) => code))),
  ];
  const found = await lookUp(codes.map((code) => ({ sku: code, barcode: code, buyerItem: code })));
  const options = new Map(codes.map((code, index) => [code, found[index]]));
  const known = (readings: Reading[]) =>
    readings.flatMap((reading) => options.get(reading.code)?.map((option) => ({ ...reading, option })) ?? []);
  const items = rows.map(({ text, heading, headed, alone }) => {
    const byHeadings = known(headed);
    return { text, heading, item: itemOf(byHeadings.length > 0 ? byHeadings : known(alone)) };
  });
  const quantities = items.flatMap(({ item }) =>
    'option' in item ? { text: item.written, holds: quantityHolds(item.option) } : [],
  );
  const columnMark = provenMark(quantities);
  return items.map(({ text, heading, item }) => {
    if (!('option' in item)) return { text, heading, outcome: item };
    const { option, written } = item;
    const isAnswered = answer?.text.includes(',') === written.includes(',');
    const read = readQuantity(written, option, isAnswered ? answer?.mark : columnMark);
    return { text, heading, outcome: 'problem' in read ? { ...read, written } : { option, ...read } };
  });
}

/** The text that gives these lines again, each under its headings. */
export function pastedText(lines: readonly PastedLine<unknown>[]): string {
  return lines
    .flatMap(({ text, heading }, index) =>
      heading === (lines[index - 1]?.heading ?? null) ? text : [heading, text],
    )
    .join('\n');
}
