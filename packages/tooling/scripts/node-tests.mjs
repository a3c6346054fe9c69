// node-tests.mjs REPORT FILE… runs test files in Node. They are bundled first, once for all, because a file that
// compiled and linked the server's modules by itself would spend two seconds on that. Then they share a few processes,
// in which the server's code and its jobs' processes are warm.
import { readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import manifest from '../../../package.json' with { type: 'json' };
import { root, run } from './project.mjs';

const [report = '', ...files] = process.argv.slice(2);
const outdir = join(root, '.test-results/bundled');

/** @type {import('esbuild').Plugin} */
const keepOwnAddress = {
  name: 'keep-own-address',
  setup(builder) {
    builder.onLoad({ filter: /\.(ts|mjs)$/ }, async ({ path }) => ({
      contents: (await readFile(path, 'utf8')).replaceAll(
        'import.meta.url',
        JSON.stringify(pathToFileURL(path).href),
      ),
      loader: 'default',
    }));
  },
};

await rm(outdir, { recursive: true, force: true });
await build({
  entryPoints: files,
  outdir,
  outbase: join(root, 'packages'),
  outExtension: { '.js': '.mjs' },
  bundle: true,
  splitting: true,
  sourcemap: true,
  sourcesContent: false,
  platform: 'node',
  format: 'esm',
  // Native modules cannot be bundled, and the others read files that lie beside their code.
  external: [...Object.keys(manifest.dependencies), 'fontkit', '@hyzyla/pdfium', 'zxing-wasm', 'pg-native'],
  banner: {
    js: 'import { createRequire as newRequire } from "node:module"; const require = newRequire(import.meta.url);',
  },
  loader: { '.typ': 'text' },
  plugins: [keepOwnAddress],
  logLevel: 'error',
});

const PROCESSES = 6;
const OWN_PROCESS = '// This file needs a process of its own';

/** @type {string[][]} */
const groups = Array.from({ length: PROCESSES }, () => []);
for (const [index, file] of files.entries()) {
  const bundled = join(outdir, file.slice('packages'.length).replace(/\.tsx?$/, '.mjs'));
  if ((await readFile(join(root, file), 'utf8')).includes(OWN_PROCESS)) groups.push([bundled]);
  else groups[index % PROCESSES]?.push(bundled);
}
const entries = [];
for (const [index, group] of groups.filter(({ length }) => length > 0).entries()) {
  const entry = join(outdir, `group-${index}.mjs`);
  await writeFile(entry, group.map((file) => `import ${JSON.stringify(pathToFileURL(file))};\n`).join(''));
  entries.push(entry);
}

const succeeded = run(process.execPath, [
  '--enable-source-maps',
  // With Node's small default for new objects, a tenth of the time goes to collecting them.
  '--max-semi-space-size=64',
  '--test',
  '--test-concurrency=2',
  '--test-reporter=spec',
  '--test-reporter-destination=stdout',
  '--test-reporter=junit',
  `--test-reporter-destination=${report}`,
  ...entries,
]);
process.exitCode = succeeded ? 0 : 1;
