import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { root, variaCommand } from './project.mjs';
import { startVaria } from './varia-process.mjs';

/** A real Varia with a small catalogue, for the component tests to call. */
export async function startComponentApi() {
  const data = mkdtempSync(join(tmpdir(), 'varia-components-'));
  const catalogue = join(root, 'packages/picker/src/testing/catalogue.csv');
  execFileSync(process.execPath, [variaCommand, 'import', catalogue, '--data', data]);
  const varia = await startVaria(['--data', data, '--port', '0'], {
    VARIA_ADMIN_PASSWORD: 'correct horse battery',
  });
  return {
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
      await varia.close();
      rmSync(data, { recursive: true });
    },
  };
}
