import { type getToday, type TaskKind, TaskKindSchema } from '@varia/core/contract/overviews.ts';
import type { OutputOf } from '@varia/core/platform/api/endpoint.ts';
import { inDays, dayOf } from '@varia/core/platform/formats/dates.ts';
import { limits } from '@varia/core/platform/limits.ts';
import { expressionBuilder, sql } from 'kysely';
import { selectExpiring } from '../../catalogue/files/store.ts';
import type { Queries } from '../../platform/db/dialect.ts';
import type { Tables } from '../../platform/db/tables.ts';
import { selectPage } from '../../platform/db/paging.ts';

type Section = OutputOf<typeof getToday>['sections'][number];
type Tasks = Partial<Record<TaskKind, Omit<Section, 'kind'>>>;

const FIRST = { page: 1, pageSize: limits.todayRows };
const firstOf = (items: Section['items']) => ({
  total: items.length,
  items: items.slice(0, limits.todayRows),
});

/** How many days ahead each thing starts to need somebody, and for how many a quote that has run out still does. */
const DAYS = { quote: 7, order: 14, shipment: 7, runOut: 7 };
/** An older order or packing list that has no day to ship is taken to be of the past, and not merely unfinished. */
const UNDATED_DAYS = 90;

/** What nobody owns is everybody's, so that it cannot be overlooked. */
function isOwnedBy(userId: string | undefined) {
  const eb = expressionBuilder<Tables, 'savedOrder'>();
  return userId ? eb.or([eb('ownerId', '=', userId), eb('ownerId', 'is', null)]) : eb.lit(true);
}

async function orderTasks(queries: Queries, userId: string | undefined): Promise<Tasks> {
  const orders = queries
    .selectFrom('savedOrder')
    .select(['savedOrder.id', 'savedOrder.name', 'customerName as customer'])
    .where('status', '=', 'active')
    .where(isOwnedBy(userId));
  // Once it has been seen, an order still waits for its quotation, and an acceptance for its confirmation.
  const replies = await orders
    .innerJoin('buyerReply as reply', 'reply.orderId', 'savedOrder.id')
    .select(['kind', 'at as date'])
    .where((eb) =>
      eb.or([
        eb('isNew', '=', 1),
        eb.and([eb('stage', '=', 'quote'), eb('kind', '=', 'sent'), eb('savedOrder.revision', '=', 0)]),
        eb.and([
          eb('stage', '=', 'quote'),
          eb('kind', '=', 'accepted'),
          eb('reply.revision', '=', eb.ref('savedOrder.revision')),
        ]),
      ]),
    )
    .orderBy('reply.id')
    .execute();
  const latest = [...new Map(replies.map((reply) => [reply.id, reply])).values()];
  const replied = (wanted: TaskKind) =>
    firstOf(
      latest.flatMap(({ kind, ...item }) => (kind === wanted ? { ...item, date: dayOf(item.date) } : [])),
    );
  const quotes = await orders
    .select('validUntil as date')
    .where('stage', '=', 'quote')
    .where('validUntil', '>=', inDays(-DAYS.runOut))
    .where('validUntil', '<=', inDays(DAYS.quote))
    .orderBy('validUntil')
    .execute();
  const unshipped = orders.where('stage', '=', 'confirmed').where('progress', 'in', ['open', 'partShipped']);
  return {
    sent: replied('sent'),
    accepted: replied('accepted'),
    declined: replied('declined'),
    expiringQuote: firstOf(quotes.filter(({ id }) => latest.every((reply) => reply.id !== id))),
    dueOrder: await selectPage(
      unshipped.select('shipBy as date').where('shipBy', '<=', inDays(DAYS.order)).orderBy('shipBy'),
      FIRST,
    ),
    undatedOrder: await selectPage(
      unshipped
        .select('date')
        .where('shipBy', 'is', null)
        .where('date', '>=', inDays(-UNDATED_DAYS))
        .orderBy('date')
        .orderBy('id'),
      FIRST,
    ),
  };
}

async function shipmentTasks(queries: Queries, userId: string | undefined): Promise<Tasks> {
  const lists = queries
    .selectFrom('packingList as list')
    .select(['list.id', 'list.name'])
    .select((eb) =>
      eb.fn
        .coalesce(
          eb.selectFrom('savedOrder').select('customerName').whereRef('savedOrder.id', '=', 'list.orderId'),
          sql.lit(''),
        )
        .as('customer'),
    )
    .where('list.status', '=', 'active')
    .where('isCancelled', '=', 0)
    .where((eb) =>
      userId
        ? eb.or([
            eb('list.orderId', 'is', null),
            eb('list.orderId', 'in', eb.selectFrom('savedOrder').select('id').where(isOwnedBy(userId))),
          ])
        : eb.lit(true),
    );
  const waiting = lists
    .select('etd as date')
    .where('shippedOn', 'is', null)
    .where((eb) => eb.or([eb('etd', 'is not', null), eb('list.date', '>=', inDays(-UNDATED_DAYS))]))
    .orderBy('etd', (order) => order.asc().nullsLast());
  const unbilled = queries
    .selectFrom('packedOrder')
    .select('listId')
    .where((eb) =>
      eb.not(
        eb.exists(
          eb
            .selectFrom('invoice')
            .innerJoin('invoiceBill', 'invoiceId', 'invoice.id')
            .select('invoiceId')
            .whereRef('packingListId', '=', 'listId')
            .whereRef('invoiceBill.orderId', '=', 'packedOrder.orderId')
            .where('voidedAt', 'is', null),
        ),
      ),
    );
  return {
    leaving: await selectPage(waiting.where('etd', '<=', inDays(DAYS.shipment)), FIRST),
    lacksData: await selectPage(
      waiting.where((eb) =>
        eb.exists(
          eb
            .selectFrom('packingLine')
            .select('listId')
            .whereRef('listId', '=', 'list.id')
            .where('lacksData', '=', sql.lit(1)),
        ),
      ),
      FIRST,
    ),
    lacksInvoice: await selectPage(
      lists
        .select((eb) => eb.fn.coalesce('shippedOn', 'etd').as('date'))
        .where((eb) => eb.or([eb('shippedOn', 'is not', null), eb('etd', '<=', inDays(DAYS.shipment))]))
        .where('list.id', 'in', unbilled)
        .orderBy('list.id'),
      FIRST,
    ),
  };
}

/** With `userId`, what is of other people's orders is left out. */
export async function findToday(
  queries: Queries,
  userId: string | undefined,
): Promise<OutputOf<typeof getToday>> {
  const files = await queries
    .selectFrom('productFile')
    .select(['id', 'name', 'expiresOn as date'])
    .where('id', 'in', selectExpiring(queries))
    .orderBy('expiresOn')
    .execute();
  const tasks: Tasks = {
    ...(await orderTasks(queries, userId)),
    ...(await shipmentTasks(queries, userId)),
    expiringFile: firstOf(files.map((file) => ({ ...file, customer: '' }))),
  };
  return {
    sections: TaskKindSchema.options.flatMap((kind) => {
      const section = tasks[kind];
      return section && section.total > 0 ? { kind, ...section } : [];
    }),
  };
}
