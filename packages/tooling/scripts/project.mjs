// These scripts run before anything is installed, so they import nothing but Node until they have.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../../..', import.meta.url));
export const dist = join(root, 'packages/server/dist');
export const variaCommand = join(dist, 'varia.js');

/** @type {(command: string, environment: NodeJS.ProcessEnv) => import('node:child_process').CommonSpawnOptions} */
const optionsFor = (command, environment) => ({
  cwd: root,
  // On Windows npm and npx are batch files, which only a shell can start.
  shell: process.platform === 'win32' && /^np[mx]$/.test(command),
  env: { ...process.env, ...environment },
});

/**
 * Runs a program in the project's folder, with its output on ours, and says whether it succeeded.
 *
 * @param {string} command
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [environment]
 */
export function run(command, args, environment = {}) {
  return spawnSync(command, args, { ...optionsFor(command, environment), stdio: 'inherit' }).status === 0;
}

/**
 * The same without blocking. Output that is held back is returned, so that two programs' lines do not mix.
 *
 * @type {(command: string, args: string[], environment: NodeJS.ProcessEnv, isHeldBack: boolean) => Promise<{ succeeded: boolean, output: string }>}
 */
export async function runAside(command, args, environment, isHeldBack) {
  const child = spawn(command, args, {
    ...optionsFor(command, environment),
    stdio: isHeldBack ? 'pipe' : 'inherit',
  });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream?.on('data', (chunk) => (output += chunk));
  const [status] = await once(child, 'close');
  return { succeeded: status === 0, output };
}

/**
 * @param {string} message
 * @returns {never}
 */
export function stop(message) {
  console.error(`\n${message}`);
  return process.exit(1);
}
