import { brotliCompressSync, gzipSync } from 'node:zlib';

/**
 * Writes `.br` and `.gz` beside each script and style sheet, for the server to send as they are.
 *
 * @returns {import('rollup').Plugin}
 */
export function precompress() {
  return {
    name: 'precompress',
    generateBundle(_options, bundle) {
      for (const file of Object.values(bundle)) {
        if (!/\.(js|css)$/.test(file.fileName)) continue;
        const content = file.type === 'chunk' ? file.code : file.source;
        this.emitFile({
          type: 'asset',
          fileName: `${file.fileName}.gz`,
          source: gzipSync(content, { level: 9 }),
        });
        this.emitFile({
          type: 'asset',
          fileName: `${file.fileName}.br`,
          source: brotliCompressSync(content),
        });
      }
    },
  };
}
