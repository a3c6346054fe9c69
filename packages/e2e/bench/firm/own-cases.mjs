// The cases that only this release is timed on.
import { accountCases } from './accounts.mjs';
import { buyerCases } from './buyer.mjs';
import { acknowledge, idsUpTo } from './case.mjs';
import { bundleOf, catalogueCases, largestProductCases } from './catalogue.mjs';
import { fileCases, pictureOf } from './files.mjs';
import { largestCases } from './largest.mjs';
import { lookupCases } from './lookups.mjs';
import { sizesOf } from './make.mjs';
import { orderCases } from './orders.mjs';
import { sheetCases } from './sheets.mjs';

/**
 * @typedef {import('./case.mjs').Site} Site
 * @typedef {import('./case.mjs').Case} Case
 */

/** Adds what the firm lacks, so that no case times an empty answer. @type {(site: Site, share: number) => Promise<void>} */
async function furnish(site, share) {
  await site.send('/languages', { code: 'vi', name: 'Vietnamese' });
  const attachments = [];
  for (const productId of idsUpTo(Math.min(2000, sizesOf(share).products)))
    attachments.push({ productId, imageId: (await site.json('/images', await pictureOf(200))).id });
  await site.send('/images/attach', { attachments });
  const bundle = await bundleOf(site, 10);
  for (const id of idsUpTo(200)) {
    await site.send('/bundles', { code: `KIT${id}`, name: `Kit ${id}`, ...bundle });
    await site.send(`/packing-lists/${100 + id}/invoices`, { acknowledge });
  }
}

/** Those that change most of the firm come last. @type {(site: Site, share: number) => Promise<Case[]>} */
export async function ownCases(site, share) {
  await furnish(site, share);
  return [
    ...lookupCases(site),
    ...accountCases(site),
    ...catalogueCases(site, share),
    ...orderCases(site, 30),
    ...buyerCases(site),
    ...orderCases(site, 5000),
    ...fileCases(site, share),
    ...sheetCases(site, share),
    ...largestCases(site, share),
    ...largestProductCases(site),
  ];
}
