import { cpSync, existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { root } from './project.mjs';
import { startVaria } from './varia-process.mjs';

/* The data folders that tests in a browser start from. `npm test` makes them afresh before those tests. */

export const PASSWORD = 'correct horse battery';
export const emptyData = join(root, '.test-results/empty-data');
export const demoData = join(root, '.test-results/demo-data');

/** The demo is drawn without its years of orders, whose figures move with the day. */
export async function prepareTestData() {
  for (const folder of [emptyData, demoData]) rmSync(folder, { recursive: true, force: true });
  const varia = await startVaria(['--data', emptyData, '--port', '0'], {
    VARIA_ADMIN_PASSWORD: PASSWORD,
    VARIA_BACKUPS: 'off',
  });
  await varia.close();
  cpSync(emptyData, demoData, { recursive: true });

  const { register } = await import('tsx/esm/api');
  const unregister = register();
  const { loadDemo } = await import('../../server/src/demo/load-demo.ts');
  const { attach } = await import('../../server/src/platform/installation/installation.ts');
  const installation = await attach({ dataFolder: demoData });
  await loadDemo(installation, new URL('../../server/demo-pictures/', import.meta.url), () => {});
  await installation.database.close();
  await unregister();
}

/**
 * Puts a folder's database and files under a running server, which keeps nothing of them in memory.
 *
 * @param {string} from
 * @param {string} serversFolder
 */
export async function putBack(from, serversFolder) {
  const database = new Sqlite(join(from, 'varia.db'), { readonly: true });
  await database.backup(join(serversFolder, 'varia.db')).finally(() => database.close());
  if (existsSync(join(from, 'files')))
    cpSync(join(from, 'files'), join(serversFolder, 'files'), { recursive: true, force: false });
}
