// These scripts run before anything is installed, so they import nothing but Node until they have.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../../..', import.meta.url));
export const dist = join(root, 'packages/server/dist');
export const variaCommand = join(dist, 'varia.js');

/**
 * Runs a program in the project's folder, with its output on ours, and says whether it succeeded.
 *
 * @param {string} command
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [environment]
 */
export function run(command, args, environment = {}) {
  // On Windows npm and npx are batch files, which only a shell can start.
  const shell = process.platform === 'win32' && /^np[mx]$/.test(command);
  return (
    spawnSync(command, args, { cwd: root, stdio: 'inherit', shell, env: { ...process.env, ...environment } })
      .status === 0
  );
}

/**
 * @param {string} message
 * @returns {never}
 */
export function stop(message) {
  console.error(`\n${message}`);
  return process.exit(1);
}
