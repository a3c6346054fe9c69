import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { S3mini } from 's3mini';
import { readLocation } from '../platform/installation/location.ts';

/* With these two set, every installation that a test makes gets a database and a bucket of its own there. */
const { VARIA_TEST_DATABASE_URL: server, VARIA_TEST_S3_URL: store } = process.env;

export const isPostgres = Boolean(server);
const onPostgresServer = (statement) =>
  execFileSync('psql', [server, '-qtc', statement], { encoding: 'utf8' });

const scratch = mkdtempSync(join(tmpdir(), 'varia-test-'));
const databases = new Set<string>();
process.once('exit', () => {
  rmSync(scratch, { recursive: true, force: true });
  for (const name of databases) onPostgresServer(`drop database "${name}" with (force)`);
});

export const newFolder = () => mkdtempSync(join(scratch, 'data-'));

const nameOf = (folder) => `varia-${process.pid}-${Buffer.from(basename(folder).slice(-6)).toString('hex')}`;

/** The settings that put an installation with this data folder in its place. */
export async function environmentOf(folder) {
  const name = nameOf(folder);
  const keys = { accessKeyId: 'varia', secretAccessKey: 'only-for-tests' };
  if (server && !databases.has(name)) {
    onPostgresServer(`create database "${name}"`);
    databases.add(name);
  }
  const bucket = store && new S3mini({ ...keys, endpoint: `${store}/${name}`, region: 'us-east-1' });
  if (bucket && !(await bucket.bucketExists())) await bucket.createBucket();
  return {
    ...(server && { VARIA_DATABASE_URL: new URL(`/${name}`, server).href }),
    ...(store && {
      VARIA_S3_URL: `${store}/${name}`,
      VARIA_S3_ACCESS_KEY: keys.accessKeyId,
      VARIA_S3_SECRET_KEY: keys.secretAccessKey,
    }),
  };
}

export const locationOf = async (folder) => readLocation(folder, await environmentOf(folder));
