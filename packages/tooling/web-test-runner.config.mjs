import { readFile } from 'node:fs/promises';
import { dirname, join, relative, sep } from 'node:path';
import { chromeLauncher, defaultReporter } from '@web/test-runner';
import { junitReporter } from '@web/test-runner-junit-reporter';
import { build } from 'esbuild';
import { compileCss } from './build/compile-css.mjs';
import { startComponentApi } from './scripts/component-api.mjs';
import { findBrowser, quietFlags, thriftyFlags } from './scripts/find-browser.mjs';
import { freePort } from './scripts/free-port.mjs';
import { root } from './scripts/project.mjs';
import { results } from './scripts/test-steps.mjs';

/** @type {import('esbuild').Plugin} */
const injectStyles = {
  name: 'inject-styles',
  setup(builder) {
    builder.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { css: linked, urls, script } = compileCss(path, await readFile(path, 'utf8'));
      const addressOf = (/** @type {string} */ url) =>
        url.startsWith('data:') ? url : `/${relative(root, join(dirname(path), url)).replaceAll(sep, '/')}`;
      const css = urls.reduce(
        (text, { placeholder, url }) => text.replaceAll(placeholder, addressOf(url)),
        linked,
      );
      return {
        contents: `document.head.appendChild(document.createElement('style')).textContent = ${JSON.stringify(css)};${script}`,
      };
    });
  },
};

/** @type {import('esbuild').BuildOptions & { write: false }} */
const bundling = {
  outbase: root,
  outdir: root,
  bundle: true,
  write: false,
  // The tests get the React that users get, which is also several times as quick.
  define: { 'process.env.NODE_ENV': '"production"' },
};

// React is CommonJS, which a browser cannot import, so the test files are bundled, and share their chunks.
const tests = await build({
  ...bundling,
  entryPoints: process.argv.filter((argument) => argument.includes('.browser.test.')),
  format: 'esm',
  splitting: true,
  sourcemap: 'linked',
  sourcesContent: false,
  loader: { '.wasm': 'empty' },
  plugins: [injectStyles],
});
const worker = await build({
  ...bundling,
  entryPoints: [join(root, 'packages/picker/src/load/planner.worker.ts')],
});
const bundles = new Map(tests.outputFiles.map(({ path, text }) => [path, text]));

const api = await startComponentApi();
const browser = chromeLauncher({
  launchOptions: {
    executablePath: await findBrowser(),
    args: [
      ...quietFlags,
      ...thriftyFlags,
      '--force-prefers-reduced-motion',
      ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
    ],
  },
});

/** @type {import('@web/test-runner').TestRunnerConfig} */
export default {
  rootDir: root,
  // Spelled `localhost` or `127.0.0.1`, the runner would listen on every interface.
  hostname: '127.1',
  port: await freePort(),
  // The files share one origin, and so one local storage.
  concurrency: 1,
  testsFinishTimeout: 300_000,
  testFramework: { config: { timeout: 120_000, forbidOnly: true } },
  // Mocha fails a test on an uncaught error, and by itself would let an unhandled rejection pass.
  testRunnerHtml: (mocha) => `<!doctype html>
    <script>addEventListener('unhandledrejection', ({ reason }) => reportError(reason));</script>
    <script type="module" src="${mocha}"></script>`,
  browsers: [browser],
  reporters: [
    defaultReporter({ reportTestProgress: false }),
    junitReporter({ outputPath: '.test-results/components.xml' }),
  ],
  middleware: [
    (context, next) => {
      if (/^\/(api|images)\//.test(context.path)) return api.forward(context);
      const body = context.path.endsWith('/planner.worker.ts')
        ? worker.outputFiles[0]?.text
        : bundles.get(join(root, context.path.replace(/\.tsx?$/, '.js')));
      return body === undefined ? next() : Object.assign(context, { body, type: 'js' });
    },
  ],
  plugins: [
    {
      name: 'varia',
      async executeCommand({ command, payload, session }) {
        if (command === 'start-from') await api.startFrom(payload);
        else if (command === 'screenshot')
          await browser.getPage(session.id).screenshot({ path: join(results, `${String(payload)}.png`) });
        else return undefined;
        return true;
      },
      serverStop: () => api.close(),
    },
  ],
};
