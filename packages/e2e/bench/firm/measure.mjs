import assert from 'node:assert/strict';
import { variaCommand } from '../../../tooling/scripts/project.mjs';
import { megabytesHeldBy, newFolder, percentile, requestLine, runCommand, serve, settle } from '../site.mjs';
import { comparedCases, plainReads } from './compared.mjs';
import { earlierCommand, firmOf, sizesOf } from './make.mjs';
import { ownCases } from './own-cases.mjs';

/**
 * @typedef {import('./case.mjs').Site} Site
 * @typedef {import('./case.mjs').Call} Call
 * @typedef {import('./case.mjs').Case} Case
 */

const RUNS = 7;
/** A slow call is repeated only while its runs, with their preparation, have taken less than this. */
const PATIENCE_MS = 3000;

/** The longest that a call of `/health` has to wait while this one is answered. */
async function holdOf(/** @type {Site} */ site, /** @type {Call} */ call) {
  const send = await site.encode(...call);
  const state = { isOver: false };
  const answered = send().finally(() => (state.isOver = true));
  let longest = 0;
  while (!state.isOver) longest = Math.max(longest, (await site.send('/health')).ms);
  await answered;
  return longest;
}

/** @type {(site: Site, prepare: Case[1]) => Promise<{ ms: number, hold: number, grown: number, call: string }>} */
async function timeCase(site, prepare) {
  const before = megabytesHeldBy(site.pid);
  const times = [];
  const until = performance.now() + PATIENCE_MS;
  while (times.length < RUNS && performance.now() < until)
    times.push((await site.send(...(await prepare()))).ms);
  const last = await prepare();
  const hold = await holdOf(site, last);
  const grown = Math.max(0, megabytesHeldBy(site.pid) - before);
  return { ms: percentile(times, 0.5), hold, grown, call: requestLine(...last) };
}

/** The contract's calls that none of these requests has made. @type {(site: Site, made: string[]) => Promise<string[]>} */
async function callsLeftOut(site, made) {
  const { paths } = await site.json('/openapi.json');
  return Object.entries(paths)
    .flatMap(([path, methods]) => Object.keys(methods).map((method) => `${method.toUpperCase()} ${path}`))
    .filter((call) => {
      // An id has a digit, which no fixed part of a path has, and a paper's kind is a word.
      const pattern = new RegExp(
        `^${call.replaceAll(/\{\w*id\}/gi, '[^/]*\\d[^/]*').replaceAll(/\{\w+\}/g, '[^/]+')}(\\?|$)`,
      );
      return !made.some((request) => pattern.test(request));
    });
}

async function measure(/** @type {number} */ share, command = variaCommand) {
  const data = newFolder();
  runCommand(command, 'restore', await firmOf(share), '--data', data);
  settle(data);
  const site = await serve(data, { command });
  assert.equal((await site.json('/orders')).total, sizesOf(share).orders);
  const { bytes } = (await site.json('/system')).database;
  const results = new Map();
  const only = new RegExp(process.env.BENCH_ONLY ?? '');
  for (const casesOf of [comparedCases, plainReads, ...(command === variaCommand ? [ownCases] : [])]) {
    for (const [name, prepare] of await casesOf(site, share)) {
      if (!only.test(name)) continue;
      // An earlier release lacks some of the calls.
      const timed = timeCase(site, prepare);
      results.set(name, await (command === variaCommand ? timed : timed.catch(() => undefined)));
    }
  }
  if (command === variaCommand && !process.env.BENCH_ONLY) {
    const made = Array.from(results.values(), ({ call }) => call);
    assert.deepEqual(await callsLeftOut(site, made), [], 'Each call of the contract needs a case.');
  }
  await site.close();
  return { results, bytes };
}

/** Each call in a five-year firm, beside a tenth of it. BENCH_ONLY is a pattern for the names of those to run. */
export async function benchFirm() {
  const tenth = await measure(0.1);
  const whole = await measure(1);
  const earlier = earlierCommand ? await measure(1, earlierCommand) : undefined;
  console.log(
    '\n| Call | A tenth, ms | The whole, ms | Longest hold, ms | Server grew, MB | Earlier release, ms | Its hold, ms |\n|---|--:|--:|--:|--:|--:|--:|',
  );
  for (const [name, { ms, hold, grown }] of whole.results) {
    const old = earlier?.results.get(name);
    const cells = [
      tenth.results.get(name)?.ms.toFixed(1),
      ms.toFixed(1),
      hold.toFixed(0),
      grown,
      old?.ms.toFixed(1),
      old?.hold.toFixed(0),
    ];
    console.log(`| ${name} | ${cells.map((cell) => cell ?? '–').join(' | ')} |`);
  }
  const sizes = [tenth, whole, earlier].flatMap((each) => (each ? `${Math.round(each.bytes / 1e6)} MB` : []));
  console.log(`\nThe databases have ${sizes.join(', ')}.`);
}
