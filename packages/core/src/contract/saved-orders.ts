import * as v from 'valibot';
import type { Endpoint } from '../platform/api/endpoint.ts';
import { defineResource, resourceListInput, type RowOf, withoutMerge } from '../platform/api/resource.ts';
import { t } from '../platform/i18n/translate.ts';
import { limits } from '../platform/limits.ts';
import {
  DateSchema,
  IdSchema,
  LongTextSchema,
  NameSchema,
  orNone,
  PriceSchema,
  ShortTextSchema,
  TypedCurrencySchema,
} from '../platform/validation/fields.ts';
import { RowIdSchema } from '../platform/validation/row-ids.ts';
import { LinkedOptionSchema } from '../pricing/variation-list.ts';
import { GivenLineSchema, OrderLineSchema } from '../trade/orders/line.ts';
import { blankTerms, termsEntries } from '../trade/orders/terms.ts';
import { listOfLines } from './document-lines.ts';

export const StageSchema = v.picklist(['quote', 'confirmed', 'cancelled']);

/** An answer's lines are not held to the bounds of an input, since a stored one may lie outside them. */
const StoredLineSchema = v.object({
  ...OrderLineSchema.entries,
  ...v.omit(LinkedOptionSchema, ['parts', 'breaks']).entries,
  parts: v.optional(
    v.array(
      v.object({ ...LinkedOptionSchema.entries.parts.wrapped.item.entries, worth: v.optional(v.number()) }),
    ),
  ),
  quantity: v.number(),
});

const orderResource = withoutMerge(
  defineResource({
    path: '/orders',
    needs: [],
    noun: 'order',
    entries: {
      customerId: IdSchema,
      stage: StageSchema,
      date: DateSchema,
      validUntil: orNone(DateSchema),
      reference: ShortTextSchema,
      notes: LongTextSchema,
      currency: v.pipe(
        orNone(TypedCurrencySchema),
        v.description('With one, a line in any other is refused'),
      ),
      ...termsEntries,
      bankDetails: LongTextSchema,
      discount: orNone(PriceSchema),
      discountKind: v.picklist(['percent', 'amount']),
      charges: v.pipe(
        v.array(v.object({ name: NameSchema, amount: PriceSchema, id: RowIdSchema })),
        v.maxLength(limits.chargesPerOrder, () =>
          t('An order can have {chargesPerOrder} charges', { chargesPerOrder: limits.chargesPerOrder }),
        ),
      ),
      lines: listOfLines(OrderLineSchema),
    },
    blank: {
      customerId: 0,
      stage: 'confirmed',
      date: '',
      validUntil: null,
      reference: '',
      notes: '',
      currency: null,
      ...blankTerms,
      bankDetails: '',
      discount: null,
      discountKind: 'percent',
      charges: [],
      lines: [],
    },
    derived: {
      lines: v.array(StoredLineSchema),
      name: v.string(),
      revision: v.pipe(v.number(), v.description('The number of the last revision that was issued, or 0')),
      /** The customer and the exchange rates as they were when it was first saved. */
      terms: v.object({
        customer: v.string(),
        address: v.string(),
        baseCurrency: v.string(),
        rates: v.record(v.string(), v.string()),
      }),
      summary: v.object({
        lines: v.number(),
        amounts: v.pipe(
          v.array(v.object({ currency: v.string(), amount: v.string() })),
          v.description('The total, with the discount and the charges'),
        ),
        unpriced: v.number(),
      }),
    },
  }),
);

export const OrderFilterSchema = v.object({
  stage: v.optional(StageSchema),
  customerId: v.optional(IdSchema),
  from: v.optional(v.pipe(DateSchema, v.description('The earliest date'))),
  to: v.optional(v.pipe(DateSchema, v.description('The latest date'))),
});

export const GivenLinesSchema = v.optional(listOfLines(GivenLineSchema));

export const orders = {
  ...orderResource,
  list: {
    ...orderResource.list,
    input: v.object({ ...resourceListInput.entries, ...OrderFilterSchema.entries }),
  },
  create: {
    ...orderResource.create,
    input: v.object({ ...orderResource.create.input.entries, lines: GivenLinesSchema }),
  },
  update: {
    ...orderResource.update,
    input: v.object({ ...orderResource.update.input.entries, lines: GivenLinesSchema }),
  },
};
export type Order = RowOf<typeof orders>;

export const downloadOrder = {
  method: 'GET',
  path: '/orders/:id/file',
  access: 'user',
  summary:
    'An order as a workbook or a CSV file, or as a PDF: a quotation, or once it is confirmed a proforma invoice.',
  input: v.object({
    id: IdSchema,
    format: v.optional(v.picklist(['xlsx', 'csv', 'pdf']), 'xlsx'),
    revision: v.optional(v.pipe(IdSchema, v.description('An issued revision, as it was'))),
    document: v.optional(
      v.pipe(v.literal('purchasing'), v.description('Its goods by supplier, with their costs')),
    ),
  }),
  output: v.file(),
} satisfies Endpoint;
