import { readFileSync } from 'node:fs';

const TYPES = 'packages/core/src/picking/embed/public-types.ts';

/**
 * Writes the loader's declarations: the public types, which import nothing, and its two functions.
 *
 * @returns {import('rollup').Plugin}
 */
export function loaderTypes() {
  return {
    name: 'loader-types',
    generateBundle() {
      const source = `${readFileSync(TYPES, 'utf8')}\nexport declare const mount: Mount;\nexport declare const open: Open;\n`;
      this.emitFile({ type: 'asset', fileName: 'embed.d.ts', source });
    },
  };
}
