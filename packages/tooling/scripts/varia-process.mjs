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
 * @param {string} [command] Another build's.
 */
export async function startVaria(args, environment, onLine, command = variaCommand) {
  const child = spawn(process.execPath, [command, 'serve', ...args], {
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
    void exited.then(([, signal]) => {
      const cause = signal ? `It was ended by ${signal}.` : 'It has said why above.';
      reject(new Error(`Varia did not start. ${cause}`));
    });
  });

  async function close() {
    kill();
    await exited;
  }
  return { url, pid: child.pid, exited, close };
}

/**
 * One address for each start of a server. With port 0 the first start chooses it, since a port that is
 * found free beforehand can be given to another listener before the server takes it.
 *
 * @param {number} port
 */
export function variaAddress(port) {
  /** @type {(origin: string) => void} */
  let announce;
  /** @type {Promise<string>} */
  const chosen = new Promise((resolve) => (announce = resolve));
  // The example page waits for the origin, so a known one is given even while Varia is not running.
  const origin = port === 0 ? chosen : `http://127.0.0.1:${port}`;

  /** @type {typeof startVaria} */
  async function start(args, environment, onLine) {
    const varia = await startVaria([...args, '--port', String(port)], environment, onLine);
    port ||= Number(new URL(varia.url).port);
    announce(varia.url);
    return varia;
  }
  return { origin, start };
}
