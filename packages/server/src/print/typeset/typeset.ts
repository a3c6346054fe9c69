import { join, resolve } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { NodeCompiler } from '@myriaddreamin/typst-ts-node-compiler';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { conflict } from '../../platform/errors/refusals.ts';
import type { Location } from '../../platform/installation/location.ts';
import { chooseFonts } from './fonts.ts';

/** A folder that does not exist, so that the typesetter can read nothing but what it is given. */
const WORKSPACE = resolve('/varia-typesetter');

let last: { key: string; compiler: NodeCompiler } | undefined;

/** Half an emoji, as cutting a text can leave one, is no JSON that the typesetter reads. */
const withWholeLetters = (_key: string, value: unknown) =>
  typeof value === 'string' ? value.replace(/\p{Cs}/gu, '') : value;

export type Pictures = ReadonlyMap<string, Uint8Array>;

/** Pages that have been laid out. They take about a hundred times the memory of their text. */
export interface Typeset {
  pageCount: number;
  /** The values that the template has put under this label. */
  labelled<Value>(label: string): Value[];
  pdf(): Buffer;
  /** All pages in one picture. */
  svg(): string;
}

export interface Typesetter {
  /** A few of the passages that no font can print. */
  withoutFont: string[];
  /** Equal for two typesetters that set the same data alike. */
  key: string;
  /** The template reads each part of `data` from a JSON file of that name, so all text reaches it as data, and none as markup. */
  set(template: string, data: Record<string, object>, pictures?: Pictures): Typeset;
}

/** `texts` holds all that is going to be set, and decides the fonts. `sources` are the files that the templates import. */
export function typesetterFor(
  texts: object,
  location: Location,
  sources: Record<string, string> = {},
): Typesetter {
  const text = JSON.stringify(texts, withWholeLetters);
  const { folders, families, withoutFont } = chooseFonts(text, location);
  // Noto Sans would draw ẹ as e and a dot, after which some viewers copy every e as ẹ. Only other scripts need that feature.
  const features = /\p{M}|(?![\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Han}])\p{L}/u.test(text)
    ? {}
    : { ccmp: 0 };
  const fonts = { font: families, features };
  const key = JSON.stringify([folders, fonts]);

  function set(template: string, data: Record<string, object>, pictures: Pictures = new Map()): Typeset {
    if (last?.key !== key)
      last = {
        key,
        compiler: NodeCompiler.create({ workspace: WORKSPACE, fontArgs: [{ fontPaths: folders }] }),
      };
    const { compiler } = last;
    compiler.resetShadow();
    const files = [
      ...Object.entries({ ...sources, 'main.typ': template }),
      ...Object.entries({ ...data, fonts }).map(
        ([name, part]) => [`${name}.json`, JSON.stringify(part, withWholeLetters)] as const,
      ),
      ...pictures,
    ];
    for (const [name, content] of files) compiler.mapShadow(join(WORKSPACE, name), Buffer.from(content));
    const result = compiler.compile({ mainFilePath: join(WORKSPACE, 'main.typ') });
    const document = result.result;
    if (!document)
      throw new Error(`The PDF could not be set: ${JSON.stringify(result.takeError()?.shortDiagnostics)}`);
    return {
      pageCount: document.numOfPages,
      labelled: (label) => compiler.query(document, { selector: `<${label}>`, field: 'value' }),
      pdf: () => compiler.pdf(document, { pdfTags: false }),
      svg: () => compiler.plainSvg(document),
    };
  }

  return { withoutFont, key, set };
}

/**
 * Makes the memory of earlier pages free for the next ones. With an `age` of 1, what was set since the last call is
 * kept, which speeds a layout that is nearly the same.
 */
export async function forgetLayouts(age = 0): Promise<void> {
  last?.compiler.evictCache(age);
  // Node does not know how much a document holds, and so would not collect it by itself. It is freed a turn later.
  globalThis.gc?.();
  await nextTurn();
}

/** For papers that also come as Excel files. */
export function refuseWithoutFont({ withoutFont: [text] }: Typesetter): void {
  if (text)
    throw conflict(
      'no_font',
      t('The PDF has no font for “{text}”. Write it in Latin letters, or download the Excel file.', { text }),
    );
}
