import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { root } from '../../tooling/scripts/project.mjs';
import { PASSWORD } from '../../tooling/scripts/test-data.mjs';

const example = join(root, 'examples/tryton');

/** A copy of Debian's Tryton with the example's module and plugin, on loopback. The installed one is not touched. */
export async function startTryton(folder, { url, erpKey }) {
  const inFolder = (name) => join(folder, name);
  mkdirSync(folder);
  execFileSync('cp', ['-RL', '/usr/lib/python3/dist-packages/trytond', '/usr/share/tryton-sao/www', folder]);
  cpSync(join(example, 'varia'), inFolder('trytond/modules/varia'), { recursive: true });
  cpSync(join(example, 'custom.js'), inFolder('www/custom.js'));
  const configuration = inFolder('trytond.conf');
  writeFileSync(
    configuration,
    `[web]\nlisten = 127.0.0.1:0\nroot = ${inFolder('www')}\n[database]\nuri = sqlite://\npath = ${folder}\n[varia]\nurl = ${url}\nerp_key = ${erpKey}\n`,
  );
  writeFileSync(inFolder('erp.sqlite'), '');
  writeFileSync(inFolder('password'), PASSWORD);
  const env = {
    ...process.env,
    PYTHONPATH: folder,
    PYTHONWARNINGS: 'ignore',
    TRYTONPASSFILE: inFolder('password'),
  };
  const activation = ['-d', 'erp', '--email', 'a@example.com', '-u', 'varia', '--activate-dependencies'];
  execFileSync('trytond-admin', ['-c', configuration, ...activation], { env });
  execFileSync('/usr/bin/python3', [join(root, 'packages/e2e/erp/set-up.py'), configuration, PASSWORD], {
    env,
  });

  const child = spawn('trytond', ['-c', configuration, '-d', 'erp', '-v', '-v'], { env });
  const exited = once(child, 'exit');
  const origin = await new Promise((resolve, reject) => {
    for (const input of [child.stdout, child.stderr])
      createInterface({ input }).on('line', (line) => {
        const [found] = /(?<=Running on )http:\/\/127\.0\.0\.1:\d+/.exec(line) ?? [];
        if (found) resolve(found);
        if (/^(Traceback| {2}File|\S+Error)/.test(line)) console.error(line);
      });
    void exited.then(() => reject(new Error('Tryton did not start.')));
  });

  async function post(method, params, headers) {
    const response = await fetch(`${String(origin)}/erp/`, {
      method: 'POST',
      headers: { 'content-type': 'application/json', ...headers },
      body: JSON.stringify({ id: 1, method, params }),
    });
    const { result, error } = JSON.parse(await response.text(), (_, value) =>
      value?.decimal ? Number(value.decimal) : value,
    );
    if (error) throw new Error(JSON.stringify(error));
    return result;
  }
  return {
    origin: String(origin),
    /** Gives the function that calls a model's method as this user. */
    async logIn(login) {
      const [user, session] = await post('common.db.login', [login, { password: PASSWORD }]);
      const headers = { authorization: `Session ${btoa(`${login}:${user}:${session}`)}` };
      const context = await post('model.res.user.get_preferences', [true, {}], headers);
      return (method, ...params) => post(`model.${method}`, [...params, context], headers);
    },
    async close() {
      child.kill();
      await exited;
    },
  };
}
