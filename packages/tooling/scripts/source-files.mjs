import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { root } from './project.mjs';

/** The TypeScript files of a package, tests included, by their paths from the project's folder. */
export const sourceFiles = (/** @type {string} */ name) =>
  readdirSync(join(root, 'packages', name, 'src'), { recursive: true, encoding: 'utf8' })
    .filter((file) => /\.tsx?$/.test(file))
    .map((file) => join('packages', name, 'src', file));

/** The files of its own package that a file imports, whether as values, as types or lazily. */
export const importsOf = (/** @type {string} */ file) =>
  [...readFileSync(join(root, file), 'utf8').matchAll(/(?:from|import)[\s(]+'(\.[^']+)'/g)].map(
    ([, path = '']) => join(dirname(file), path),
  );

/**
 * All that can be reached from `start`, itself included.
 *
 * @param {string} start
 * @param {(from: string) => Iterable<string>} next
 */
export function reachedFrom(start, next) {
  const reached = new Set([start]);
  for (const from of reached) for (const to of next(from)) reached.add(to);
  return reached;
}
