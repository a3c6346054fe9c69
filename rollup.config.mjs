import { resolve } from 'node:path';
import commonjs from '@rollup/plugin-commonjs';
import json from '@rollup/plugin-json';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import esbuild, { minify } from 'rollup-plugin-esbuild';
import manifest from './package.json' with { type: 'json' };
import { budget } from './packages/tooling/build/budget.mjs';
import { executable } from './packages/tooling/build/executable.mjs';
import { htmlPage } from './packages/tooling/build/html-page.mjs';
import { icons } from './packages/tooling/build/icons.mjs';
import { loaderTypes } from './packages/tooling/build/loader-types.mjs';
import { precompress } from './packages/tooling/build/precompress.mjs';
import { sharedChunk } from './packages/tooling/build/shared-chunk.mjs';
import { styles } from './packages/tooling/build/styles.mjs';
import { wasm } from './packages/tooling/build/wasm.mjs';
import { workers } from './packages/tooling/build/workers.mjs';
import { manual } from './packages/tooling/build/manual.mjs';

const DIST = 'packages/server/dist';

/** @type {import('rollup').WarningHandlerWithDefault} */
function onwarn(warning, warn) {
  const isInLibrary = [warning.id, ...(warning.ids ?? [])].some((id) => id?.includes('node_modules'));
  if (!isInLibrary || warning.code === 'UNRESOLVED_IMPORT') warn(warning);
}

/**
 * @param {{ name: string, input: string, title: string, budgetKb: number, assets?: string }} page
 * @param {boolean} isDev
 * @returns {import('rollup').RollupOptions}
 */
function pageBundle({ name, input, title, budgetKb, assets = 'assets' }, isDev) {
  return {
    input,
    onwarn,
    preserveEntrySignatures: false,
    output: {
      dir: `${DIST}/public`,
      entryFileNames: `${assets}/${name}-[hash].js`,
      chunkFileNames: `${assets}/[name]-[hash].js`,
      assetFileNames: `${assets}/[name]-[hash][extname]`,
      ...(name === 'shell' && !isDev && { manualChunks: sharedChunk(), onlyExplicitManualChunks: true }),
    },
    treeshake: !isDev,
    plugins: [
      styles(name),
      workers(),
      wasm(),
      nodeResolve({ browser: true, exportConditions: [isDev ? 'development' : 'production'] }),
      esbuild({
        target: 'es2022',
        exclude: [],
        sourceMap: false,
        define: { 'process.env.NODE_ENV': JSON.stringify(isDev ? 'development' : 'production') },
        loaders: { '.mjs': 'js' },
      }),
      icons(),
      commonjs({ sourceMap: false }),
      htmlPage({ name, title, reloads: isDev }),
      !isDev && [minify({ sourceMap: false }), budget(name, budgetKb), precompress()],
      // It comes last, as it is no part of a first visit.
      name === 'shell' && manual(),
    ],
  };
}

/** @type {import('rollup').RollupOptions} */
const loaderBundle = {
  input: 'packages/picker/src/loader/embed.ts',
  onwarn,
  output: [
    { dir: `${DIST}/public/picker`, entryFileNames: 'embed.js', plugins: [loaderTypes()] },
    { dir: `${DIST}/public/picker`, entryFileNames: 'embed.classic.js', format: 'iife', name: 'Varia' },
  ],
  plugins: [
    nodeResolve({ browser: true }),
    esbuild({ target: 'es2020', sourceMap: false }),
    // An old page may read the loader in its own encoding.
    minify({ target: 'es2020', charset: 'ascii', sourceMap: false }),
    budget('loader', 6),
    precompress(),
  ],
};

/** @type {import('rollup').RollupOptions} */
const serverBundle = {
  input: {
    varia: 'packages/server/src/cli/main.ts',
    'job-worker': 'packages/server/src/tasks/worker.ts',
  },
  // Native modules cannot be bundled. Everything else is, so that the server starts quickly.
  external: Object.keys(manifest.dependencies),
  onwarn,
  output: { dir: DIST },
  plugins: [
    {
      name: 'typst',
      transform: (source, id) => (id.endsWith('.typ') ? `export default ${JSON.stringify(source)};` : null),
    },
    // For Node, fontkit's table of characters is a file beside its code. For browsers it is inside.
    {
      name: 'unicode-table',
      resolveId: (id) =>
        id === '#binary-trie' ? resolve('node_modules/unicode-properties/binaryTrie.browser.js') : null,
    },
    nodeResolve({ preferBuiltins: true, exportConditions: ['node'] }),
    esbuild({ target: 'node20', sourceMap: false }),
    commonjs({ sourceMap: false, ignore: ['pg-native', 'pg-cloudflare'] }),
    json(),
    executable(),
  ],
};

/** @param {boolean} isDev */
export function bundles(isDev) {
  return [
    pageBundle(
      { name: 'picker', input: 'packages/picker/src/page/main.ts', title: 'Varia picker', budgetKb: 210 },
      isDev,
    ),
    pageBundle({ name: 'shell', input: 'packages/shell/src/main.ts', title: 'Varia', budgetKb: 320 }, isDev),
    pageBundle(
      {
        name: 'buyer',
        input: 'packages/buyer/src/main.ts',
        title: 'Varia',
        budgetKb: 210,
        assets: 'buyer/assets',
      },
      isDev,
    ),
    loaderBundle,
    serverBundle,
  ];
}

// Rollup uses one core, so a build runs it twice at once, for the first two bundles and for the rest.
const all = bundles(false);
export default { first: all.slice(0, 2), second: all.slice(2) }[process.env.HALF ?? ''] ?? all;
