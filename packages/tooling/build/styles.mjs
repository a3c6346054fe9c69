import { readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { compileCss } from './compile-css.mjs';

/**
 * Gathers every imported style sheet, with the fonts that it names, into one `<name>.css`. A sheet comes
 * after those of the modules that its importer uses, so a screen's rule beats a control's.
 *
 * @param {string} name
 * @returns {import('rollup').Plugin}
 */
export function styles(name) {
  /** @type {Map<string, ReturnType<typeof compileCss>>} */
  const sheets = new Map();
  return {
    name: 'styles',
    transform(source, id) {
      if (!id.endsWith('.css')) return null;
      const sheet = compileCss(id, source);
      sheets.set(id, sheet);
      return { code: sheet.script, map: null };
    },
    generateBundle() {
      const seen = new Set();
      /** @type {(id: string) => string[]} */
      const sheetsOf = (id) => {
        if (seen.has(id)) return [];
        seen.add(id);
        const { importedIds = [], dynamicallyImportedIds = [] } = this.getModuleInfo(id) ?? {};
        const imports = [...importedIds, ...dynamicallyImportedIds];
        const ownLast = imports.toSorted(
          (a, b) => Number(a.endsWith('.module.css')) - Number(b.endsWith('.module.css')),
        );
        return sheets.has(id) ? [id] : ownLast.flatMap(sheetsOf);
      };

      const entries = [...this.getModuleIds()].filter((id) => this.getModuleInfo(id)?.isEntry);
      const parts = entries.flatMap(sheetsOf).map((id) => {
        const { css = '', urls = [] } = sheets.get(id) ?? {};
        return urls.reduce((text, { url, placeholder }) => {
          const source = readFileSync(join(dirname(id), url));
          return text.replace(
            placeholder,
            `/${this.getFileName(this.emitFile({ type: 'asset', name: basename(url), source }))}`,
          );
        }, css);
      });
      this.emitFile({ type: 'asset', name: `${name}.css`, source: parts.join('\n') });
    },
  };
}
