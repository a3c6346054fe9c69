import { packingTotals, rounded } from '@varia/core/catalogue/packing/packing.ts';
import { type PackingList, packingLists } from '@varia/core/contract/packing-lists.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import type { SavedLine } from '@varia/core/trade/orders/line.ts';
import { sql } from 'kysely';
import * as v from 'valibot';
import { loadStoredVariations } from '../../catalogue/stored/variations.ts';
import { openRules } from '../../platform/changes/store.ts';
import { selectInBatches } from '../../platform/db/batches.ts';
import type { Queries } from '../../platform/db/dialect.ts';
import { byId, fromJson } from '../../platform/db/rows.ts';
import { invalidInput } from '../../platform/errors/refusals.ts';
import { GONE, missingIds } from '../../platform/records/references.ts';
import { withTerms } from '../packing/terms.ts';
import { rememberNewNumbers } from './buyer-items.ts';
import { withUnits } from './line-units.ts';
import type { DocumentKind } from './store.ts';

type Lines = PackingList['lines'];

// They have passed the endpoint's schema.
const GivenSchema = v.object({ lines: v.optional(v.custom<Lines>(Array.isArray)) });

/** A user who does not see costs sends none. Their lines keep the costs that the list had, and new ones get today's. */
async function withHiddenCosts(queries: Queries, lines: Lines, before: Lines): Promise<Lines> {
  const today = await loadStoredVariations(
    queries,
    'id',
    lines.flatMap(({ variationId }) => variationId ?? []),
  );
  const costs = new Map<string, Pick<Lines[number], 'cost' | 'costCurrency'>>([
    ...today.map(({ id, record }) => [id, record] as const),
    ...before.map((line) => [line.variationId ?? line.sku, line] as const),
    ...before.map((line) => [`${line.key} ${line.sku}`, line] as const),
  ]);
  return lines.map((line) => {
    const { cost, costCurrency } =
      costs.get(`${line.key} ${line.sku}`) ?? costs.get(line.variationId ?? line.sku) ?? line;
    return { ...line, cost, costCurrency };
  });
}

/** A line that names no origin gets its product's of today. */
async function withOrigins(queries: Queries, lines: Lines): Promise<Lines> {
  const products = await selectInBatches(
    lines.flatMap(({ variationId, origin }) => (origin === undefined && variationId) || []),
    (ids) =>
      queries
        .selectFrom('variation')
        .innerJoin('product', 'product.id', 'productId')
        .select(['variation.id', 'countryOfOrigin'])
        .where('variation.id', 'in', ids),
  ).then(byId);
  return lines.map((line) => ({
    ...line,
    origin: line.origin ?? products.get(line.variationId ?? '')?.countryOfOrigin ?? '',
  }));
}

export const packingListKind: DocumentKind<PackingList> = {
  resource: packingLists,
  table: 'packingList',
  rules: openRules,
  prefix: 'PL',
  asJson: ['loadPlan'],
  aliasesOf: ({ consignee, invoiceNumber, containers, lines }) => [
    consignee,
    invoiceNumber,
    ...containers.map(({ number }) => number),
    ...new Set(lines.flatMap(({ sku, buyerOrder }) => [sku, buyerOrder])),
  ],
  conditionsOf(input) {
    const { orderId } = v.parse(v.pick(packingLists.list.input, ['orderId']), input);
    return orderId ? [sql<boolean>`"orderId" = ${orderId}`] : [];
  },
  async fillIn({ queries, author }, fields, before) {
    const { lines } = v.parse(GivenSchema, fields);
    return lines && author.permissions?.seesCosts === false
      ? { ...fields, lines: await withHiddenCosts(queries, lines, before?.lines ?? []) }
      : fields;
  },
  async follow(write, { orderId, lines }, before) {
    if (orderId === null) return;
    const order = await write.queries
      .selectFrom('savedOrder')
      .select(['customerId', 'lines'])
      .where('id', '=', orderId)
      .executeTakeFirstOrThrow();
    const numbersOf = (own: PackingList['lines']) =>
      own.map(({ variationId, buyerItem }) => ({ id: variationId ?? '', buyerItem }));
    // A list that is made from its order brings the order's numbers, which may be older than the customer's.
    const known = [...fromJson<SavedLine[]>(order.lines), ...numbersOf(before?.lines ?? [])];
    await rememberNewNumbers(write, order.customerId, numbersOf(lines), known);
  },
  async complete(queries, list, before) {
    if (list.orderId !== null && (await missingIds(queries, 'savedOrder', [list.orderId])).length > 0)
      throw invalidInput({ orderId: t(GONE) });
    const { lines, terms } = await withTerms(
      queries,
      { ...list, lines: await withUnits(queries, await withOrigins(queries, list.lines), before?.lines) },
      before?.terms,
    );
    const keys = new Set<string | null>(list.containers.map(({ key }) => key));
    const { cartons, grossWeightKg, cbm, incomplete } = packingTotals(lines);
    return {
      ...list,
      terms,
      lines: lines.map((line) => (keys.has(line.containerKey) ? line : { ...line, containerKey: null })),
      summary: {
        lines: lines.length,
        cartons,
        grossWeightKg: rounded(grossWeightKg),
        cbm: rounded(cbm),
        isComplete: incomplete === 0,
      },
    };
  },
};
