import { readFileSync } from 'node:fs';
import { basename } from 'node:path';

/**
 * Importing a `.wasm` file puts it among the assets, and gives its address.
 *
 * @returns {import('rollup').Plugin}
 */
export function wasm() {
  return {
    name: 'wasm',
    load(id) {
      if (!id.endsWith('.wasm')) return null;
      return `export default import.meta.ROLLUP_FILE_URL_${this.emitFile({ type: 'asset', name: basename(id), source: readFileSync(id) })};`;
    },
  };
}
