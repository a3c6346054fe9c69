import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { root, variaCommand } from './project.mjs';
import { demoData, emptyData, PASSWORD, putBack } from './test-data.mjs';
import { startVaria } from './varia-process.mjs';

/** One real Varia for all the component tests to call. */
export async function startComponentApi() {
  const scratch = mkdtempSync(join(tmpdir(), 'varia-components-'));
  const data = join(scratch, 'server');
  const smallData = join(scratch, 'small');
  for (const folder of [data, smallData]) cpSync(emptyData, folder, { recursive: true });
  const catalogue = join(root, 'packages/picker/src/testing/catalogue.csv');
  execFileSync(process.execPath, [variaCommand, 'import', catalogue, '--data', smallData]);
  const folders = new Map(Object.entries({ empty: emptyData, small: smallData, demo: demoData }));
  const varia = await startVaria(['--data', data, '--port', '0'], {
    VARIA_ADMIN_PASSWORD: PASSWORD,
    VARIA_BACKUPS: 'off',
  });

  return {
    /** @param {unknown} name */
    async startFrom(name) {
      const folder = folders.get(String(name));
      if (!folder) throw new Error(`There is no test data called ${String(name)}.`);
      await putBack(folder, data);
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
      res.on('close', () => forwarded.destroy());
    },
    async close() {
      await varia.close();
      rmSync(scratch, { recursive: true });
    },
  };
}
