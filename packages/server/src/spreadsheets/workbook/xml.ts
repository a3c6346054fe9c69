import { t } from '@varia/core/platform/i18n/translate.ts';
import { limits } from '@varia/core/platform/limits.ts';
import { decodeXML } from 'entities';
import { Parser } from 'saxen';
import { FileRefusal } from '../tables/file-problems.ts';

export const damaged = () =>
  new FileRefusal(
    'damaged_workbook',
    t('This .xlsx workbook is damaged or cut short. Save or download it again.'),
  );

export const tooIntricate = (sentence: string) =>
  new FileRefusal(
    'file_too_large',
    `${sentence} ${t('Paste its values into a new workbook, or save it as CSV.')}`,
  );

/** No cell holds a hundredth of this. The parser would look through such a text again for each chunk of it. */
const LONGEST_TOKEN = 5e6;

interface Visitor {
  open(name: string, attributes: () => Record<string, string>): void;
  close(name: string): void;
  text(text: string): void;
}

/** Programs choose their own prefixes, and no two names that matter here differ only in theirs. */
const local = (name: string) => name.slice(name.indexOf(':') + 1);

/** A part is read as it is unpacked, so it is never held whole. */
export async function walk(chunks: AsyncIterable<string>, visitor: Visitor): Promise<void> {
  const parser = new Parser();
  let unparsed = 0;
  let hasStarted = false;
  parser.on('openTag', (name, attributes) => {
    unparsed = 0;
    visitor.open(local(name), attributes);
  });
  parser.on('closeTag', (name) => visitor.close(local(name)));
  // The parser's own decoding spoils characters beyond the first 65,536, such as emoji.
  parser.on('text', (text) => visitor.text(decodeXML(text)));
  parser.on('cdata', (text) => visitor.text(text));
  parser.on('error', () => {
    throw damaged();
  });
  for await (const chunk of chunks) {
    if ((unparsed += chunk.length) > LONGEST_TOKEN) throw damaged();
    parser.write(hasStarted ? chunk : chunk.replace(/^\ufeff/, ''));
    hasStarted = true;
  }
  if (hasStarted) parser.end();
}

export interface Element {
  name: string;
  attributes: Partial<Record<string, string>>;
  children: Element[];
  text: string;
}

/** For the small parts. Cells are read as they go by. */
export async function parseTree(chunks: AsyncIterable<string>): Promise<Element> {
  const root: Element = { name: '', attributes: {}, children: [], text: '' };
  const open = [root];
  let count = 0;
  await walk(chunks, {
    open(name, attributes) {
      if ((count += 1) > limits.workbookPartElements)
        throw tooIntricate(t('The workbook has more styles or drawings than Varia reads.'));
      const pairs = Object.entries(attributes()).map(
        ([key, value]) => [local(key), decodeXML(value)] as const,
      );
      const element = { name, attributes: Object.fromEntries(pairs), children: [], text: '' };
      open.at(-1)?.children.push(element);
      if (open.push(element) > 200) throw damaged();
    },
    close: () => void open.pop(),
    text(text) {
      const element = open.at(-1);
      if (element) element.text += text;
    },
  });
  return root;
}

export function descendants(element: Element | undefined, name: string): Element[] {
  return element?.children.flatMap((child) => (child.name === name ? child : descendants(child, name))) ?? [];
}

export const first = (element: Element | undefined, name: string): Element | undefined =>
  descendants(element, name)[0];
