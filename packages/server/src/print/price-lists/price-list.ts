import type { exportPriceList } from '@varia/core/contract/exports.ts';
import type { ParsedInputOf } from '@varia/core/platform/api/endpoint.ts';
import { formatCalendarDate } from '@varia/core/platform/formats/dates.ts';
import { formatNumber } from '@varia/core/platform/formats/numbers.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { limits } from '@varia/core/platform/limits.ts';
import { wordsIn } from '@varia/core/platform/papers/words.ts';
import writeExcelFile, { type Cell } from 'write-excel-file/node';
import { selectedIds } from '../../catalogue/products/selection.ts';
import { loadCompany } from '../../office/company/store.ts';
import type { Queries } from '../../platform/db/dialect.ts';
import { fromJson } from '../../platform/db/rows.ts';
import { conflict } from '../../platform/errors/refusals.ts';
import type { MadeFile } from '../../platform/files/made-file.ts';
import type { TaskContext } from '../../platform/jobs/task-context.ts';
import { loadItemNumbers } from '../../pricing/customers/item-numbers.ts';
import { loadBuyer, type Reader } from '../../pricing/offer/buyer.ts';
import { loadOffer, type OfferedProduct, type OfferedVariation } from '../../pricing/offer/load-offer.ts';
import { HEADER_STYLE, literal } from '../../spreadsheets/export/spreadsheet.ts';
import { printSetUp } from '../documents/workbook.ts';
import { orderForm } from './order-form.ts';
import { priceColumns, type PriceColumn } from './price-list-columns.ts';
import { ROW_POINTS, thumbnailsOf } from './thumbnails.ts';

interface Line {
  product: OfferedProduct;
  variation: OfferedVariation;
}

const style = {
  height: ROW_POINTS,
  alignVertical: 'center',
  bottomBorderStyle: 'thin',
  bottomBorderColor: '#cfcfca',
} as const;

/** The title, whom it is for, and the headings. */
const HEAD_ROWS = 3;

function rowOf({ product, variation }: Line, columns: PriceColumn[]): Cell[] {
  return columns.map(({ cell, decimals }) => {
    const value = cell(variation, product);
    if (typeof value !== 'number')
      return {
        ...style,
        type: String,
        value: value ? literal(value) : undefined,
        format: '@',
        wrap: true,
        ...(decimals ? { align: 'right' } : { align: 'left', indent: 1 }),
      };
    const digits = decimals?.(variation, value) ?? 0;
    return {
      ...style,
      type: Number,
      value: Number(value.toFixed(9)),
      format: digits > 0 ? `#,##0.${'0'.repeat(digits)}` : '#,##0',
    };
  });
}

type Input = ParsedInputOf<typeof exportPriceList>;

export const writePriceList = (input: Input, context: TaskContext) =>
  priceListFor(
    async (queries) => ({
      buyer: await loadBuyer(queries, input),
      productIds: await selectedIds(queries, context.database.dialect, input),
    }),
    input,
    context,
  );

export async function priceListFor(
  choose: (queries: Queries) => Promise<{ buyer: Reader; productIds: number[] }>,
  input: Pick<Input, 'tradeTerm' | 'port' | 'validUntil'>,
  context: TaskContext,
): Promise<MadeFile> {
  const { database, report } = context;
  report(t('Reading the catalogue'));
  const { audience, languageCode, products, company, containers, numbers } = await database.read(
    async (queries) => {
      const { buyer, productIds } = await choose(queries);
      const { customer, range } = buyer.audience;
      return {
        ...buyer,
        ...(await loadOffer(queries, productIds, buyer)),
        company: await loadCompany(queries),
        // A link's variations come with the numbers that it holds.
        numbers: await loadItemNumbers(queries, range ? undefined : customer?.id),
        containers: await queries
          .selectFrom('containerType')
          .selectAll()
          .where('status', '=', 'active')
          .orderBy('lengthMm')
          .orderBy('heightMm')
          .execute(),
      };
    },
  );
  const lines = products.flatMap((product) =>
    product.variations.map((variation) => ({ product, variation })),
  );
  if (lines.length === 0)
    throw conflict('nothing_to_offer', t('None of these products is active and open to this customer.'));
  if (lines.length > limits.priceListRows)
    throw conflict(
      'too_many_rows',
      t('A price list can have {priceListRows} variations, and these are {count}. Choose fewer products.', {
        priceListRows: formatNumber(limits.priceListRows),
        count: formatNumber(lines.length),
      }),
    );

  const say = wordsIn(languageCode);
  const columns = priceColumns(
    say,
    containers.map((container) => ({ ...container, loadableCbm: fromJson(container.loadableCbm) })),
    {
      trade: `${input.tradeTerm} ${input.port}`.trim(),
      validUntil: formatCalendarDate(input.validUntil ?? ''),
    },
    lines.reduce((most, { variation }) => Math.max(most, (variation.breaks?.length ?? 1) - 1), 0),
  );
  const numberOf = ({ id, buyerItem }: OfferedVariation) => buyerItem ?? numbers.get(id);
  if (lines.some(({ variation }) => numberOf(variation)))
    columns.push({ title: say('buyerItem'), width: 14, cell: numberOf });
  const form = orderForm(columns, say);
  const headings = [...columns, ...form.headings];
  const line = (separator: string, ...texts: (string | undefined)[]) => ({
    type: String,
    value: literal(texts.filter(Boolean).join(separator)),
  });
  const head: Cell[][] = [
    [{ ...line(' · ', company.name, say('priceList')), fontSize: 15, fontWeight: 'bold', height: 26 }],
    [
      {
        ...line(
          ' · ',
          audience.customer ? `${say('preparedFor')} ${audience.customer.name}` : '',
          company.phone,
          company.email,
          company.website,
        ),
        textColor: '#62645f',
        height: 22,
        alignVertical: 'top',
      },
      ...Array<null>(columns.length - 1).fill(null),
      ...form.totalsOf(
        lines.map(({ variation }) => variation),
        HEAD_ROWS + 1,
      ),
    ],
    headings.map(({ title, decimals }) => ({
      ...HEADER_STYLE,
      value: literal(title),
      wrap: true,
      height: 38,
      alignVertical: 'center',
      ...(decimals ? { align: 'right' } : { align: 'left', indent: 1 }),
    })),
  ];
  const { images, inEveryRow } = await thumbnailsOf(
    lines.map(({ product, variation }) => variation.imageName ?? product.imageNames[0]),
    HEAD_ROWS + 1,
    context,
  );
  report(t('Writing the file'));
  const sheet = say('priceList');
  const content = await writeExcelFile(
    [
      ...head,
      ...lines.map((each, index) => [
        ...rowOf(each, columns),
        ...form.cellsOf(each.variation, HEAD_ROWS + 1 + index, style),
      ]),
    ],
    {
      sheet,
      showGridLines: false,
      stickyRowsCount: HEAD_ROWS,
      stickyColumnsCount: 2,
      columns: headings.map(({ width }) => ({ width })),
      images,
    },
    { fontFamily: 'Arial', fontSize: 9, features: [printSetUp([sheet, HEAD_ROWS]), inEveryRow] },
  ).toBuffer();
  return { name: [sheet, audience.customer?.code].filter(Boolean).join(' '), format: 'xlsx', content };
}
