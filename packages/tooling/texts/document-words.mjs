import { join } from 'node:path';
import { format, resolveConfig } from 'prettier';
import { root } from '../scripts/project.mjs';
import { documents } from './catalogs.mjs';

/** Pages read these words too, before they have fetched anything, so they are compiled into the source. */
export const wordsFile = join(root, 'packages/core/src/platform/papers/translated-words.ts');

export async function compileWords() {
  const words = Object.entries(await documents.catalog.readAll()).map(([language, entries]) => [
    language,
    Object.fromEntries(
      Object.values(entries).flatMap(({ context, translation }) =>
        translation ? [[context, translation]] : [],
      ),
    ),
  ]);
  const code = `// \`npm run texts\` writes this from packages/server/locales/documents.
export const translatedWords = ${JSON.stringify(Object.fromEntries(words.toSorted(([a], [b]) => String(a).localeCompare(String(b)))))};`;
  return format(code, { ...(await resolveConfig(wordsFile)), filepath: wordsFile });
}
