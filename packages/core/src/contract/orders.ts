import * as v from 'valibot';
import { LineQuantitySchema } from '../catalogue/packing/packing-fields.ts';
import type { Endpoint, OutputOf } from '../platform/api/endpoint.ts';
import { recordInput } from '../platform/api/resource.ts';
import { msg } from '../platform/i18n/translate.ts';
import { limits } from '../platform/limits.ts';
import { IdSchema, NameSchema, textUpTo, TypedCurrencySchema } from '../platform/validation/fields.ts';
import { required } from '../platform/validation/rules.ts';
import { OrderChangeSchema } from '../trade/orders/changes.ts';
import { PackedLineSchema, ProgressSchema } from '../trade/orders/fulfilment.ts';
import { packingLists } from './packing-lists.ts';
import { orders } from './saved-orders.ts';

/* What is done with an order besides saving it. */

export const issueQuote = {
  method: 'POST',
  path: '/orders/:id/revisions',
  access: 'user',
  summary:
    'Freeze a quote as its next numbered revision. One that has not changed since the last keeps that number.',
  input: v.object({ id: IdSchema, version: v.optional(IdSchema) }),
  output: orders.get.output,
} satisfies Endpoint;

const revisionEntries = { number: v.number(), issuedAt: v.string(), issuedBy: v.string() };

export const listRevisions = {
  method: 'GET',
  path: '/orders/:id/revisions',
  access: 'user',
  summary: 'The issued revisions of a quote, newest first, and what has changed since the last.',
  input: recordInput,
  output: v.object({
    items: v.array(v.object({ ...revisionEntries, summary: orders.get.output.entries.summary })),
    changes: v.array(OrderChangeSchema),
  }),
} satisfies Endpoint;

export const getRevision = {
  method: 'GET',
  path: '/orders/:id/revisions/:number',
  access: 'user',
  summary: 'A quote as it was issued, and how it differed from the revision before.',
  input: v.object({ id: IdSchema, number: IdSchema }),
  output: v.object({ ...revisionEntries, order: orders.get.output, changes: v.array(OrderChangeSchema) }),
} satisfies Endpoint;

export const getFulfilment = {
  method: 'GET',
  path: '/orders/:id/fulfilment',
  access: 'user',
  summary:
    'How much of each line has been packed, in the packing lists that name this order and are not archived.',
  input: recordInput,
  output: v.object({
    lines: v.array(ProgressSchema),
    packingLists: v.array(
      v.object({
        id: v.number(),
        name: v.string(),
        date: v.string(),
        cartons: v.number(),
        lines: v.array(PackedLineSchema),
      }),
    ),
  }),
} satisfies Endpoint;

export const draftPackingList = {
  method: 'GET',
  path: '/orders/:id/packing-draft',
  access: 'user',
  summary: 'The fields of a packing list for all that remains of an order. Saves nothing.',
  input: recordInput,
  output: v.pick(packingLists.get.output, [
    'orderId',
    'date',
    'shipper',
    'consignee',
    'portOfLoading',
    'portOfDischarge',
    'shippingMarks',
    'lines',
  ]),
} satisfies Endpoint;

export const packOrder = {
  method: 'POST',
  path: '/orders/:id/packing-lists',
  access: 'user',
  summary: 'Make a packing list for these lines of a confirmed order, or by default for all that remains.',
  input: v.object({
    id: IdSchema,
    lines: v.optional(
      v.pipe(
        v.array(v.object({ sku: NameSchema, quantity: LineQuantitySchema })),
        v.maxLength(limits.documentLines),
        required(),
      ),
    ),
  }),
  output: packingLists.get.output,
} satisfies Endpoint;

export const getLineFacts = {
  method: 'POST',
  path: '/customers/:id/line-facts',
  access: 'user',
  savesNothing: true,
  summary:
    'For these variations and bundles: what the customer last paid, their own numbers, and today’s costs.',
  input: v.object({
    id: IdSchema,
    itemIds: v.pipe(v.array(textUpTo()), v.maxLength(limits.documentLines + limits.expandedRows)),
    exceptOrderId: v.optional(IdSchema),
  }),
  output: v.object({
    items: v.array(
      v.object({
        id: v.string(),
        buyerItem: v.nullable(v.string()),
        cost: v.nullable(v.string()),
        costCurrency: v.string(),
        lastPaid: v.nullable(
          v.object({
            orderId: v.number(),
            order: v.string(),
            date: v.string(),
            quantity: v.number(),
            price: v.string(),
            currency: v.string(),
          }),
        ),
      }),
    ),
  }),
} satisfies Endpoint;
export type LineFacts = OutputOf<typeof getLineFacts>['items'][number];

export const quoteFromFile = {
  method: 'POST',
  path: '/import-files/:id/quote',
  access: 'user',
  summary:
    'Make a quote from an uploaded sheet of SKUs and quantities, such as a price list that a buyer has filled in.',
  input: v.object({
    id: v.pipe(textUpTo(), v.uuid(msg('This is no file’s id'))),
    customerId: IdSchema,
    currency: v.optional(v.pipe(TypedCurrencySchema, v.description('By default the customer’s'))),
    decimalMark: v.optional(v.picklist(['.', ','])),
    asksFirst: v.optional(
      v.pipe(v.boolean(), v.description('Make no quote while a quantity needs decimalMark to be read')),
      false,
    ),
  }),
  output: v.object({
    order: v.pipe(v.nullable(orders.get.output), v.description('Null if no row could be taken')),
    problems: v.pipe(v.array(v.string()), v.description('Each row that was not taken, and why')),
    ambiguous: v.pipe(v.nullable(v.string()), v.description('A quantity that needs decimalMark to be read')),
    remarks: v.pipe(v.array(v.string()), v.description('Such as each price that differs from the file’s')),
  }),
} satisfies Endpoint;
