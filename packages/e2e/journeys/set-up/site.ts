import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startHost } from '../../../../examples/erp-host/server.mjs';
import { allPermissions } from '../../../core/src/platform/api/permissions.ts';
import { variaCommand } from '../../../tooling/scripts/project.mjs';
import { variaAddress } from '../../../tooling/scripts/varia-process.mjs';
import { startBareHost } from './bare-host.ts';
import { demoData, PASSWORD, putBack } from '../../../tooling/scripts/test-data.mjs';

const ERP_KEY = 'key-of-the-journeys';

/** A Varia on 127.0.0.1, with the example host and a bare one on localhost. */
export async function openSite(withDemo) {
  const data = mkdtempSync(join(tmpdir(), 'varia-journey-'));
  if (withDemo) cpSync(demoData, data, { recursive: true });
  const address = variaAddress(0);
  const itemFile = join(data, 'items.json');
  const startExample = (port) =>
    startHost({ port, variaOrigin: address.origin, erpKey: ERP_KEY, isDemo: withDemo, itemFile });
  let example = await startExample(0);
  const bare = await startBareHost();
  const environment = {
    VARIA_ADMIN_PASSWORD: PASSWORD,
    VARIA_ERP_KEY: ERP_KEY,
    // A worker's server lives through many journeys, each of which puts its own database under it.
    VARIA_BACKUPS: withDemo ? 'off' : 'on',
    VARIA_EMBED_ORIGINS: [example.origin, bare.origin, bare.sameSite, bare.plainHttp].join(),
  };
  const serve = () => address.start(['--data', data], environment);
  let varia = await serve();
  const { url } = varia;
  let isRunning = true;

  async function post(path, token, body) {
    const headers = {
      ...(token && { authorization: `Bearer ${token}` }),
      'content-type': 'application/json',
    };
    return (await fetch(`${url}/api${path}`, { method: 'POST', headers, body: JSON.stringify(body) })).json();
  }

  const logIn = (username) => post('/login', null, { username, password: PASSWORD });

  return {
    url,
    example: example.origin,
    bare: bare.origin,
    sameSite: bare.sameSite,
    plainHttp: bare.plainHttp,
    erpKey: ERP_KEY,
    logIn,
    /** As the ERP's server gets one. */
    embedToken: async (body) => (await post('/embed-tokens', ERP_KEY, body)).token,
    revoke: (token) =>
      fetch(`${url}/api/logout`, { method: 'POST', headers: { authorization: `Bearer ${token}` } }),
    async stop() {
      isRunning = false;
      await varia.close();
    },
    async start() {
      varia = await serve();
      isRunning = true;
    },
    importCsv(lines, ...flags) {
      writeFileSync(join(data, 'import.csv'), lines.join('\n'));
      execFileSync(process.execPath, [
        variaCommand,
        'import',
        join(data, 'import.csv'),
        '--data',
        data,
        ...flags,
      ]);
    },
    exportCsv() {
      execFileSync(process.execPath, [variaCommand, 'export', join(data, 'export.csv'), '--data', data]);
      return readFileSync(join(data, 'export.csv'), 'utf8');
    },
    async addStaff(username) {
      const { jwtToken } = await logIn('admin');
      await post('/users', jwtToken, {
        username,
        name: username,
        password: PASSWORD,
        permissions: allPermissions,
      });
    },
    /** Makes it as good as new, for the next journey. */
    async reset() {
      // The example host counts its orders and holds its API key in memory.
      example.close();
      rmSync(itemFile, { force: true });
      example = await startExample(Number(new URL(example.origin).port));
      await putBack(demoData, data);
      if (!isRunning) await this.start();
    },
    async close() {
      example.close();
      bare.close();
      await varia.close();
      rmSync(data, { recursive: true });
    },
  };
}
