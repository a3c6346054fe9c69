import * as v from 'valibot';
import { gaps } from '../catalogue/completeness.ts';
import { ProductStatusSchema } from '../catalogue/product.ts';
import type { Endpoint } from '../platform/api/endpoint.ts';
import { pageInput, pageOf } from '../platform/api/paging.ts';
import { msg } from '../platform/i18n/translate.ts';
import { DateSchema, IdSchema } from '../platform/validation/fields.ts';
import { actionEntries, FieldChangeSchema } from './history.ts';

const GapSchema = v.picklist(gaps);

export const getDashboard = {
  method: 'GET',
  path: '/dashboard',
  admits: ['admin'],
  summary: 'The catalogue in figures. Only byStatus counts archived products.',
  input: v.object({}),
  output: v.object({
    products: v.number(),
    variations: v.number(),
    byStatus: v.array(v.object({ status: ProductStatusSchema, products: v.number() })),
    /** Each takes in the categories below it. */
    byCategory: v.array(v.object({ id: v.number(), name: v.string(), products: v.number() })),
    meanCompleteness: v.nullable(v.number()),
    incomplete: v.number(),
    byGap: v.array(v.object({ gap: GapSchema, products: v.number() })),
    variationsWithout: v.object({ price: v.number(), image: v.number(), packing: v.number() }),
    pendingAccounts: v.number(),
    /** Those that have expired or soon will, and the products that they cover. */
    expiringFiles: v.object({ files: v.number(), products: v.number() }),
  }),
} satisfies Endpoint;

export const getFirstSteps = {
  method: 'GET',
  path: '/first-steps',
  admits: ['admin'],
  summary: 'Which steps towards a first order have been taken.',
  input: v.object({}),
  output: v.object(
    v.entriesFromList(
      ['company', 'currency', 'products', 'offered', 'pictures', 'packing', 'order'],
      v.boolean(),
    ),
  ),
} satisfies Endpoint;

/** The keys of `records`, which are English in any language. */
export const countedRecords = [
  msg('Products'),
  msg('Variations'),
  msg('Images'),
  msg('Files'),
  msg('Categories'),
  msg('Bundles'),
  msg('Orders'),
  msg('Packing lists'),
  msg('Customers'),
  msg('Suppliers'),
  msg('Users'),
  msg('Log entries'),
] as const;

export const getSystemInfo = {
  method: 'GET',
  path: '/system',
  admits: ['admin'],
  summary: 'What is running, what it stores and how it is set up. No secrets.',
  input: v.object({}),
  output: v.object({
    version: v.string(),
    nodeVersion: v.string(),
    uptimeSeconds: v.number(),
    database: v.object({ kind: v.string(), bytes: v.number(), schemaVersion: v.number() }),
    storage: v.object({ kind: v.string(), files: v.number(), bytes: v.number() }),
    records: v.record(v.string(), v.number()),
    embedOrigins: v.array(v.string()),
    adminNames: v.array(v.string()),
    trustedProxies: v.array(v.string()),
    hasSingleSignOn: v.boolean(),
    isRegistrationOpen: v.boolean(),
    limits: v.record(v.string(), v.number()),
  }),
} satisfies Endpoint;

const loggedRecord = {
  entity: v.string(),
  label: v.string(),
  productId: v.nullable(v.number()),
  event: v.picklist(['added', 'changed', 'deleted']),
};

const LogEntrySchema = v.object({
  id: v.number(),
  at: v.string(),
  actor: v.string(),
  ...actionEntries,
  recordCount: v.number(),
  firstRecords: v.array(v.object(loggedRecord)),
});

export type LogEntry = v.InferOutput<typeof LogEntrySchema>;

export const listLog = {
  method: 'GET',
  path: '/log',
  admits: ['admin'],
  summary: 'Every write and sign-in, newest first. q searches who, what they did, records and addresses.',
  input: v.object({
    ...pageInput,
    kind: v.optional(v.picklist(['changes', 'signIns'])),
    from: v.optional(v.pipe(DateSchema, v.description('The first day'))),
    to: v.optional(v.pipe(DateSchema, v.description('The last day'))),
    utcOffset: v.optional(
      v.pipe(
        v.number(),
        v.minValue(-900),
        v.maxValue(900),
        v.description('Of those days, in minutes ahead of UTC'),
      ),
      0,
    ),
  }),
  output: pageOf(LogEntrySchema),
} satisfies Endpoint;

export const listLoggedRecords = {
  method: 'GET',
  path: '/log/:id',
  admits: ['admin'],
  summary: 'The records of one entry of the log, field by field.',
  input: v.object({ id: IdSchema, ...pageInput }),
  output: pageOf(v.object({ id: v.number(), ...loggedRecord, fields: v.array(FieldChangeSchema) })),
} satisfies Endpoint;
