import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base, expect } from '@playwright/test';
import { startHost } from '../../../../examples/erp-host/server.mjs';
import { openInstallation } from '../../../server/src/platform/installation/installation.ts';
import { addStaff } from '../../../server/src/testing/installation.ts';
import { variaCommand } from '../../../tooling/scripts/project.mjs';
import { variaAddress } from '../../../tooling/scripts/varia-process.mjs';
import { startBareHost } from './bare-host.ts';
import { demoData, PASSWORD } from './load-demo.ts';

const ERP_KEY = 'key-of-the-journeys';

export const test = base.extend({
  withDemo: [true, { option: true }],

  /** A Varia of the journey's own on 127.0.0.1, with the example host and a bare one on localhost. */
  async site({ withDemo }, provide) {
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

    await provide({
      url,
      example: example.origin,
      bare: bare.origin,
      sameSite: bare.sameSite,
      plainHttp: bare.plainHttp,
      erpKey: ERP_KEY,
      /** As the ERP's server gets one. */
      async embedToken(body) {
        const headers = { authorization: `Bearer ${ERP_KEY}`, 'content-type': 'application/json' };
        const answer = await fetch(`${url}/api/embed-tokens`, {
          method: 'POST',
          headers,
          body: JSON.stringify(body),
        });
        return (await answer.json()).token;
      },
      revoke: (token) =>
        fetch(`${url}/api/logout`, { method: 'POST', headers: { authorization: `Bearer ${token}` } }),
      stop: () => varia.close(),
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
        const { database } = await openInstallation({ dataFolder: data });
        await addStaff(database, username);
        await database.close();
      },
    });

    example.close();
    bare.close();
    await varia.close();
    rmSync(data, { recursive: true });
  },

  /**
   * Any uncaught error fails the journey. It names `site` so that the errors are checked before the servers stop,
   * which would break a page that is still loading.
   */
  async page({ page, site: _site }, provide) {
    const errors = [];
    page.on('pageerror', (error) => errors.push(error));
    await provide(page);
    expect(errors).toEqual([]);
  },
});
