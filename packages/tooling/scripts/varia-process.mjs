import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { variaCommand } from './project.mjs';

/**
 * Starts `varia serve` from the build, and resolves once it is ready.
 *
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} environment
 * @param {(line: string) => void} [onLine] Gets whatever else the server prints.
 */
export async function startVaria(args, environment, onLine) {
  const child = spawn(process.execPath, [variaCommand, 'serve', ...args], {
    env: { ...process.env, ...environment },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(child, 'close');
  const kill = () => child.kill();
  process.once('exit', kill);
  void exited.then(() => process.off('exit', kill));

  /** @type {string} */
  const url = await new Promise((resolve, reject) => {
    createInterface({ input: child.stdout }).on('line', (line) => {
      const ready = /^Varia is ready at (\S+)/.exec(line)?.[1];
      if (ready) resolve(ready);
      else onLine?.(line);
    });
    void exited.then(() => reject(new Error('Varia did not start. It has said why above.')));
  });

  async function close() {
    kill();
    await exited;
  }
  return { url, pid: child.pid, exited, close };
}
