import { type PackingList, packingLists } from '@varia/core/api/endpoints/documents.ts';
import type { SavedLine } from '@varia/core/orders/line.ts';
import { packingTotals, rounded } from '@varia/core/trade/packing.ts';
import { sql } from 'kysely';
import * as v from 'valibot';
import { fromJson } from '../../platform/db/rows.ts';
import { invalidInput } from '../../platform/errors/refusals.ts';
import { GONE, missingIds } from '../../platform/records/references.ts';
import { withTerms } from '../packing/terms.ts';
import { rememberNewNumbers } from './buyer-items.ts';
import { withUnits } from './line-units.ts';
import type { DocumentKind } from './store.ts';

export const packingListKind: DocumentKind<PackingList> = {
  resource: packingLists,
  table: 'packingList',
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
      throw invalidInput({ orderId: GONE });
    const { lines, terms } = await withTerms(
      queries,
      { ...list, lines: await withUnits(queries, list.lines, before?.lines) },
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
