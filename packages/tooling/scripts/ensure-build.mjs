import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { dist, root, runAside, stop, variaCommand } from './project.mjs';

const stampFile = join(dist, '.built-from');

function sourcesHash() {
  const folders = [
    'core/src',
    'ui/src',
    'picker/src',
    'buyer/src',
    'shell/src',
    'server/src',
    'tooling/build',
  ].map((name) => join('packages', name));
  const files = [...folders, 'docs']
    .flatMap((folder) =>
      readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' }).map((file) =>
        join(folder, file),
      ),
    )
    .filter((file) => !/\.test\.|[/\\]testing[/\\]/.test(file) && statSync(join(root, file)).isFile());
  const hash = createHash('sha256');
  for (const file of [
    ...files.toSorted(),
    'package.json',
    'package-lock.json',
    'tsconfig.json',
    'rollup.config.mjs',
  ]) {
    hash.update(file).update(readFileSync(join(root, file)));
  }
  return hash.digest('hex');
}

export async function ensureBuild({ force = false } = {}) {
  const hash = sourcesHash();
  if (!force && existsSync(variaCommand) && existsSync(stampFile) && readFileSync(stampFile, 'utf8') === hash)
    return;
  console.log('Building…');
  rmSync(dist, { recursive: true, force: true });
  const rollup = ['node_modules/rollup/dist/bin/rollup', '--config', '--silent', '--failAfterWarnings'];
  const halves = await Promise.all(
    ['first', 'second'].map((HALF) => runAside(process.execPath, rollup, { HALF }, false)),
  );
  if (halves.some(({ succeeded }) => !succeeded))
    stop('The build failed. `npx rollup --config` shows its warnings.');
  writeFileSync(stampFile, hash);
}
