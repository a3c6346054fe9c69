import { minify as compress } from '@swc/core';

/**
 * SWC's output is 4 % smaller than esbuild's, which is 5 kB of each page's budget. It is plain ASCII, since an
 * old page may read the loader in its own encoding.
 *
 * @returns {import('rollup').Plugin}
 */
export function minify() {
  return {
    name: 'minify',
    async renderChunk(source, _chunk, { format }) {
      const options = {
        module: format === 'es',
        compress: { passes: 2 },
        mangle: true,
        format: { asciiOnly: true },
      };
      return (await compress(source, options)).code;
    },
  };
}
