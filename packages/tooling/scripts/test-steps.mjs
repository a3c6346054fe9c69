import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './project.mjs';
import { importsOf, reachedFrom, sourceFiles } from './source-files.mjs';

export const results = join(root, '.test-results');
export const reportOf = (/** @type {string} */ step) => join(results, `${step}.xml`);

const tests = ['core', 'ui', 'picker', 'shell', 'server']
  .flatMap(sourceFiles)
  .filter((file) => /\.test\.tsx?$/.test(file));
const isInBrowser = (/** @type {string} */ file) => file.includes('.browser.test.');
const nodeTests = tests.filter((file) => !isInBrowser(file));
const journeys = readdirSync(join(root, 'packages/e2e/journeys'))
  .filter((file) => file.endsWith('.spec.ts'))
  .map((file) => `packages/e2e/journeys/${file}`);

/** Every test gets its database and its files from this module, which takes the services that the environment names. */
const places = join('packages/server/src/testing/places.ts');
const usesDatabase = (/** @type {string} */ test) =>
  reachedFrom(test, (file) => (file === test || file.includes('testing') ? importsOf(file) : [])).has(places);

const inNode = (/** @type {string} */ name) => [
  process.execPath,
  'packages/tooling/scripts/node-tests.mjs',
  reportOf(name),
];

/**
 * A suite has `files`, and counts what its JUnit report lists. Any other step is a check, and counts as one test.
 *
 * @type {{ name: string, command: string[], files?: string[], onlyIfNamed?: boolean }[]}
 */
export const steps = [
  { name: 'format', command: ['npx', 'prettier', '--check', '--cache', '--log-level=warn', '.'] },
  { name: 'lint', command: ['npx', 'oxlint', '--type-aware', '--deny-warnings'] },
  { name: 'layers', command: [process.execPath, 'packages/tooling/scripts/check-layers.mjs'] },
  { name: 'texts', command: [process.execPath, 'packages/tooling/texts/check.mjs'] },
  { name: 'types', command: ['npx', 'tsc'] },
  { name: 'dead-code', command: ['npx', 'knip'] },
  { name: 'node', command: inNode('node'), files: nodeTests },
  { name: 'database', command: inNode('database'), files: nodeTests.filter(usesDatabase), onlyIfNamed: true },
  {
    name: 'components',
    command: ['npx', 'web-test-runner', '--config', 'packages/tooling/web-test-runner.config.mjs'],
    files: tests.filter(isInBrowser),
  },
  {
    name: 'journeys',
    command: ['npx', 'playwright', 'test', '--config', 'packages/e2e/playwright.config.mjs'],
    files: journeys,
  },
];
