import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { root, variaCommand } from './project.mjs';
import { startVaria } from './varia-process.mjs';

/** @param {string} [catalogue] A file to import first. */
async function startWith(catalogue) {
  const data = mkdtempSync(join(tmpdir(), 'varia-components-'));
  if (catalogue) execFileSync(process.execPath, [variaCommand, 'import', catalogue, '--data', data]);
  const { url, close } = await startVaria(['--data', data, '--port', '0'], {
    VARIA_ADMIN_PASSWORD: 'correct horse battery',
  });
  return { url, close: () => close().then(() => rmSync(data, { recursive: true })) };
}

/** A real Varia for the component tests to call. */
export async function startComponentApi() {
  const catalogue = join(root, 'packages/picker/src/testing/catalogue.csv');
  const shared = await startWith(catalogue);
  let varia = shared;
  return {
    /** Tests that write get an installation for each file, which for the shell's is empty. The others share a small catalogue. */
    async prepareFor(/** @type {string} */ testFile) {
      if (varia !== shared) await varia.close();
      if (testFile.includes('/shell/')) varia = await startWith();
      else varia = testFile.includes('/browse/') ? await startWith(catalogue) : shared;
    },
    /** @param {{ req: import('node:http').IncomingMessage, res: import('node:http').ServerResponse }} context */
    forward(context) {
      const { req, res } = context;
      // The runner would otherwise report each forwarded call as not found.
      Object.assign(context, { respond: false, status: 200 });
      const forwarded = request(varia.url + req.url, { method: req.method, headers: req.headers }, (answer) =>
        answer.pipe(res.writeHead(answer.statusCode ?? 502, answer.headers)),
      );
      req.pipe(forwarded.on('error', () => res.destroy()));
    },
    async close() {
      await Promise.all([...new Set([shared, varia])].map(({ close }) => close()));
    },
  };
}
