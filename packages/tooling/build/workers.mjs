import { basename, dirname, resolve } from 'node:path';
import { buildSync } from 'esbuild';

/**
 * Bundles each `new URL('./name.worker.ts', import.meta.url)` as a file of its own, which shares no code with the page.
 *
 * @returns {import('rollup').Plugin}
 */
export function workers() {
  return {
    name: 'workers',
    transform(source, id) {
      if (id.includes('node_modules') || !source.includes('.worker.ts')) return null;
      return source.replace(/new URL\('([^']+\.worker\.ts)', import\.meta\.url\)/g, (_, path) => {
        const { outputFiles, metafile } = buildSync({
          entryPoints: [resolve(dirname(id), path)],
          bundle: true,
          minify: true,
          target: 'es2022',
          write: false,
          metafile: true,
        });
        for (const input of Object.keys(metafile.inputs)) this.addWatchFile(resolve(input));
        const file = this.emitFile({
          type: 'asset',
          name: basename(path).replace(/ts$/, 'js'),
          source: outputFiles[0]?.contents,
        });
        return `import.meta.ROLLUP_FILE_URL_${file}`;
      });
    },
  };
}
