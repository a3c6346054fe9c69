// What the firm's cases share.
import { productsUpTo } from '../site.mjs';

/**
 * @typedef {Awaited<ReturnType<typeof import('../site.mjs').serve>>} Site
 * @typedef {Parameters<Site['send']>} Call
 * @typedef {() => Call | Promise<Call>} Prepare It runs before each call, and is not timed.
 * @typedef {[name: string, prepare: Prepare]} Case
 */

export const acknowledge = ['below_minimum', 'incomplete', 'unbilled'];

let count = 0;
export const next = () => (count += 1);

let codes = 0;
/** Three letters that no currency or language has. */
export function spareCode() {
  codes += 1;
  return String.fromCharCode(81, 66 + Math.floor(codes / 26), 65 + (codes % 26));
}

export const idsUpTo = (/** @type {number} */ length) => Array.from({ length }, (_, index) => index + 1);

export const linesUpTo = (/** @type {number} */ most) =>
  productsUpTo(Math.ceil(most / 10)).flatMap(({ variations }) =>
    variations.map(({ sku }) => ({ sku, quantity: 10 })),
  );

/** Makes a record when it is first needed, so that BENCH_ONLY can choose any case. @type {<Made>(make: () => Made) => () => Made} */
export function once(make) {
  /** @type {ReturnType<typeof make>} */
  let made;
  return () => (made ??= make());
}

/** @type {(site: Site, path: string, fields: object) => Promise<Call>} */
export const edit = async (site, path, fields) => [
  path,
  { version: (await site.json(path)).version, ...fields },
  'PUT',
];

/** Adding, reading, renaming and deleting. @type {(site: Site, name: string, fields: () => object | Promise<object>) => Case[]} */
export function recordCases(site, name, fields) {
  const body = async () => ({ name: `Spare ${next()}`, ...(await fields()) });
  const add = async () => `/${name}/${(await site.json(`/${name}`, await body())).id}`;
  const kept = once(add);
  return [
    [`Adding to ${name}`, async () => [`/${name}`, await body()]],
    [`Reading one of ${name}`, async () => [await kept()]],
    [`Listing ${name}`, () => [`/${name}?pageSize=200`]],
    [`Renaming in ${name}`, async () => edit(site, await kept(), { name: `Spare ${next()}` })],
    [`Deleting unused ${name}`, async () => [await add(), undefined, 'DELETE']],
  ];
}
