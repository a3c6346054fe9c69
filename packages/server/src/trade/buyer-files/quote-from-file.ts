import { createHash } from 'node:crypto';
import type { quoteFromFile } from '@varia/core/contract/orders.ts';
import type { OutputOf, ParsedInputOf } from '@varia/core/platform/api/endpoint.ts';
import { inDays } from '@varia/core/platform/formats/dates.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { nameKey } from '@varia/core/platform/search/fold.ts';
import type { SavedLine } from '@varia/core/trade/orders/line.ts';
import { orderLineOf } from '@varia/core/trade/orders/prices.ts';
import { VALID_DAYS } from '@varia/core/trade/orders/terms.ts';
import {
  ambiguousIn,
  byRow,
  describeProblem,
  type Problem,
  type Problems,
} from '../../catalogue/plan/problems.ts';
import { loadDefaults } from '../../catalogue/stored/currencies.ts';
import type { Write } from '../../platform/changes/store.ts';
import type { Queries } from '../../platform/db/dialect.ts';
import { conflict } from '../../platform/errors/refusals.ts';
import { loadBuyer } from '../../pricing/offer/buyer.ts';
import { scopeOf, wholeCatalogue } from '../../pricing/variation-lists/scope.ts';
import { addDocument } from '../documents/store.ts';
import { orderKind } from '../orders/order-kind.ts';
import { type BuyerRow, type Taken, takeRows } from './take-rows.ts';
import { remarksOf, understoodLine } from './understood-line.ts';
import { limits } from '@varia/core/platform/limits.ts';

type Input = ParsedInputOf<typeof quoteFromFile>;

function lineOf({ option, quantity, rows }: Taken): SavedLine {
  const [{ from, isBySku }] = rows;
  const isTheirs = isBySku && from.buyerItem !== undefined && nameKey(from.buyerItem) !== nameKey(option.sku);
  const notes = [...new Set(rows.flatMap((row) => row.from.note ?? []))]
    .join('\n')
    .slice(0, limits.addressLength);
  return {
    ...orderLineOf(option, quantity),
    buyerItem: isTheirs ? from.buyerItem : undefined,
    note: notes || undefined,
  };
}

async function warnOfRepeat(queries: Queries, customerId: number, lines: SavedLine[]): Promise<Problem[]> {
  const last = await queries
    .selectFrom('savedOrder')
    .select(['id', 'name'])
    .where('customerId', '=', customerId)
    .orderBy('id', 'desc')
    .limit(1)
    .executeTakeFirst();
  const inBrief = (own: SavedLine[]) => own.map(({ id, quantity }) => `${id} ${quantity}`).join();
  if (!last || lines.length === 0 || inBrief(await orderKind.loadLines(queries, last.id)) !== inBrief(lines))
    return [];
  return [
    {
      code: 'same_lines',
      message: t('{name} has the same lines. Was this file uploaded before?', { name: last.name }),
    },
  ];
}

/** The quote that these rows would make, at today's prices. The file's are only compared with them. */
export async function understandOrder(
  queries: Queries,
  { customerId, currency: wanted }: Input,
  rows: BuyerRow[],
) {
  const { audience } = await loadBuyer(queries, { customerId, currency: wanted });
  const currency = audience.currency ?? (await loadDefaults(queries)).currency;
  const scope = await scopeOf(queries, { ...wholeCatalogue, currency }, customerId);
  const { taken, errors } = await takeRows(queries, rows, scope, currency);
  const lines = taken.map(lineOf);
  const inBrief = lines.map(({ id, quantity, price }) => [id, quantity, price, currency]);
  return {
    currency,
    lines,
    understood: taken.map(understoodLine),
    errors,
    warnings: await warnOfRepeat(queries, customerId, lines),
    fingerprint: createHash('sha256').update(JSON.stringify(inBrief)).digest('hex'),
  };
}

export async function quoteFromRows(
  write: Write,
  input: Input,
  { rows, problems }: { rows: BuyerRow[]; problems: Problems },
): Promise<OutputOf<typeof quoteFromFile>> {
  const { currency, lines, understood, errors, warnings, fingerprint } = await understandOrder(
    write.queries,
    input,
    rows,
  );
  if ((input.fingerprint ?? fingerprint) !== fingerprint)
    throw conflict(
      'stale',
      t('Goods or prices have changed since the preview, so no quote was made. Look at the new preview.'),
    );
  const ambiguous = ambiguousIn(errors);
  const quote = {
    customerId: input.customerId,
    currency,
    stage: 'quote',
    validUntil: inDays(VALID_DAYS),
    lines,
  };
  return {
    order: lines.length > 0 && ambiguous === null ? await addDocument(write, orderKind, quote) : null,
    problems: byRow([...problems.errors, ...errors]).map(describeProblem),
    ambiguous,
    remarks: [
      ...warnings.map(describeProblem),
      ...remarksOf(understood),
      ...problems.warnings.map(describeProblem),
    ],
  };
}
