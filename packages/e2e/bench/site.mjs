import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { Agent, request } from 'node:http';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { variaCommand } from '../../tooling/scripts/project.mjs';
import { startVaria } from '../../tooling/scripts/varia-process.mjs';
import { shopifyCsv } from './catalogue.mjs';

export const PASSWORD = 'only for the benchmark';
export const ERP_KEY = 'key-of-the-benchmark';
const NODE_OPTIONS = `--import=${new URL('print-peak.mjs', import.meta.url).href}`;
/** In MB, in the order in which the processes ended: a server's jobs, and then the server. */
const peaksIn = (/** @type {string} */ output) =>
  Array.from(output.matchAll(/peak (\d+)/g), ([, bytes]) => Math.round(Number(bytes) / 1e6));
const peakIn = (/** @type {string} */ output) => Math.max(...peaksIn(output));

const scratch = mkdtempSync(join(tmpdir(), 'varia-bench-'));
process.once('exit', () => rmSync(scratch, { recursive: true, force: true }));
const databases = new Set();
export const newFolder = () => mkdtempSync(join(scratch, 'data-'));

/** With VARIA_TEST_DATABASE_URL, each data folder has a database of its own on that server. @param {string | undefined} data */
function databaseFor(data) {
  const server = process.env.VARIA_TEST_DATABASE_URL;
  if (!server || !data) return {};
  const name = `bench${Buffer.from(basename(data)).toString('hex')}`;
  if (!databases.has(name)) {
    execFileSync('psql', [server, '-qc', `create database ${name}`]);
    process.once('exit', () => execFileSync('psql', [server, '-qc', `drop database ${name} with (force)`]));
  }
  databases.add(name);
  return { VARIA_DATABASE_URL: new URL(`/${name}`, server).href };
}

/** What PostgreSQL does by itself within a minute of a large import. @param {string} data */
export function settle(data) {
  const { VARIA_DATABASE_URL: url } = databaseFor(data);
  if (url) execFileSync('psql', [url, '-qc', 'vacuum analyze']);
}

export const megabytesHeldBy = (/** @type {number | undefined} */ pid) =>
  Math.round((Number(execFileSync('ps', ['-o', 'rss=', '-p', String(pid)])) * 1024) / 1e6);

export const percentile = (/** @type {number[]} */ times, /** @type {number} */ share) =>
  times.toSorted((a, b) => a - b)[Math.floor(times.length * share)] ?? NaN;

/** BENCH_CATALOGUE may name a module with another `productAt`, to measure on another program's data. @type {typeof import('./catalogue.mjs')} */
const { productAt } = await import(process.env.BENCH_CATALOGUE ?? './catalogue.mjs');
export const productsUpTo = (/** @type {number} */ length) =>
  Array.from({ length }, (_, index) => productAt(index));

/** @param {ReturnType<typeof import('./catalogue.mjs').productAt>[]} products */
export function catalogueFile(products) {
  const file = join(newFolder(), 'catalogue.csv');
  writeFileSync(file, shopifyCsv(products));
  return file;
}

/** Runs a build's command to its end. The data folder comes last. @param {string} command @param {string[]} args */
export function runCommand(command, ...args) {
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(process.execPath, [command, ...args], {
    encoding: 'utf8',
    env: { ...process.env, NODE_OPTIONS, ...databaseFor(args.at(-1)) },
  });
  assert.equal(status, 0, stderr);
  return { seconds: (performance.now() - start) / 1000, megabytes: peakIn(stdout), stdout };
}

export const varia = (/** @type {string[]} */ ...args) => runCommand(variaCommand, ...args);

/** A body that uploads this file. @type {(name: string, content: Uint8Array) => FormData} */
export function fileForm(name, content) {
  const form = new FormData();
  form.set('file', new File([new Uint8Array(content)], name));
  return form;
}

/** A buyer's path is given whole, and any other without its `/api`. */
const addressOf = (/** @type {string} */ path) => (path.startsWith('/buyer/') ? path : `/api${path}`);

/** @type {(path: string, body?: object, method?: string, token?: string) => string} */
export const requestLine = (path, body, method = body ? 'POST' : 'GET') => `${method} ${addressOf(path)}`;

/** A server with an admin logged in, unless it is to stay idle. Calls are timed from sending to the last byte. @param {string} data */
export async function serve(data, { isIdle = false, command = variaCommand } = {}) {
  const began = performance.now();
  let output = '';
  const server = await startVaria(
    ['--data', data, '--port', '0'],
    {
      VARIA_ADMIN_PASSWORD: PASSWORD,
      VARIA_ERP_KEY: ERP_KEY,
      VARIA_BACKUPS: 'off',
      NODE_OPTIONS,
      ...databaseFor(data),
    },
    (line) => (output += line),
    command,
  );
  const agent = new Agent({ keepAlive: true });
  let adminToken = '';

  /**
   * Gives what sends the call, since encoding a large body stalls this process.
   * @type {(path: string, body?: object, method?: string, token?: string) => Promise<() => ReturnType<typeof timed>>}
   */
  async function encode(path, body, method = body ? 'POST' : 'GET', token = adminToken) {
    const encoded = body instanceof FormData ? new Response(body) : Response.json(body ?? null);
    const bytes = body && Buffer.from(await encoded.arrayBuffer());
    const headers = {
      ...Object.fromEntries(encoded.headers),
      ...(token && { authorization: `Bearer ${token}` }),
    };
    return () => timed(path, { method, headers }, bytes);
  }

  /** @type {(path: string, options: import('node:http').RequestOptions, bytes?: Buffer) => Promise<{ ms: number, content: Buffer }>} */
  async function timed(path, options, bytes) {
    const start = performance.now();
    /** @type {import('node:http').IncomingMessage} */
    const response = await new Promise((resolve, reject) => {
      request(server.url + addressOf(path), { agent, ...options }, resolve)
        .on('error', reject)
        .end(bytes);
    });
    /** @type {Buffer[]} */
    const chunks = [];
    await once(
      response.on('data', (chunk) => chunks.push(chunk)),
      'end',
    );
    const ms = performance.now() - start;
    const content = Buffer.concat(chunks);
    assert.equal(response.statusCode, 200, `${path}: ${content.toString('utf8', 0, 500)}`);
    return { ms, content };
  }
  const send = async (/** @type {Parameters<typeof encode>} */ ...call) => (await encode(...call))();
  const json = async (/** @type {Parameters<typeof send>} */ ...call) =>
    JSON.parse(String((await send(...call)).content));
  await send('/health');
  const startMs = performance.now() - began;
  if (!isIdle) adminToken = (await json('/login', { username: 'admin', password: PASSWORD })).jwtToken;

  return {
    ...server,
    startMs,
    encode,
    send,
    json,
    /** Once it is closed. */
    peaks: () => peaksIn(output),
    /** Gives the most memory that the server has held, in MB. */
    async close() {
      agent.destroy();
      await server.close();
      return peakIn(output);
    },
  };
}
