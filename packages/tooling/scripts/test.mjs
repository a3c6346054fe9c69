import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { ensureBuild } from './ensure-build.mjs';
import { ensureInstall } from './ensure-install.mjs';
import { findBrowser } from './find-browser.mjs';
import { root, run, stop } from './project.mjs';

const results = join(root, '.test-results');
const reportOf = (/** @type {string} */ step) => join(results, `${step}.xml`);

const nodeTests = ['core', 'server', 'shell'].flatMap((name) =>
  readdirSync(join(root, 'packages', name, 'src'), { recursive: true, encoding: 'utf8' })
    .filter((file) => /(?<!\.browser)\.test\.ts$/.test(file))
    .map((file) => join('packages', name, 'src', file)),
);

/** A check counts as one test. A suite counts what its JUnit report lists. */
const steps = [
  { name: 'format', command: ['npx', 'prettier', '--check', '--log-level=warn', '.'] },
  { name: 'lint', command: ['npx', 'oxlint', '--type-aware', '--deny-warnings'] },
  { name: 'types', command: ['npx', 'tsc'] },
  { name: 'dead-code', command: ['npx', 'knip'] },
  {
    name: 'node',
    isSuite: true,
    command: [
      process.execPath,
      '--import=tsx',
      '--test',
      '--test-concurrency=2',
      '--test-reporter=spec',
      '--test-reporter-destination=stdout',
      '--test-reporter=junit',
      `--test-reporter-destination=${reportOf('node')}`,
      ...nodeTests,
    ],
  },
  {
    name: 'components',
    isSuite: true,
    command: ['npx', 'web-test-runner', '--config', 'packages/tooling/web-test-runner.config.mjs'],
  },
  {
    name: 'journeys',
    isSuite: true,
    command: ['npx', 'playwright', 'test', '--config', 'packages/e2e/playwright.config.mjs'],
  },
];

/** @param {string} step */
function countReport(step) {
  const xml = existsSync(reportOf(step)) ? readFileSync(reportOf(step), 'utf8') : '';
  const cases = xml.split('<testcase ').slice(1);
  // A skipped test proves nothing, so it counts as failed.
  const failed = cases.filter((testCase) => /<(failure|error|skipped)\b/.test(testCase)).length;
  return { passed: cases.length - failed, failed };
}

const asked = process.argv.slice(2);
const names = steps.map(({ name }) => name);
if (!asked.every((name) => names.includes(name))) stop(`The steps are: ${names.join(', ')}`);

ensureInstall();
const CHROME_PATH = await findBrowser();
ensureBuild();
rmSync(results, { recursive: true, force: true });
mkdirSync(results);

const total = { passed: 0, failed: 0 };
const failedSteps = [];
for (const {
  name,
  command: [program = '', ...args],
  isSuite,
} of steps) {
  if (asked.length > 0 && !asked.includes(name)) continue;
  console.log(`\n── ${name}`);
  const succeeded = run(program, args, { CHROME_PATH });
  const { passed, failed } = isSuite ? countReport(name) : { passed: Number(succeeded), failed: 0 };
  // A runner that crashed, or found nothing to run, has failed whatever its report says.
  const failures = Math.max(failed, Number(!succeeded || passed === 0));
  total.passed += passed;
  total.failed += failures;
  if (failures > 0) failedSteps.push(name);
}

if (failedSteps.length > 0) console.log(`\nFailed: ${failedSteps.join(', ')}`);
console.log(`\n${total.passed} passed, ${total.failed} failed`);
process.exitCode = total.failed > 0 ? 1 : 0;
