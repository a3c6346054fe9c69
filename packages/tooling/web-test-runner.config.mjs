import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { chromeLauncher, defaultReporter } from '@web/test-runner';
import { junitReporter } from '@web/test-runner-junit-reporter';
import { build } from 'esbuild';
import { compileCss } from './build/compile-css.mjs';
import { startComponentApi } from './scripts/component-api.mjs';
import { findBrowser, quietFlags, thriftyFlags } from './scripts/find-browser.mjs';
import { freePort } from './scripts/free-port.mjs';
import { root } from './scripts/project.mjs';

/** @type {import('esbuild').Plugin} */
const injectStyles = {
  name: 'inject-styles',
  setup(builder) {
    builder.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { css: linked, urls, script } = compileCss(path, await readFile(path, 'utf8'));
      // These tests do without fonts and pictures.
      const css = urls.reduce((text, { placeholder }) => text.replaceAll(placeholder, 'data:,'), linked);
      return {
        contents: `document.head.appendChild(document.createElement('style')).textContent = ${JSON.stringify(css)};${script}`,
      };
    });
  },
};

// React is CommonJS, which a browser cannot import, so each test file is bundled. One build reads their code only once.
const { outputFiles: bundles } = await build({
  entryPoints: process.argv.filter((argument) => argument.includes('.browser.test.')),
  outbase: root,
  outdir: root,
  bundle: true,
  write: false,
  format: 'esm',
  sourcemap: 'inline',
  sourcesContent: false,
  loader: { '.wasm': 'empty' },
  plugins: [injectStyles],
});

const api = await startComponentApi();

/** @type {import('@web/test-runner').TestRunnerConfig} */
export default {
  rootDir: root,
  // Spelled `localhost` or `127.0.0.1`, the runner would listen on every interface.
  hostname: '127.1',
  port: await freePort(),
  // The files share one origin, and so one local storage.
  concurrency: 1,
  testsFinishTimeout: 300_000,
  testFramework: { config: { timeout: 30_000 } },
  browsers: [
    chromeLauncher({
      launchOptions: {
        defaultViewport: { width: 1440, height: 900 },
        executablePath: await findBrowser(),
        args: [...quietFlags, ...thriftyFlags, ...(process.getuid?.() === 0 ? ['--no-sandbox'] : [])],
      },
    }),
  ],
  reporters: [
    defaultReporter({ reportTestProgress: false }),
    junitReporter({ outputPath: '.test-results/components.xml' }),
  ],
  middleware: [(context, next) => (context.path.startsWith('/api/') ? api.forward(context) : next())],
  plugins: [
    { name: 'varia', serverStop: () => api.close() },
    {
      name: 'bundled-tests',
      async serve({ path }) {
        if (!/\.test\.tsx?$/.test(path)) return undefined;
        await api.prepareFor(path);
        const bundle = join(root, path.replace(/\.tsx?$/, '.js'));
        return { body: bundles.find((file) => file.path === bundle)?.text ?? '', type: 'js' };
      },
    },
  ],
};
