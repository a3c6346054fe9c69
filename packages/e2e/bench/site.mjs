import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { Agent, request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { variaCommand } from '../scripts/project.mjs';
import { startVaria } from '../scripts/varia-process.mjs';
import { productAt, shopifyCsv } from './catalogue.mjs';

const PASSWORD = 'only for the benchmark';
/** Makes a process print the most memory that it has held, as it ends. */
const NODE_OPTIONS = `--import=data:text/javascript,${encodeURIComponent(
  "import {isMainThread} from 'node:worker_threads'; if (isMainThread) process.on('exit', () => console.log('peak', process.resourceUsage().maxRSS * 1024))",
)}`;
const peakIn = (/** @type {string} */ output) => Math.round(Number(/peak (\d+)/.exec(output)?.[1]) / 1e6);

const scratch = mkdtempSync(join(tmpdir(), 'varia-bench-'));
process.once('exit', () => rmSync(scratch, { recursive: true, force: true }));
export const newFolder = () => mkdtempSync(join(scratch, 'data-'));

export const percentile = (/** @type {number[]} */ times, /** @type {number} */ share) =>
  times.toSorted((a, b) => a - b)[Math.floor(times.length * share)] ?? NaN;

export const productsUpTo = (/** @type {number} */ length) =>
  Array.from({ length }, (_, index) => productAt(index));

/** @param {ReturnType<typeof productAt>[]} products */
export function catalogueFile(products) {
  const file = join(newFolder(), 'catalogue.csv');
  writeFileSync(file, shopifyCsv(products));
  return file;
}

/** Runs the command to its end. @param {string[]} args */
export function varia(...args) {
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(process.execPath, [variaCommand, ...args], {
    encoding: 'utf8',
    env: { ...process.env, NODE_OPTIONS },
  });
  assert.equal(status, 0, stderr);
  return { seconds: (performance.now() - start) / 1000, megabytes: peakIn(stdout), stdout };
}

/** A server with an admin logged in. Calls are timed from sending to the last byte. @param {string} data */
export async function serve(data) {
  let output = '';
  const server = await startVaria(
    ['--data', data, '--port', '0'],
    { VARIA_ADMIN_PASSWORD: PASSWORD, NODE_OPTIONS },
    (line) => (output += line),
  );
  const agent = new Agent({ keepAlive: true });
  const headers = { 'content-type': 'application/json', authorization: '' };

  /** @type {(path: string, body?: object, method?: string) => Promise<{ ms: number, content: Buffer }>} */
  async function send(path, body, method = body ? 'POST' : 'GET') {
    const start = performance.now();
    /** @type {import('node:http').IncomingMessage} */
    const response = await new Promise((resolve, reject) => {
      request(`${server.url}/api${path}`, { agent, method, headers }, resolve)
        .on('error', reject)
        .end(body && JSON.stringify(body));
    });
    const content = await buffer(response);
    const ms = performance.now() - start;
    assert.equal(response.statusCode, 200, `${path}: ${content.toString('utf8', 0, 500)}`);
    return { ms, content };
  }
  const json = async (/** @type {Parameters<typeof send>} */ ...call) =>
    JSON.parse(String((await send(...call)).content));
  headers.authorization = `Bearer ${(await json('/login', { username: 'admin', password: PASSWORD })).jwtToken}`;

  return {
    ...server,
    send,
    json,
    /** @type {(path: string, name: string, content: Uint8Array) => Promise<{ id: string | number }>} */
    async upload(path, name, content) {
      const body = new FormData();
      body.set('file', new File([new Uint8Array(content)], name));
      return (
        await fetch(`${server.url}/api${path}`, {
          method: 'POST',
          headers: { authorization: headers.authorization },
          body,
        })
      ).json();
    },
    /** Gives the most memory that the server has held, in MB. */
    async close() {
      agent.destroy();
      await server.close();
      return peakIn(output);
    },
  };
}
