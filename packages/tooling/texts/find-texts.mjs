import { parse } from '@babel/parser';
import { traverseFast } from '@babel/types';

/**
 * @typedef {{ message: string, context?: string, line: number, values?: string[] }} Text
 * @typedef {import('@babel/types').Node} Node
 */

const textOf = (/** @type {Node | undefined} */ node) =>
  node?.type === 'StringLiteral' ? node.value : undefined;

const nameOf = (/** @type {Node} */ property) =>
  property.type === 'ObjectProperty' && property.key.type === 'Identifier' ? property.key.name : '';

/** @type {(file: string, code: string, visit: (node: Node) => void) => void} */
const walk = (file, code, visit) =>
  traverseFast(
    parse(code, {
      sourceType: 'module',
      plugins: file.endsWith('x') ? ['typescript', 'jsx'] : ['typescript'],
    }),
    visit,
  );

/**
 * The texts that a file gives to `t`, `tAs`, `msg` and `rich`.
 *
 * @param {string} file
 * @param {string} code
 */
export function findMessages(file, code) {
  /** @type {Text[]} */
  const texts = [];
  walk(file, code, (node) => {
    if (node.type !== 'CallExpression' || node.callee.type !== 'Identifier') return;
    const { name } = node.callee;
    const [first, second] = node.arguments;
    const line = node.loc?.start.line ?? 0;
    const message = textOf(name === 'tAs' ? second : first);
    if (message === undefined) return;
    if (name === 'tAs') texts.push({ message, context: textOf(first), line });
    if (name === 't' || name === 'msg' || name === 'rich')
      texts.push({
        message,
        line,
        values: second?.type === 'ObjectExpression' ? second.properties.map(nameOf) : [],
      });
  });
  return texts;
}

/**
 * Every value of the documents' table of words, with its key as the context.
 *
 * @param {string} file
 * @param {string} code
 */
export function findDocumentWords(file, code) {
  /** @type {Text[]} */
  const texts = [];
  walk(file, code, (node) => {
    const message = node.type === 'ObjectProperty' ? textOf(node.value) : undefined;
    if (message) texts.push({ message, context: nameOf(node), line: node.loc?.start.line ?? 0 });
  });
  return texts;
}
