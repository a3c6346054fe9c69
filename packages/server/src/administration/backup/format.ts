import * as v from 'valibot';
import type { Tables } from '../../platform/db/tables.ts';

/*
 * A backup is a gzipped tar archive: `manifest.json`, then `fonts/<name>`, then `files/<key>`, then `tables/<name>/<number>.json` with some rows each, in
 * an order in which they can be inserted, and last `end.json`.
 */

export const FORMAT = 1;

export const FONT = /^fonts\/[^/\\]+\.(ttf|otf|ttc)$/i;

export const ManifestSchema = v.object({
  format: v.number(),
  version: v.string(),
  schemaVersion: v.pipe(v.number(), v.integer(), v.minValue(1)),
  createdAt: v.string(),
});

const ID = ['id'];
const LINK = ['productId', 'targetId'];

/** Each table after those that it refers to, with the columns that order its rows. Null for one that is not kept. */
export const tableKeys = {
  setting: ['name'],
  counter: ['name'],
  account: ID,
  apiKey: ID,
  linkGroup: ID,
  currency: ID,
  language: ID,
  unit: ID,
  category: ID,
  material: ID,
  tag: ID,
  segment: ID,
  source: ID,
  supplier: ID,
  template: ID,
  customer: ID,
  variationType: ID,
  variationValue: ID,
  image: ID,
  cartonType: ID,
  partialCost: ID,
  packingStyle: ID,
  containerType: ID,
  product: ID,
  productCategory: LINK,
  productMaterial: LINK,
  productVariationType: LINK,
  productImage: LINK,
  productTag: LINK,
  variation: ID,
  translation: ['entity', 'entityId', 'languageId'],
  agreedPrice: ['customerId', 'variationId', 'currency', 'minQuantity'],
  bundle: ID,
  bundlePart: ['bundleId', 'variationId'],
  customerItem: ['customerId', 'itemId'],
  savedOrder: ID,
  orderLine: ID,
  orderRevision: ['orderId', 'number'],
  soldLine: ['orderId', 'lineId'],
  // Only a database that is yet to be upgraded has this.
  orderedItem: ['orderId', 'position'],
  packingList: ID,
  packingLine: ['listId', 'position'],
  packedOrder: ['listId', 'orderId'],
  invoice: ID,
  invoiceBill: ['invoiceId', 'orderId'],
  offer: ID,
  offerPrice: ['offerId', 'variationId'],
  buyerReply: ID,
  releasedPaper: ['orderId', 'kind', 'paperId'],
  printedImage: ['name'],
  catalogue: ID,
  upload: ID,
  orderAttachment: ['uploadId'],
  productFile: ID,
  earlierContent: ID,
  coveredProduct: ['fileId', 'productId'],
  changeSet: ID,
  changeRecord: ID,
  packedChange: ID,
  mergedEntry: ['changeSetId', 'entity', 'fromKey'],
  importLayout: ['signature'],
  fileEncoding: ['signature', 'encoding'],
  importRun: ID,
  // Bringing sessions back would bring back those that have been revoked since.
  session: null,
  loginAttempt: null,
  registrationAttempt: null,
  keptAnswer: null,
  // These are derived again.
  listing: null,
  listingMembership: null,
  listingSet: null,
  feedEntry: null,
  feedEpoch: null,
} satisfies Record<keyof Tables | 'orderedItem', string[] | null>;

/** Earlier schemas have these, so a restore must clear them away too. */
export const retiredTables = ['listingFacet', 'listingOption', 'listingCombinations'];

/** For code that knows tables and columns by name alone. */
export type AnyTables = Record<string, Record<string, unknown>>;
