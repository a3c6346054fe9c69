// npm test [-- steps… areas…]. An area is any part of a test file's path, such as `packing` or `core/src/pricing`.
import { existsSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { ensureBuild } from './ensure-build.mjs';
import { ensureInstall } from './ensure-install.mjs';
import { findBrowser } from './find-browser.mjs';
import { runAside, stop } from './project.mjs';
import { reportOf, results, steps } from './test-steps.mjs';

/** @param {string} step */
function countReport(step) {
  const xml = existsSync(reportOf(step)) ? readFileSync(reportOf(step), 'utf8') : '';
  const cases = xml.split('<testcase ').slice(1);
  // A skipped test proves nothing, so it counts as failed.
  const failed = cases.filter((testCase) => /<(failure|error|skipped)\b/.test(testCase)).length;
  return { passed: cases.length - failed, failed };
}

const names = steps.map(({ name }) => name);
const named = process.argv.slice(2).filter((word) => names.includes(word));
const areas = process.argv.slice(2).filter((word) => !names.includes(word));
const isIn = (/** @type {string} */ area, /** @type {string} */ file) =>
  file.replaceAll('\\', '/').includes(area);

const namesSuite = steps.some(({ name, files }) => files && named.includes(name));

/** Named steps run. Without any, all the usual ones do, and with an area every usual suite does. */
function isWanted(/** @type {(typeof steps)[number]} */ { name, files, onlyIfNamed }) {
  if (named.includes(name)) return true;
  return !onlyIfNamed && (areas.length > 0 ? files !== undefined && !namesSuite : named.length === 0);
}

const chosen = steps
  .filter(isWanted)
  .map((step) => ({
    ...step,
    files: step.files?.filter((file) => areas.length === 0 || areas.some((area) => isIn(area, file))),
  }))
  .filter(({ files }) => files?.length !== 0);
const unknown = areas.find((area) => !chosen.some(({ files }) => files?.some((file) => isIn(area, file))));
if (unknown)
  stop(`"${unknown}" is neither in the path of a test nor a step. The steps are: ${names.join(', ')}`);

ensureInstall();
const CHROME_PATH = await findBrowser();
// Core's tests are the only ones that never start a built server or job.
if (chosen.some(({ files }) => files?.some((file) => !isIn('core/src', file) || file.includes('.browser.'))))
  await ensureBuild();
rmSync(results, { recursive: true, force: true });
mkdirSync(results);

const total = { passed: 0, failed: 0 };
/** @type {string[]} */
const failedSteps = [];
/** @type {string[]} */
const times = [];

/** @type {(step: (typeof chosen)[number], isHeldBack: boolean) => Promise<void>} */
async function runStep({ name, command: [program = '', ...args], files }, isHeldBack) {
  if (!isHeldBack) console.log(`\n── ${name}`);
  const start = performance.now();
  const { succeeded, output } = await runAside(
    program,
    [...args, ...(files ?? [])],
    { CHROME_PATH },
    isHeldBack,
  );
  if (isHeldBack) console.log(`\n── ${name}\n${output}`);
  times.push(`${name} ${Math.round((performance.now() - start) / 1000)} s`);
  const { passed, failed } = files ? countReport(name) : { passed: Number(succeeded), failed: 0 };
  // A runner that crashed, or found nothing to run, has failed whatever its report says.
  const failures = Math.max(failed, Number(!succeeded || passed === 0));
  total.passed += passed;
  total.failed += failures;
  if (failures > 0) failedSteps.push(name);
}

/**
 * Says whether the browser's tests have their data.
 *
 * @param {(typeof chosen)[number]} [components]
 */
async function prepareAndRun(components) {
  // It needs what has only now been installed.
  const { prepareTestData } = await import('./test-data.mjs');
  try {
    await prepareTestData();
  } catch (error) {
    console.error(error);
    failedSteps.push('test data');
    total.failed += 1;
    return false;
  }
  if (components) await runStep(components, true);
  return true;
}

// The component tests keep only one core busy, so the checks run meanwhile, and then the Node tests begin.
const components = chosen.find(({ name }) => name === 'components');
const isInBrowser = components || chosen.some(({ name }) => name === 'journeys');
const running = isInBrowser && prepareAndRun(components);
for (const check of chosen.filter(({ files }) => !files)) await runStep(check, true);
for (const suite of chosen.filter((step) => step.files && step !== components)) {
  if (suite.name !== 'journeys' || (await running)) await runStep(suite, false);
}
await running;

console.log(`\nTook ${Math.round(performance.now() / 1000)} s: ${times.join(', ')}`);
if (failedSteps.length > 0) console.log(`\nFailed: ${failedSteps.join(', ')}`);
console.log(`\n${total.passed} passed, ${total.failed} failed`);
process.exitCode = total.failed > 0 ? 1 : 0;
