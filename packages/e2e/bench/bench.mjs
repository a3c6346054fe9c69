// `npm run bench [-- PART… PRODUCTS]`: times the built product on catalogues that it makes, and checks every answer.
import { ensureBuild } from '../../tooling/scripts/ensure-build.mjs';
import { ensureInstall } from '../../tooling/scripts/ensure-install.mjs';
import { stop } from '../../tooling/scripts/project.mjs';
import { benchCalls } from './calls.mjs';
import { benchImports } from './imports.mjs';

const file = process.argv.slice(2).find((word) => word.endsWith('.json'));
const sizes = process.argv.slice(2).map(Number).filter(Number.isInteger);
const asked = process.argv.slice(2).filter((word) => !Number.isInteger(Number(word)) && word !== file);

const parts = {
  async calls() {
    for (const count of sizes.length > 0 ? sizes : [1000, 10_000]) await benchCalls(count);
  },
  async toggle() {
    for (const lines of [5, 1000]) await (await import('./toggle.mjs')).benchToggle(lines);
  },
  imports: benchImports,
  feed: async () => (await import('./feed.mjs')).benchFeed(),
  loading: async () => (await import('./loading.mjs')).benchLoading(file, sizes),
  prices: async () => (await import('./prices.mjs')).benchPrices(),
  memory: async () => (await import('./pdfs.mjs')).benchMemory(),
  firm: async () => (await import('./firm/measure.mjs')).benchFirm(),
  papers: async () => (await import('./papers.mjs')).benchPapers(),
  pdfs: async () => (await import('./pdfs.mjs')).benchPdfs(),
};
if (!asked.every((name) => name in parts)) stop(`The parts are: ${Object.keys(parts).join(', ')}`);
if (sizes.length > 0 && asked.length === 0) asked.push('calls');

ensureInstall();
await ensureBuild();
for (const [name, run] of Object.entries(parts)) if (asked.length === 0 || asked.includes(name)) await run();
