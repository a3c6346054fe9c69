import * as v from 'valibot';
import type { Endpoint } from '../platform/api/endpoint.ts';
import { pageInput } from '../platform/api/paging.ts';
import { limits } from '../platform/limits.ts';
import { textUpTo } from '../platform/validation/fields.ts';

/* Reads that reach across customers, orders and shipments. */

const admits = ['staff', 'apiKey'] as const;

export const TaskKindSchema = v.picklist([
  'sent',
  'accepted',
  'declined',
  'expiringQuote',
  'dueOrder',
  'leaving',
  'lacksData',
  'lacksInvoice',
  'undatedOrder',
  'expiringFile',
]);
export type TaskKind = v.InferOutput<typeof TaskKindSchema>;

export const getToday = {
  method: 'GET',
  path: '/today',
  admits,
  summary: 'What needs somebody, the most pressing first. A kind that has nothing is left out.',
  input: v.object({
    mine: v.optional(v.pipe(v.boolean(), v.description('Leave out what is of other people’s orders')), false),
  }),
  output: v.object({
    sections: v.array(
      v.object({
        kind: TaskKindSchema,
        total: v.number(),
        items: v.array(
          v.object({
            id: v.pipe(v.number(), v.description('Of the order, packing list or file')),
            name: v.string(),
            customer: v.string(),
            date: v.nullable(v.string()),
          }),
        ),
      }),
    ),
  }),
} satisfies Endpoint;

export const findAnything = {
  method: 'GET',
  path: '/find',
  admits,
  summary:
    'The first customers, orders, invoices and packing lists that have these words, archived ones too.',
  input: v.object({ q: pageInput.q }),
  output: v.object({
    items: v.array(
      v.object({
        kind: v.picklist(['customer', 'order', 'invoice', 'packingList']),
        id: v.pipe(v.number(), v.description('For an invoice, that of its packing list')),
        name: v.string(),
        detail: v.string(),
      }),
    ),
  }),
} satisfies Endpoint;

export const getGoodsNames = {
  method: 'POST',
  path: '/variations/names',
  admits,
  savesNothing: true,
  summary: 'These variations’ names in a language. A catalogue that has only one language gives none.',
  input: v.object({
    ids: v.pipe(v.array(textUpTo()), v.maxLength(limits.documentLines)),
    language: textUpTo(),
  }),
  output: v.object({
    language: v.pipe(v.string(), v.description('The catalogue’s language that comes nearest')),
    items: v.array(v.object({ id: v.string(), name: v.string() })),
  }),
} satisfies Endpoint;
