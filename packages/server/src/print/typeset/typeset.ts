import { join, resolve } from 'node:path';
import { NodeCompiler, type NodeTypstDocument } from '@myriaddreamin/typst-ts-node-compiler';
import { t } from '@varia/core/i18n/translate.ts';
import { conflict } from '../../platform/errors/refusals.ts';
import type { Location } from '../../platform/installation/location.ts';
import { chooseFonts } from './fonts.ts';

/** A folder that does not exist, so that the typesetter can read nothing but what it is given. */
const WORKSPACE = resolve('/varia-typesetter');

let last: { key: string; compiler: NodeCompiler } | undefined;

/** Half an emoji, as cutting a text can leave one, is no JSON that the typesetter reads. */
const withWholeLetters = (_key: string, value: unknown) =>
  typeof value === 'string' ? value.replace(/\p{Cs}/gu, '') : value;

export interface Typeset {
  compiler: NodeCompiler;
  document: NodeTypstDocument;
}

/**
 * Gets `main.typ` of these sources ready to set. It reads each part of `data` from a JSON file of that name, so all
 * text reaches it as data, and none as markup.
 */
export function prepare(sources: Record<string, string>, data: Record<string, object>, location: Location) {
  const parts = Object.entries(data).map(
    ([name, part]) => [`${name}.json`, JSON.stringify(part, withWholeLetters)] as const,
  );
  const text = parts.map(([, json]) => json).join();
  const { folders, families, withoutFont } = chooseFonts(text, location);

  // Noto Sans would draw ẹ as e and a dot, after which some viewers copy every e as ẹ. Only other scripts need that feature.
  const features = /\p{M}|(?![\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Han}])\p{L}/u.test(text)
    ? {}
    : { ccmp: 0 };

  function typeset(pictures: ReadonlyMap<string, Uint8Array> = new Map()): Typeset {
    const key = [...folders, ...families].join();
    if (last?.key !== key)
      last = {
        key,
        compiler: NodeCompiler.create({ workspace: WORKSPACE, fontArgs: [{ fontPaths: folders }] }),
      };
    const { compiler } = last;
    compiler.resetShadow();
    const files = [
      ...Object.entries({ ...sources, 'fonts.json': JSON.stringify({ font: families, features }) }),
      ...parts,
      ...pictures,
    ];
    for (const [name, content] of files) compiler.mapShadow(join(WORKSPACE, name), Buffer.from(content));
    const result = compiler.compile({ mainFilePath: join(WORKSPACE, 'main.typ') });
    if (!result.result)
      throw new Error(`The PDF could not be set: ${JSON.stringify(result.takeError()?.shortDiagnostics)}`);
    return { compiler, document: result.result };
  }

  function pdf(pictures: ReadonlyMap<string, Uint8Array>): Buffer {
    const { compiler, document } = typeset(pictures);
    const content = compiler.pdf(document, { pdfTags: false });
    // What the typesetter remembers belongs to the process, and would outlast this thread.
    compiler.evictCache(0);
    return content;
  }

  return { text, withoutFont, typeset, pdf };
}

/** The PDF of one template. Text that no font has is refused by name. */
export function printed(
  template: string,
  data: object,
  location: Location,
  pictures: ReadonlyMap<string, Uint8Array>,
): Buffer {
  const {
    withoutFont: [text],
    pdf,
  } = prepare({ 'main.typ': template }, { data }, location);
  if (text)
    throw conflict(
      'no_font',
      t('The PDF has no font for “{text}”. Write it in Latin letters, or download the Excel file.', { text }),
    );
  return pdf(pictures);
}
