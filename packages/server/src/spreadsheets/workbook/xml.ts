import { Parser } from 'saxen';
import { FileRefusal } from '../rows/problems.ts';

export const damaged = () =>
  new FileRefusal(
    'damaged_workbook',
    'This .xlsx workbook is damaged or cut short. Save or download it again.',
  );

interface Visitor {
  open(name: string, attributes: () => Record<string, string>, decode: (text: string) => string): void;
  close(name: string): void;
  text(text: string): void;
}

/** Programs choose their own prefixes, and no two names that matter here differ only in theirs. */
const local = (name: string) => name.slice(name.indexOf(':') + 1);

export function walk(xml: string, visitor: Visitor): void {
  if (xml === '') return;
  const parser = new Parser();
  parser.on('openTag', (name, attributes, decode) => visitor.open(local(name), attributes, decode));
  parser.on('closeTag', (name) => visitor.close(local(name)));
  parser.on('text', (text, decode) => visitor.text(decode(text)));
  parser.on('cdata', (text) => visitor.text(text));
  parser.on('error', () => {
    throw damaged();
  });
  parser.parse(xml.replace(/^\ufeff/, ''));
}

export interface Element {
  name: string;
  attributes: Partial<Record<string, string>>;
  children: Element[];
  text: string;
}

/** For the small parts. Cells are read as they go by. */
export function parseTree(xml: string): Element {
  const root: Element = { name: '', attributes: {}, children: [], text: '' };
  const open = [root];
  walk(xml, {
    open(name, attributes, decode) {
      const pairs = Object.entries(attributes()).map(([key, value]) => [local(key), decode(value)] as const);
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
