// The cases that only this release is timed on.
import { accountCases } from './accounts.mjs';
import { buyerCases } from './buyer.mjs';
import { catalogueCases, largestProductCases } from './catalogue.mjs';
import { fileCases } from './files.mjs';
import { largestCases } from './largest.mjs';
import { lookupCases } from './lookups.mjs';
import { orderCases } from './orders.mjs';
import { sheetCases } from './sheets.mjs';

/** Those that change most of the firm come last. @type {(site: import('./case.mjs').Site, share: number) => import('./case.mjs').Case[]} */
export const ownCases = (site, share) => [
  ...lookupCases(site),
  ...accountCases(site),
  ...catalogueCases(site, share),
  ...orderCases(site, 30),
  ...buyerCases(site),
  ...orderCases(site, 5000),
  ...fileCases(site, share),
  ...sheetCases(site, share),
  ...largestCases(site),
  ...largestProductCases(site),
];
