import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { root } from '../scripts/project.mjs';
import { reachedFrom } from '../scripts/source-files.mjs';

/** The server's code whose messages a buyer can be given. */
const OF_SERVER = [
  'trade/offers/buyer/*.ts',
  'trade/buyer-files/take-rows.ts',
  'trade/buyer-files/their-quantity.ts',
  'trade/buyer-files/understood-line.ts',
  'spreadsheets/buyer-orders/*.ts',
  'spreadsheets/tables/*.ts',
  'pricing/offer/presentation.ts',
  'http/upload.ts',
  'tasks/lanes.ts',
].map((path) => `packages/server/src/${path}`);

/** The source files that a file loads or starts as a worker, in any package. */
const loadedBy = (/** @type {string} */ file) =>
  [
    ...readFileSync(join(root, file), 'utf8')
      .replaceAll(/import type [^;]+;/g, '')
      .matchAll(/(?:from|import|URL)[\s(]+'((?:\.|@varia\/)[^']+\.tsx?)'/g),
  ].map(([, path = '']) =>
    path.startsWith('.') ? join(dirname(file), path) : path.replace(/^@varia\/(\w+)/, 'packages/$1/src'),
  );

/** Buyers are offered more languages than the office, and these files' texts are translated into those too. */
export const buyersFiles = () => [...reachedFrom('packages/buyer/src/main.ts', loadedBy), ...OF_SERVER];
