import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { startHost } from '../../../../examples/erp-host/server.mjs';
import { variaCommand } from '../../../tooling/scripts/project.mjs';
import { variaAddress } from '../../../tooling/scripts/varia-process.mjs';
import { startBareHost } from './bare-host.ts';
import { demoData, PASSWORD } from './load-demo.ts';

const ERP_KEY = 'key-of-the-journeys';

function countChanges(data) {
  const database = new Sqlite(join(data, 'varia.db'), { readonly: true });
  const count = database
    .prepare(`select count(*) from changeSet where action not in ('login', 'singleSignOn')`)
    .pluck()
    .get();
  database.close();
  return count;
}

/** A Varia on 127.0.0.1, with the example host and a bare one on localhost. */
export async function openSite(withDemo) {
  const data = mkdtempSync(join(tmpdir(), 'varia-journey-'));
  if (withDemo) cpSync(demoData, data, { recursive: true });
  const address = variaAddress(0);
  const [example, bare] = await Promise.all([
    startHost({
      port: 0,
      variaOrigin: address.origin,
      erpKey: ERP_KEY,
      isDemo: withDemo,
      itemFile: join(data, 'items.json'),
    }),
    startBareHost(),
  ]);
  const environment = {
    VARIA_ADMIN_PASSWORD: PASSWORD,
    VARIA_ERP_KEY: ERP_KEY,
    VARIA_EMBED_ORIGINS: [example.origin, bare.origin, bare.sameSite, bare.plainHttp].join(),
  };
  const serve = () => address.start(['--data', data], environment);
  let varia = await serve();
  const { url } = varia;
  const changesAtStart = countChanges(data);
  let wasStopped = false;

  async function post(path, token, body) {
    const headers = {
      ...(token && { authorization: `Bearer ${token}` }),
      'content-type': 'application/json',
    };
    return (await fetch(`${url}/api${path}`, { method: 'POST', headers, body: JSON.stringify(body) })).json();
  }

  return {
    url,
    example: example.origin,
    bare: bare.origin,
    sameSite: bare.sameSite,
    plainHttp: bare.plainHttp,
    erpKey: ERP_KEY,
    /** As the ERP's server gets one. */
    embedToken: async (body) => (await post('/embed-tokens', ERP_KEY, body)).token,
    revoke: (token) =>
      fetch(`${url}/api/logout`, { method: 'POST', headers: { authorization: `Bearer ${token}` } }),
    stop() {
      wasStopped = true;
      return varia.close();
    },
    async start() {
      varia = await serve();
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
      const { jwtToken } = await post('/login', null, { username: 'admin', password: PASSWORD });
      await post('/users', jwtToken, { username, name: username, password: PASSWORD });
    },
    /** Whether it is as it started, but for sessions that have begun. */
    isUntouched: () => !wasStopped && countChanges(data) === changesAtStart,
    async close() {
      example.close();
      bare.close();
      await varia.close();
      rmSync(data, { recursive: true });
    },
  };
}
