import { next, recordCases, spareCode } from './case.mjs';

/**
 * @typedef {import('./case.mjs').Site} Site
 * @typedef {import('./case.mjs').Case} Case
 */

/** What a new entry needs besides its name. @type {Record<string, () => object>} */
const lookups = {
  ...Object.fromEntries(
    'categories materials segments sources suppliers tags templates units variation-types packing-styles'
      .split(' ')
      .map((name) => [name, () => ({})]),
  ),
  customers: () => ({ code: `N${next()}` }),
  'carton-types': () => ({ pricePerM2: '1', currency: 'USD' }),
  'partial-costs': () => ({ rate: '1', currency: 'USD' }),
  'container-types': () => ({
    lengthMm: 5000,
    widthMm: 2000,
    heightMm: 2000,
    doorWidthMm: 2000,
    doorHeightMm: 2000,
    payloadKg: 9000,
    loadableCbm: 15,
  }),
};

/** @type {(site: Site, name: string) => Promise<number>} */
export const addEntry = async (site, name) =>
  (await site.json(`/${name}`, { name: `Spare ${next()}`, ...lookups[name]?.() })).id;

/** @type {(site: Site) => Case[]} */
export const lookupCases = (site) => [
  ...Object.entries(lookups).flatMap(([name, fields]) => [
    ...recordCases(site, name, fields),
    /** @type {Case} */ ([
      `Merging unused ${name}`,
      async () => [`/${name}/${await addEntry(site, name)}/merge`, { intoId: await addEntry(site, name) }],
    ]),
  ]),
  ...recordCases(site, 'currencies', () => ({ code: spareCode(), rate: '1' })),
  ...recordCases(site, 'languages', () => ({ code: spareCode() })),
];
