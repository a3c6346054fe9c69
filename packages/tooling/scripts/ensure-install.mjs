import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root, run, stop } from './project.mjs';

/**
 * @param {string} file
 * @returns {Record<string, { version?: string, optional?: boolean }>}
 */
const packagesIn = (file) =>
  existsSync(join(root, file)) ? JSON.parse(readFileSync(join(root, file), 'utf8')).packages : {};

/** Compares the lock file with npm's own record of what it installed. */
function isCurrent() {
  const installed = packagesIn('node_modules/.package-lock.json');
  return Object.entries(packagesIn('package-lock.json')).every(
    ([path, { version, optional }]) =>
      !path.includes('node_modules/') ||
      optional ||
      (path in installed && installed[path]?.version === version),
  );
}

/** False after a switch to another Node, for which SQLite's binding was not compiled. */
const sqliteLoads = () =>
  spawnSync(process.execPath, ['-e', "require('better-sqlite3')(':memory:')"], { cwd: root }).status === 0;

export function ensureInstall() {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  if (major < 20 || (major === 20 && minor < 19))
    stop(`Varia needs Node 20.19 or later, and this is ${process.version}.`);

  if (!isCurrent()) {
    console.log('Installing packages. Where SQLite has to be compiled, this takes a few minutes, once.');
    // `npm ci` would delete the compiled SQLite of an install that is merely behind.
    const verb = existsSync(join(root, 'node_modules/.package-lock.json'))
      ? ['install', '--no-save']
      : ['ci'];
    const flags = ['--include=dev', '--no-audit', '--no-fund', '--loglevel=error'];
    if (!run('npm', [...verb, ...flags], { JOBS: 'max' }))
      stop('The install failed. npm has said why above.');
  }
  if (!sqliteLoads() && !run('npm', ['rebuild', 'better-sqlite3'], { JOBS: 'max' })) {
    stop('SQLite could not be built for this Node. It needs Python 3, make and a C++ compiler.');
  }
}
