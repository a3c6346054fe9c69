import { fileURLToPath } from 'node:url';
import { messageOf } from '@varia/core/platform/api/api-error.ts';
import type { FastifyInstance } from 'fastify';
import { createApp } from '../http/app.ts';
import { ensureAdmin } from '../office/accounts/first-admin.ts';
import { UserError } from '../platform/errors/user-error.ts';
import { type Installation } from '../platform/installation/installation.ts';
import { refuseOtherFileStore } from '../platform/installation/own-store.ts';
import { noteSettingsInUse } from '../platform/installation/settings-in-use.ts';
import { readSettings, type Settings } from '../platform/installation/settings.ts';
import { startUpkeep } from '../tasks/upkeep.ts';
import { openData, type DataFlag } from './data-folder.ts';

// The build puts this code into `dist`, which stands beside the pictures' folder.
const DEMO_PICTURES = new URL('../demo-pictures/', import.meta.url);

// The build puts these beside the bundle that this file is part of.
const BUILT = {
  webRoot: fileURLToPath(new URL('public', import.meta.url)),
  jobWorker: fileURLToPath(new URL('job-worker.js', import.meta.url)),
};

async function prepare(installation: Installation, settings: Settings, withDemo: boolean): Promise<void> {
  const admin = await ensureAdmin(installation.database, settings);
  if (admin && settings.adminPassword) {
    console.log(`Created the account "${admin.username}", with the password in VARIA_ADMIN_PASSWORD.`);
  } else if (admin) {
    console.log(`Created the first account. Note its password now: it is not shown again.`);
    console.log(`  Username: ${admin.username}\n  Password: ${admin.password}`);
  }
  if (withDemo) {
    const { loadDemo } = await import('../demo/load-demo.ts');
    const isLoaded = await loadDemo(installation, DEMO_PICTURES, () =>
      console.log('Loading the demo catalogue…'),
    );
    if (isLoaded) await (await import('../demo/demo-year.ts')).loadDemoYears(installation);
    else console.log('The database already holds a catalogue, so --demo added nothing.');
  }
}

async function listen(app: FastifyInstance, host: string, port: number): Promise<string> {
  try {
    await app.listen({ host, port });
  } catch (cause) {
    throw new UserError(
      `Cannot listen on ${host}, port ${port} (${messageOf(cause)}). Choose another --port or --host.`,
      { cause },
    );
  }
  return `http://${host.includes(':') ? `[${host}]` : host}:${new URL(app.listeningOrigin).port}`;
}

export async function serveCommand(
  flags: DataFlag & { port: number; host: string; demo: boolean },
): Promise<void> {
  const settings = readSettings(process.env);
  const installation = await openData(flags.data);
  const { database, location } = installation;
  const unlock = await database.tryLock('serving', 'shared');
  try {
    if (!unlock)
      throw new UserError('A backup is being restored into this database. Start the server afterwards.');
    await refuseOtherFileStore(installation, { claims: true });
    noteSettingsInUse(location);
    await prepare(installation, settings, flags.demo);
    const app = await createApp({ installation, settings, ...BUILT });
    let stopUpkeep = () => Promise.resolve();
    // Hooks run last first, so this comes before the database is closed.
    app.addHook('onClose', () => stopUpkeep().then(unlock));
    const url = await listen(app, flags.host, flags.port);
    stopUpkeep = startUpkeep({ ...installation, settings, ...BUILT }, (error) => app.log.error(error));
    for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => void app.close());
    if (flags.demo) {
      const { findDemoLink } = await import('../demo/demo-offer.ts');
      const link = await database.read((queries) => findDemoLink(queries, url));
      if (link) console.log(`The demo’s link for a buyer is ${link}`);
    }
    console.log(`Varia is ready at ${url}`);
  } catch (error) {
    await unlock?.();
    await database.close();
    throw error;
  }
}
