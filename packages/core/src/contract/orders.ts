import * as v from 'valibot';
import { LineQuantitySchema } from '../catalogue/packing/packing-fields.ts';
import { acknowledgeInput } from '../platform/api/acknowledge.ts';
import type { Endpoint, OutputOf } from '../platform/api/endpoint.ts';
import { pageInput, pageOf } from '../platform/api/paging.ts';
import { recordInput } from '../platform/api/resource.ts';
import { limits } from '../platform/limits.ts';
import { IdSchema, NameSchema, textUpTo, TypedCurrencySchema } from '../platform/validation/fields.ts';
import { costField } from '../platform/validation/marks.ts';
import { required } from '../platform/validation/rules.ts';
import { OrderChangeSchema } from '../trade/orders/changes.ts';
import { LineProgressSchema, PackedLineSchema } from '../trade/orders/fulfilment.ts';
import { actionEntries } from './history.ts';
import { FileIdSchema, ProblemSchema, sheetChoices, sheetReport } from './imports.ts';
import { packingLists } from './packing-lists.ts';
import { orders, RevisionNumberSchema } from './saved-orders.ts';

/* What is done with an order besides saving it. */

export const issueQuote = {
  method: 'POST',
  path: '/orders/:id/revisions',
  admits: ['staff', 'apiKey'],
  summary:
    'Freeze a quote as its next revision, or a confirmed order as its next amendment. Nothing is issued if nothing has changed.',
  input: v.object({ id: IdSchema, version: v.optional(IdSchema), ...acknowledgeInput }),
  output: orders.get.output,
} satisfies Endpoint;

const revisionEntries = {
  number: v.number(),
  amendment: v.pipe(v.nullable(v.number()), v.description('Null for a quote')),
  issuedAt: v.string(),
  issuedBy: v.string(),
};
const ListedRevisionSchema = v.object({ ...revisionEntries, summary: orders.get.output.entries.summary });

export const listRevisions = {
  method: 'GET',
  path: '/orders/:id/revisions',
  admits: ['staff', 'apiKey'],
  summary:
    'The issued revisions and amendments of an order, newest first, and what has changed since the last.',
  input: recordInput,
  output: v.object({
    items: v.array(ListedRevisionSchema),
    confirmation: v.pipe(
      v.nullable(ListedRevisionSchema),
      v.description('The proforma invoice as it was first confirmed'),
    ),
    changes: v.array(OrderChangeSchema),
  }),
} satisfies Endpoint;

export const getRevision = {
  method: 'GET',
  path: '/orders/:id/revisions/:number',
  admits: ['staff', 'apiKey'],
  summary: 'An order as it was issued, and how it differed from the revision before.',
  input: v.object({ id: IdSchema, number: RevisionNumberSchema }),
  output: v.object({ ...revisionEntries, order: orders.get.output, changes: v.array(OrderChangeSchema) }),
} satisfies Endpoint;

const changesOrder = { admits: ['staff', 'apiKey'], output: orders.get.output } as const;

export const closeOrder = {
  ...changesOrder,
  method: 'POST',
  path: '/orders/:id/close',
  summary: 'Close the remainder: what has not been packed will not ship.',
  input: v.object({ id: IdSchema, version: v.optional(IdSchema), ...acknowledgeInput }),
} satisfies Endpoint;

export const reopenOrder = {
  ...changesOrder,
  method: 'DELETE',
  path: '/orders/:id/close',
  summary: 'Open a closed remainder again.',
  input: recordInput,
} satisfies Endpoint;

export const addLineToCatalogue = {
  ...changesOrder,
  method: 'POST',
  path: '/orders/:id/lines/:lineId/product',
  needs: ['editsCatalogue', 'editsPrices'],
  summary: 'Make a custom line a product that is exclusive to the order’s customer, at the line’s price.',
  input: v.object({ id: IdSchema, lineId: IdSchema }),
} satisfies Endpoint;

export const listOwners = {
  method: 'GET',
  path: '/order-owners',
  admits: ['staff', 'apiKey'],
  summary: 'The accounts that can own an order, and those that do.',
  input: v.object({}),
  output: v.object({ items: v.array(v.object({ id: v.string(), name: v.string() })) }),
} satisfies Endpoint;

export const getOrderHistory = {
  method: 'GET',
  path: '/orders/:id/history',
  admits: ['staff', 'apiKey'],
  summary: 'Who changed an order and when, newest first.',
  input: v.object({ id: IdSchema, page: pageInput.page, pageSize: pageInput.pageSize }),
  output: pageOf(
    v.object({
      id: v.number(),
      at: v.string(),
      actor: v.string(),
      ...actionEntries,
      changes: v.array(v.string()),
    }),
  ),
} satisfies Endpoint;

const AttachmentSchema = v.object({
  id: v.number(),
  fileName: v.string(),
  bytes: v.number(),
  createdAt: v.string(),
});
const attachmentInput = v.object({ id: IdSchema, attachmentId: IdSchema });

export const listAttachments = {
  method: 'GET',
  path: '/orders/:id/attachments',
  admits: ['staff', 'apiKey'],
  summary: 'The files that are kept with an order.',
  input: recordInput,
  output: v.object({ items: v.array(AttachmentSchema) }),
} satisfies Endpoint;

export const addAttachment = {
  method: 'POST',
  path: '/orders/:id/attachments',
  admits: ['staff', 'apiKey'],
  summary: 'Keep a PDF, an office file or a picture with an order, such as the buyer’s purchase order.',
  uploadMegabytes: limits.fileMegabytes,
  input: recordInput,
  output: AttachmentSchema,
} satisfies Endpoint;

export const downloadAttachment = {
  method: 'GET',
  path: '/orders/:id/attachments/:attachmentId',
  admits: ['staff', 'apiKey'],
  summary: 'An attachment as it was uploaded.',
  input: attachmentInput,
  output: v.file(),
} satisfies Endpoint;

export const removeAttachment = {
  method: 'DELETE',
  path: '/orders/:id/attachments/:attachmentId',
  admits: ['staff', 'apiKey'],
  summary: 'Delete an attachment.',
  input: attachmentInput,
  output: v.object({ success: v.literal(true) }),
} satisfies Endpoint;

export const getFulfilment = {
  method: 'GET',
  path: '/orders/:id/fulfilment',
  admits: ['staff', 'apiKey'],
  summary: 'How much of each line has been packed, in the packing lists that are not cancelled.',
  input: recordInput,
  output: v.object({
    lines: v.array(LineProgressSchema),
    packingLists: v.array(
      v.object({
        id: v.number(),
        name: v.string(),
        date: v.string(),
        shippedOn: v.nullable(v.string()),
        cartons: v.number(),
        lines: v.pipe(
          v.array(v.object({ ...PackedLineSchema.entries, bundle: v.string() })),
          v.description('Those of this order'),
        ),
      }),
    ),
  }),
} satisfies Endpoint;

export const draftPackingList = {
  method: 'GET',
  path: '/orders/:id/packing-draft',
  admits: ['staff', 'apiKey'],
  summary: 'The fields of a packing list for all that remains of an order. Saves nothing.',
  input: recordInput,
  output: v.pick(packingLists.get.output, [
    'orderId',
    'date',
    'shipper',
    'consignee',
    'notifyParty',
    'portOfLoading',
    'portOfDischarge',
    'shippingMarks',
    'containers',
    'loadPlan',
    'lines',
  ]),
} satisfies Endpoint;

const packInput = {
  lines: v.optional(
    v.pipe(
      v.array(
        v.object({
          orderLineId: v.optional(IdSchema),
          lineId: v.optional(
            v.pipe(IdSchema, v.description('The same as orderLineId, as an order’s line has it')),
          ),
          sku: v.optional(v.pipe(NameSchema, v.description('Of a line, or of a part of a bundle'))),
          quantity: LineQuantitySchema,
        }),
      ),
      v.maxLength(limits.documentLines),
      required(),
    ),
  ),
  ...acknowledgeInput,
};

export const packOrder = {
  method: 'POST',
  path: '/orders/:id/packing-lists',
  admits: ['staff', 'apiKey'],
  summary: 'Make a packing list for these lines of a confirmed order, or by default for all that remains.',
  input: v.object({ id: IdSchema, ...packInput }),
  output: packingLists.get.output,
} satisfies Endpoint;

export const addOrderToList = {
  method: 'POST',
  path: '/packing-lists/:id/lines',
  admits: ['staff', 'apiKey'],
  summary: 'Add these lines of another order of the same customer, or by default all that remains of it.',
  input: v.object({ id: IdSchema, orderId: IdSchema, ...packInput }),
  output: packingLists.get.output,
} satisfies Endpoint;

export const getLineFacts = {
  method: 'POST',
  path: '/customers/:id/line-facts',
  admits: ['staff', 'apiKey'],
  savesNothing: true,
  summary:
    'For these variations and bundles: what the customer last paid, their own numbers, and today’s costs and lead times.',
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
        cost: costField(v.nullable(v.string()), null),
        costCurrency: v.string(),
        leadTimeDays: v.pipe(v.nullable(v.number()), v.description('Its supplier’s')),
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

const orderFileInput = {
  id: FileIdSchema,
  customerId: IdSchema,
  currency: v.optional(v.pipe(TypedCurrencySchema, v.description('By default the customer’s'))),
  ...sheetChoices,
};

const UnderstoodLineSchema = v.object({
  rows: v.pipe(v.array(v.number()), v.description('The rows of the sheet that add up to it')),
  sku: v.string(),
  name: v.string(),
  theirQuantity: v.pipe(v.string(), v.description('As they wrote it, with their unit')),
  quantity: v.number(),
  unit: v.string(),
  theirPrice: v.nullable(v.string()),
  price: v.nullable(v.string()),
  currency: v.string(),
  remarks: v.pipe(v.array(v.string()), v.description('Such as that it is unpriced, or under its minimum')),
});
export type UnderstoodLine = v.InferOutput<typeof UnderstoodLineSchema>;

export const previewQuote = {
  method: 'POST',
  path: '/import-files/:id/quote/preview',
  admits: ['staff', 'apiKey'],
  summary: 'How a buyer’s order is read, and each line as it is understood. Writes nothing.',
  input: v.object(orderFileInput),
  output: v.object({
    ...sheetReport,
    lines: v.array(UnderstoodLineSchema),
    refused: v.array(ProblemSchema),
    fingerprint: v.string(),
  }),
} satisfies Endpoint;

export const quoteFromFile = {
  method: 'POST',
  path: '/import-files/:id/quote',
  admits: ['staff', 'apiKey'],
  summary: 'Make a quote from a buyer’s order, and remember its layout for this customer.',
  input: v.object({
    ...orderFileInput,
    fingerprint: v.optional(
      v.pipe(
        textUpTo(),
        v.description('The preview’s. With it, other lines or prices are refused as stale.'),
      ),
    ),
  }),
  output: v.object({
    order: v.pipe(
      v.nullable(orders.get.output),
      v.description('Null if no row could be taken, or a quantity is ambiguous'),
    ),
    problems: v.pipe(v.array(v.string()), v.description('Each row that was not taken, and why')),
    ambiguous: v.pipe(v.nullable(v.string()), v.description('A quantity that needs decimalMark to be read')),
    remarks: v.pipe(v.array(v.string()), v.description('Such as each price that differs from the file’s')),
  }),
} satisfies Endpoint;
