// `npm run check-install`: installs Varia outside the checkout, from a tarball and from a git URL, and uses each as a company would.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { ensureInstall } from './ensure-install.mjs';
import { root } from './project.mjs';

const PASSWORD = 'only for this check';
const scratch = mkdtempSync(join(tmpdir(), 'varia-install-'));
process.once('exit', () => rmSync(scratch, { recursive: true, force: true }));

/** @type {(cwd: string, program: string, ...args: string[]) => unknown} */
const runIn = (cwd, program, ...args) =>
  execFileSync(program, args, { cwd, stdio: ['ignore', 'ignore', 'inherit'] });

/** @param {string} url */
async function tryOut(url) {
  const headers = { 'content-type': 'application/json', authorization: '' };
  /** @type {(path: string, body?: object) => Promise<Response>} */
  async function call(path, body) {
    const response = await fetch(url + path, {
      headers,
      ...(body && { method: 'POST', body: JSON.stringify(body) }),
    });
    assert.equal(response.status, 200, path);
    return response;
  }
  headers.authorization = `Bearer ${(await (await call('/api/login', { username: 'admin', password: PASSWORD })).json()).jwtToken}`;
  const [chair] = (await (await call('/api/variation-lists?q=oslo')).json()).items;
  await call(chair.image.large);
  for (const page of ['/', '/picker/'])
    await call(/src="(\/assets\/[^"]+\.js)"/.exec(await (await call(page)).text())?.[1] ?? '/assets/none');
  const pdf = await call('/api/catalogues/render', { template: 1, productIds: [chair.id], greeting: '欢迎' });
  assert.match(await pdf.text(), /^%PDF-/);
}

/** A call with a wrong option must fail to compile, or the types have not been found. @param {string} project */
function checkTypes(project) {
  const lines = [
    "import { mount } from 'varia/embed';",
    "mount('#picker', { contextId: 'SO-1042' });",
    '// @ts-expect-error',
    "mount('#picker', { contextId: true });",
  ];
  writeFileSync(join(project, 'host.ts'), lines.join('\n'));
  execFileSync(
    join(root, 'node_modules/.bin/tsc'),
    ['--noEmit', '--strict', '--module', 'nodenext', 'host.ts'],
    { cwd: project, stdio: 'inherit' },
  );
}

/** @param {string} source */
async function check(source) {
  const project = mkdtempSync(join(scratch, 'project-'));
  writeFileSync(join(project, 'package.json'), JSON.stringify({ private: true, type: 'module' }));
  runIn(project, 'npm', 'install', '--no-audit', '--no-fund', '--loglevel=error', source);
  checkTypes(project);
  // In a group of its own, so that the signal reaches the server behind npx.
  const server = spawn('npx', ['--no-install', 'varia', 'serve', '--demo', '--port', '0'], {
    cwd: project,
    env: { ...process.env, VARIA_ADMIN_PASSWORD: PASSWORD },
    stdio: ['ignore', 'pipe', 'inherit'],
    detached: true,
  });
  const closed = once(server, 'close');
  try {
    for await (const line of createInterface({ input: server.stdout })) {
      const url = /ready at (\S+)/.exec(line)?.[1];
      if (url) return await tryOut(url);
    }
    assert.fail('Varia did not start');
  } finally {
    server.stdout.resume();
    if (server.pid && server.exitCode === null) process.kill(-server.pid);
    await closed;
  }
}

ensureInstall();
runIn(root, 'npm', 'pack', '--loglevel=error', '--pack-destination', scratch);
const sources = {
  'a tarball': join(scratch, readdirSync(scratch)[0] ?? ''),
  'a git URL': `git+${pathToFileURL(root).href}`,
};
for (const [name, source] of Object.entries(sources)) {
  await check(source);
  console.log(`From ${name}: it installs, its types resolve, and it serves the demo.`);
}
