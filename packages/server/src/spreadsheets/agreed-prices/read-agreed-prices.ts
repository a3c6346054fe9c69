import { agreedKey } from '@varia/core/contract/lookups.ts';
import { readAgreedPrices, type previewAgreedPrices } from '@varia/core/contract/prices.ts';
import type { OutputOf, ParsedInputOf } from '@varia/core/platform/api/endpoint.ts';
import { formatNumber } from '@varia/core/platform/formats/numbers.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { limits } from '@varia/core/platform/limits.ts';
import { currencyNamed } from '@varia/core/platform/money/currency-signs.ts';
import { withDigits } from '@varia/core/platform/money/millionths.ts';
import { nameKey } from '@varia/core/platform/search/fold.ts';
import { CLEAR } from '@varia/core/spreadsheets/fields.ts';
import { byRow, describeProblem, ambiguousIn } from '../../catalogue/plan/problems.ts';
import { loadCurrencies } from '../../catalogue/stored/currencies.ts';
import { selectInBatches } from '../../platform/db/batches.ts';
import { byId, mustGet } from '../../platform/db/rows.ts';
import type { TaskContext } from '../../platform/jobs/task-context.ts';
import { guessTarget, unitIn, wordsOf } from '../columns/aliases.ts';
import { ownHeader } from '../columns/own-headers.ts';
import { readAmount, readMinQuantity } from '../read/common-cells.ts';
import { agreedPriceFields } from '@varia/core/spreadsheets/sheet-fields.ts';
import { guessByWords, type PlainColumns } from '../columns/plain-columns.ts';
import { openUpload, type PlainSheet, type UploadedSheet } from '../import/uploaded-sheet.ts';
import { isObstacle, plainProblem, refusalFor, reportOn } from '../tables/file-problems.ts';
import { looksNumeric } from '../tables/table.ts';
import { PRICE_WORD } from '../columns/propose.ts';
import { unitMeant } from '@varia/core/platform/money/unit-words.ts';
import { isItsUnit } from '@varia/core/picking/selection/quantity.ts';

const guessOwn = guessByWords([
  ['From quantity', '(?:from|min|minimum|ab)(?: (?:quantity|qty|menge))?|quantity|qty|moq'],
]);
const RANKS: Partial<Record<string, [target: string, rank: number]>> = {
  SKU: ['SKU', 0],
  'Product code': ['SKU', 1],
  Price: ['Price', 1],
  Currency: ['Currency', 0],
  Unit: ['Unit', 0],
};

const agreedColumns: PlainColumns = {
  hasTotals: true,
  examples: agreedPriceFields.join(', '),
  fieldOf: (target) => agreedPriceFields.find((field) => field === target),
  guess(header) {
    const [target, rank = 0] = RANKS[(ownHeader(header) ?? guessTarget(header))?.field ?? ''] ?? [];
    return target
      ? { target, rank }
      : (guessOwn(header) ?? (PRICE_WORD.test(header) ? { target: 'Price', rank: 2 } : undefined));
  },
  needs: [
    { fields: ['SKU'], question: () => t('Which column holds the SKU or item number?'), fits: () => true },
    {
      fields: ['Price'],
      question: () => t('Which column holds the price?'),
      bearsNoRival: true,
      fits: ({ samples }) => samples.some(looksNumeric),
    },
  ],
};

type Input = ParsedInputOf<typeof readAgreedPrices> & UploadedSheet;
type Rows = Pick<OutputOf<typeof readAgreedPrices>, 'agreedPrices' | 'cleared'>;

async function rowsOf(
  { sheet, markOf }: PlainSheet,
  usual: string | undefined,
  context: TaskContext,
): Promise<Rows> {
  const { problems } = sheet;
  if (sheet.rows.length > limits.agreedPrices) {
    const message = t('A customer can have {agreedPrices} agreed prices.', {
      agreedPrices: formatNumber(limits.agreedPrices),
    });
    problems.errors.push({ code: 'too_many_rows', message });
    return { agreedPrices: [], cleared: [] };
  }
  const column = sheet.columnName('Price') ?? '';
  if (wordsOf(column).some((word) => unitMeant(word) === 'cartons')) {
    const message = t('"{column}" is the price of a carton. An agreed price is that of one piece.', {
      column,
    });
    problems.errors.push({ code: 'price_of_carton', column, message });
    return { agreedPrices: [], cleared: [] };
  }
  sheet.findDecimalMarks(['Price', 'From quantity'], markOf);
  const skus = new Map(sheet.rows.map((row) => [row, sheet.code(row, 'SKU')]));
  const { variations, currencies } = await context.database.read(async (queries) => ({
    currencies: await loadCurrencies(queries),
    variations: await selectInBatches(
      [...skus.values()].map((sku) => nameKey(sku ?? '')),
      (keys) =>
        queries
          .selectFrom('variation')
          .innerJoin('product', 'product.id', 'productId')
          .innerJoin('unit', 'unit.id', 'unitId')
          .select(['skuKey as id', 'sku', 'currency', 'unit.name as unit', 'decimals as unitDecimals'])
          .where('skuKey', 'in', keys),
    ).then(byId),
  }));

  const answer: Rows = { agreedPrices: [], cleared: [] };
  const firstRows = new Map<string, number>();
  for (const [row, sku] of skus) {
    const known = problems.errors.length;
    const variation = variations.get(nameKey(sku ?? ''));
    if (sku === undefined && sheet.raw(row, 'SKU')) continue;
    if (!variation) {
      sheet.refuse(
        row,
        'SKU',
        'unknown_sku',
        sku ? t('There is no variation {sku}.', { sku }) : t('The row has no SKU.'),
      );
      continue;
    }
    if (!isItsUnit(sheet.name(row, 'Unit') ?? '', variation))
      sheet.refuse(row, 'Unit', 'other_unit', `${t('It is counted in {unit}', { unit: variation.unit })}.`);
    const named = sheet.name(row, 'Currency');
    const currency = named
      ? (currencyNamed(named) ?? named)
      : (unitIn(sheet.columnName('Price') ?? '', 'Price') ?? usual ?? variation.currency);
    if (!currencies.has(currency)) {
      sheet.refuse(row, 'Currency', 'unknown_currency', t('There is no currency {currency}.', { currency }));
      continue;
    }
    const minQuantity = readMinQuantity(sheet, row, 'From quantity');
    const place = { sku: variation.sku, currency, ...(minQuantity && { minQuantity }) };
    const isCleared = sheet.raw(row, 'Price')?.toLowerCase() === CLEAR;
    const price = isCleared ? undefined : readAmount(sheet, row, 'Price', currency);
    const earlier = firstRows.get(agreedKey(place));
    if (problems.errors.length > known) continue;
    if (earlier)
      sheet.refuse(
        row,
        'SKU',
        'contradiction',
        t('Row {earlier} has the same SKU, currency and quantity.', { earlier }),
      );
    else if (isCleared) answer.cleared.push(place);
    else if (price === undefined)
      sheet.refuse(
        row,
        'Price',
        'no_price',
        t('The row has no price. To remove one, write {clear}.', { clear: CLEAR }),
      );
    else
      answer.agreedPrices.push({ ...place, price: withDigits(price, mustGet(currencies, currency).digits) });
    firstRows.set(agreedKey(place), earlier ?? row.row);
  }
  return answer;
}

async function readSheet(input: Input, context: TaskContext) {
  const { problems, file, read } = await openUpload(context, input, agreedColumns, { kind: 'agreedPrices' });
  const rows = read ? await rowsOf(read, input.currency, context) : { agreedPrices: [], cleared: [] };
  return { rows, problems, file, lesson: read?.lesson };
}

export async function previewAgreedPriceSheet(
  input: Input,
  context: TaskContext,
): Promise<OutputOf<typeof previewAgreedPrices>> {
  const { rows, problems, file } = await readSheet(input, context);
  const refused = byRow(problems.errors.filter((error) => !isObstacle(error)));
  return {
    ...reportOn(file, problems),
    ...rows,
    refused: refused.slice(0, limits.agreedPrices).map(plainProblem),
  };
}

export async function readAgreedPriceSheet(input: Input, context: TaskContext) {
  const { rows, problems, lesson } = await readSheet(input, context);
  if (!lesson || problems.errors.some(({ row }) => row === undefined)) throw refusalFor(problems);
  return {
    ...rows,
    lesson,
    ambiguous: ambiguousIn(problems.errors),
    problems: [...byRow(problems.errors), ...problems.warnings].map(describeProblem),
  };
}
