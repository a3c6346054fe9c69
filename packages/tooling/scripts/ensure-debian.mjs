import { spawnSync } from 'node:child_process';
import { run, stop } from './project.mjs';
import { existsSync, readFileSync } from 'node:fs';

/** Only on Debian itself, since Ubuntu's browsers are stubs for snaps, and never by asking for a password. */
export function installFromDebian(/** @type {string[]} */ packages) {
  if (!existsSync('/etc/os-release') || !/^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8')))
    return false;
  const apt = (/** @type {string[]} */ ...args) =>
    process.getuid?.() === 0
      ? run('apt-get', args, { DEBIAN_FRONTEND: 'noninteractive' })
      : run('sudo', ['-n', 'apt-get', ...args]);
  // One unreachable source fails the update, though the others may serve.
  apt('update', '-qq');
  return apt('install', '-y', '-qq', '--no-install-recommends', ...packages);
}

/** Installs those of these packages that are missing. */
export function ensureDebian(/** @type {string[]} */ packages) {
  const isInstalled = (/** @type {string} */ name) =>
    String(spawnSync('dpkg-query', ['--show', '--showformat=${db:Status-Status}', name]).stdout) ===
    'installed';
  const missing = packages.filter((name) => !isInstalled(name));
  if (missing.length === 0) return;
  console.log(`Installing ${missing.join(', ')}…`);
  if (!installFromDebian(missing)) stop(`This check needs Debian, and its packages ${missing.join(', ')}.`);
}
