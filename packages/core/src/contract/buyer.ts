import * as v from 'valibot';
import { ImageSchema } from '../catalogue/product.ts';
import { LineQuantitySchema } from '../catalogue/packing/packing-fields.ts';
import type { Endpoint } from '../platform/api/endpoint.ts';
import { t } from '../platform/i18n/translate.ts';
import { limits } from '../platform/limits.ts';
import { languageInput } from '../platform/papers/language.ts';
import {
  IdSchema,
  LongTextSchema,
  NameSchema,
  ShortTextSchema,
  textUpTo,
  wholeNumber,
} from '../platform/validation/fields.ts';
import { required } from '../platform/validation/rules.ts';
import { PresentationSchema } from '../pricing/presentation.ts';
import { LinkedOptionSchema } from '../pricing/variation-list.ts';
import { PaperKeySchema } from '../trade/orders/replies.ts';
import { ProgressSchema } from '../trade/orders/stages.ts';
import { listContainerSizes, listVariationLists, lookUpOptions } from './variation-lists.ts';
import { BlockSchema } from '../trade/shipping/shipment-plan.ts';

/* All that a link's token can call. These are served under `/buyer/api`, and no other endpoint is. */

const admits = ['buyer'] as const;
const ofPicker = ['customer', 'currency', 'onlyCategory', 'onlyMaterial', 'onlyOption'] as const;

export const getLink = {
  method: 'GET',
  path: '/link',
  admits,
  timeoutSeconds: limits.pickerWaitSeconds,
  summary: 'Whose link this is, from whom, and until when.',
  input: v.object({}),
  output: v.object({
    company: v.object({
      ...v.entriesFromList(['name', 'phone', 'email'], v.string()),
      logo: v.nullable(ImageSchema),
    }),
    customer: v.string(),
    language: v.pipe(v.nullable(v.string()), v.description('The customer’s')),
    validUntil: v.string(),
    message: v.string(),
    hasRange: v.pipe(v.boolean(), v.description('False for a link that only shares an order')),
  }),
} satisfies Endpoint;

export const unlockLink = {
  method: 'POST',
  path: '/link/unlock',
  admits,
  summary: 'For a link with a PIN: the token to send in place of its own, until the PIN is changed.',
  input: v.object({ pin: v.pipe(textUpTo(), v.trim()) }),
  output: v.object({ token: v.string() }),
} satisfies Endpoint;

export const noteVisit = {
  method: 'POST',
  path: '/link/visits',
  admits,
  summary: 'Note that a person has opened the link.',
  input: v.object({}),
  output: v.object({ success: v.literal(true) }),
} satisfies Endpoint;

export const listOffered = {
  ...listVariationLists,
  admits,
  summary: 'The picker’s page, held to the offer’s range and prices.',
  input: v.omit(listVariationLists.input, ofPicker),
} satisfies Endpoint;

export const lookUpOffered = {
  ...lookUpOptions,
  admits,
  summary: 'For each reference, the variation of the offer that it names, or null.',
  input: v.omit(lookUpOptions.input, ofPicker),
} satisfies Endpoint;

export const listBuyersContainers = { ...listContainerSizes, admits } satisfies Endpoint;

export const getOfferedProduct = {
  method: 'GET',
  path: '/products/:id',
  admits,
  summary: 'A product of the offer, with its photographs and the files that buyers may see.',
  input: v.object({ id: IdSchema, ...languageInput }),
  output: PresentationSchema,
} satisfies Endpoint;

export const downloadOfferedFile = {
  method: 'GET',
  path: '/products/:id/files/:fileId',
  admits,
  summary: 'One of those files.',
  input: v.object({ id: IdSchema, fileId: IdSchema }),
  output: v.file(),
} satisfies Endpoint;

export const downloadRange = {
  method: 'GET',
  path: '/range',
  admits,
  summary: 'The offer as a PDF catalogue, or as an Excel order form.',
  input: v.object({ format: v.picklist(['pdf', 'xlsx']), ...languageInput }),
  output: v.file(),
} satisfies Endpoint;

export const readOrderForm = {
  method: 'POST',
  path: '/order-form',
  admits,
  summary: 'The lines of an order form that has been filled in. Saves nothing.',
  uploadMegabytes: limits.fileMegabytes,
  input: v.object({
    decimalMark: v.optional(v.picklist(['.', ','])),
    sheet: v.optional(textUpTo()),
    skuColumn: v.optional(
      v.pipe(textUpTo(limits.descriptionLength), v.description('The answer to a question about it')),
    ),
    quantityColumn: v.optional(textUpTo(limits.descriptionLength)),
    ...languageInput,
  }),
  output: v.object({
    lines: v.array(v.object({ option: LinkedOptionSchema, quantity: v.number() })),
    problems: v.pipe(v.array(v.string()), v.description('Each row that was not taken, and why')),
    remarks: v.array(v.string()),
    ambiguous: v.pipe(v.nullable(v.string()), v.description('A quantity that needs decimalMark to be read')),
  }),
} satisfies Endpoint;

const nullableText = v.nullable(v.string());

/** An order's lines and sums. Fields are named one by one, so that nothing of the office's own slips in. */
const GoodsSchema = v.object({
  lines: v.array(
    v.object({
      ...v.entriesFromList(['sku', 'name', 'buyerItem', 'unit', 'note'], v.string()),
      quantity: v.number(),
      price: nullableText,
      amount: nullableText,
    }),
  ),
  currency: v.string(),
  discount: nullableText,
  charges: v.array(v.object({ name: v.string(), amount: v.string() })),
  total: nullableText,
  unpriced: v.number(),
});
export type ShownGoods = v.InferOutput<typeof GoodsSchema>;

const SentSchema = v.object({
  ...GoodsSchema.entries,
  ...v.entriesFromList(['at', 'name', 'reference', 'note'], v.string()),
});
export type Sent = v.InferOutput<typeof SentSchema>;

const ListedOrderSchema = v.object({
  id: v.number(),
  number: v.string(),
  date: v.string(),
  state: v.pipe(
    v.picklist(['received', 'quoted', 'confirmed', 'cancelled']),
    v.description('It is received until staff issue a quotation or confirm it'),
  ),
  progress: ProgressSchema,
});

const BuyersOrderSchema = v.object({
  ...ListedOrderSchema.entries,
  sent: v.pipe(v.nullable(SentSchema), v.description('Exactly what was sent through this link')),
  revision: v.nullable(
    v.object({
      ...GoodsSchema.entries,
      number: v.number(),
      amendment: v.pipe(v.nullable(v.number()), v.description('Null for a quotation')),
      ...v.entriesFromList(['issuedAt', 'reference', 'tradeTerm', 'paymentTerms', 'notes'], v.string()),
      ...v.entriesFromList(['validUntil', 'shipFrom', 'shipBy'], nullableText),
      answer: v.nullable(v.object({ isAccepted: v.boolean(), name: v.string(), at: v.string() })),
      mayAnswer: v.boolean(),
    }),
  ),
  shipments: v.array(
    v.object({
      name: v.string(),
      vessel: v.string(),
      ...v.entriesFromList(['etd', 'eta', 'shippedOn'], nullableText),
    }),
  ),
  papers: v.array(v.object({ ...PaperKeySchema.entries, name: v.string() })),
});
export type BuyersOrder = v.InferOutput<typeof BuyersOrderSchema>;

const note = v.optional(
  v.pipe(
    LongTextSchema,
    v.maxLength(limits.buyerNoteLength, () =>
      t('Use at most {length} characters', { length: limits.buyerNoteLength }),
    ),
  ),
  '',
);

export const sendOrder = {
  method: 'POST',
  path: '/orders',
  admits,
  timeoutSeconds: 2 * limits.writeWaitSeconds,
  summary:
    'Send an order, which arrives as a quote at the offer’s prices. Sent again, it gives the same quote.',
  input: v.object({
    name: NameSchema,
    reference: v.optional(ShortTextSchema, ''),
    note,
    draftKey: v.optional(
      v.pipe(textUpTo(), v.description('Each draft makes one quote, even if it is changed and sent again')),
    ),
    container: v.optional(
      v.pipe(
        v.object({ name: NameSchema, count: wholeNumber(1, limits.containersPerPackingList) }),
        v.description('The containers that it is meant to fill'),
      ),
    ),
    loads: v.optional(
      v.pipe(
        v.array(v.pipe(v.array(BlockSchema), v.maxLength(limits.buyerPlannedBlocks))),
        v.maxLength(limits.containersPerPackingList),
        v.description(
          'The blocks of cartons in each of them. The quote keeps them as its plan if they hold the whole order by every rule, and otherwise has none.',
        ),
      ),
    ),
    lines: v.pipe(
      v.array(v.object({ sku: NameSchema, quantity: LineQuantitySchema })),
      v.maxLength(limits.buyerLines, () =>
        t('An order can have {lines} lines here. Send the rest as another', { lines: limits.buyerLines }),
      ),
      required(),
    ),
  }),
  output: v.object({
    ...BuyersOrderSchema.entries,
    isRepeat: v.boolean(),
    differs: v.pipe(
      v.boolean(),
      v.description('This draft has arrived before with other content, and the change is not taken'),
    ),
  }),
} satisfies Endpoint;

export const listBuyersOrders = {
  method: 'GET',
  path: '/orders',
  admits,
  summary: 'The orders that were sent through this link, newest first, or else the one that it shares.',
  input: v.object({}),
  output: v.object({ items: v.array(ListedOrderSchema) }),
} satisfies Endpoint;

export const getBuyersOrder = {
  method: 'GET',
  path: '/orders/:id',
  admits,
  summary: 'One of them: what was sent, its latest issued revision, its shipments and its released papers.',
  input: v.object({ id: IdSchema }),
  output: BuyersOrderSchema,
} satisfies Endpoint;

export const answerRevision = {
  method: 'POST',
  path: '/orders/:id/answer',
  admits,
  summary: 'Accept or decline a revision. It is refused if there is a newer one, and confirms nothing.',
  input: v.object({
    id: IdSchema,
    revision: v.pipe(v.number(), v.integer()),
    isAccepted: v.boolean(),
    name: NameSchema,
    note,
  }),
  output: BuyersOrderSchema,
} satisfies Endpoint;

export const downloadBuyersPaper = {
  method: 'GET',
  path: '/orders/:id/papers/:kind/:paperId',
  admits,
  summary: 'As a PDF: the latest issued revision by its number, or a released paper.',
  input: v.object({
    id: IdSchema,
    kind: v.picklist(['revision', ...PaperKeySchema.entries.kind.options]),
    paperId: v.pipe(v.number(), v.integer()),
  }),
  output: v.file(),
} satisfies Endpoint;
