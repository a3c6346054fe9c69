import { gzipSync } from 'node:zlib';

/** These are fetched only once a user asks for what they do. */
const ON_DEMAND = [
  'plan-dialog',
  'fill-dialog',
  'plan-shipment',
  'load-dialog',
  'sales-chart',
  'scene',
  'camera-dialog',
  'custom-line-dialog',
  'order-picker',
  'order-file-dialog',
  'agreed-file-dialog',
];

/**
 * Prints how much a first visit fetches before its screen can be used, gzipped, and fails the build if that is over
 * budget. It counts the page, its styles, its script, and the heaviest lazy screen with all that this can import.
 * Fonts and pictures are left out, since a screen works without them.
 *
 * @param {string} name
 * @param {number} limitKb
 * @returns {import('rollup').Plugin}
 */
export function budget(name, limitKb) {
  return {
    name: 'budget',
    generateBundle(_options, bundle) {
      const chunks = Object.values(bundle)
        .filter((file) => file.type === 'chunk')
        .filter((chunk) => !ON_DEMAND.includes(chunk.name));
      const entries = chunks.filter((chunk) => chunk.isEntry || chunk.name === 'start');

      const pageParts = Object.values(bundle).flatMap((file) =>
        file.type === 'asset' && /\.(css|html)$/.test(file.fileName) ? [file.source] : [],
      );

      /** @param {import('rollup').OutputChunk[]} roots */
      function weigh(roots) {
        const loaded = new Set(roots);
        const first = new Set([
          ...entries,
          ...chunks.filter(({ fileName }) => entries.some(({ imports }) => imports.includes(fileName))),
        ]);
        for (const each of loaded) {
          const needed = first.has(each) ? each.imports : [...each.imports, ...each.dynamicImports];
          for (const chunk of chunks) if (needed.includes(chunk.fileName)) loaded.add(chunk);
        }
        const parts = [...pageParts, ...[...loaded].map(({ code }) => code)];
        return parts.reduce((sum, part) => sum + gzipSync(part).length, 0) / 1000;
      }

      const screens = chunks.filter(({ isDynamicEntry }) => isDynamicEntry);
      const kb = Math.max(weigh(entries), ...screens.map((screen) => weigh([...entries, screen])));
      const line = `${name}: a first visit fetches ${kb.toFixed(1)} kB gzip, of a budget of ${limitKb} kB`;
      if (kb > limitKb) this.error(line);
      console.log(line);
    },
  };
}
