import { gzipSync } from 'node:zlib';

/**
 * Prints the gzipped JavaScript that a first visit loads, and fails the build if it is over budget. That is
 * the entry with everything that it imports, plus the heaviest of its lazy screens.
 *
 * @param {string} name
 * @param {number} limitKb
 * @returns {import('rollup').Plugin}
 */
export function budget(name, limitKb) {
  return {
    name: 'budget',
    generateBundle(_options, bundle) {
      const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
      const entries = chunks.filter((chunk) => chunk.isEntry);

      /** @param {import('rollup').OutputChunk[]} roots */
      function weigh(roots) {
        const loaded = new Set(roots);
        for (const { imports } of loaded) {
          for (const chunk of chunks) if (imports.includes(chunk.fileName)) loaded.add(chunk);
        }
        return [...loaded].reduce((sum, { code }) => sum + gzipSync(code).length, 0) / 1000;
      }

      // What a screen in turn fetches only on request, such as a dialog, is no part of a first load.
      const screens = chunks.filter(({ fileName }) =>
        entries.some(({ dynamicImports }) => dynamicImports.includes(fileName)),
      );
      const kb = Math.max(weigh(entries), ...screens.map((screen) => weigh([...entries, screen])));
      const line = `${name}: first-load JavaScript is ${kb.toFixed(1)} kB gzip, of a budget of ${limitKb} kB`;
      if (kb > limitKb) this.error(line);
      console.log(line);
    },
  };
}
