import { chmodSync } from 'node:fs';
import { join } from 'node:path';

/**
 * Makes the bundle's entry a command.
 *
 * @returns {import('rollup').Plugin}
 */
export function executable() {
  return {
    name: 'executable',
    banner: (chunk) => (chunk.isEntry ? '#!/usr/bin/env node' : ''),
    writeBundle({ dir = '' }, bundle) {
      for (const file of Object.values(bundle)) {
        if (file.type === 'chunk' && file.isEntry) chmodSync(join(dir, file.fileName), 0o755);
      }
    },
  };
}
