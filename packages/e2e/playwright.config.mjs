import { join } from 'node:path';
import { defineConfig } from '@playwright/test';
import { findBrowser, quietFlags, thriftyFlags } from '../tooling/scripts/find-browser.mjs';
import { root } from '../tooling/scripts/project.mjs';

// This list replaces Playwright's own, which also switches off the storage partitioning of real browsers.
const disabledFeatures = [
  'AimEnabled',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsFirstBalancedModeAutoEnable',
  'LensOverlay',
  'AvoidCorsURLLoaderRestartOnRedirect',
  'HttpsUpgrades',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
  'Translate',
];

export default defineConfig({
  testDir: 'journeys',
  outputDir: join(root, '.test-results/journeys'),
  reporter: [['list'], ['junit', { outputFile: join(root, '.test-results/journeys.xml') }]],
  forbidOnly: true,
  // A journey waits for about a third of its time, so three keep two cores busy.
  workers: 3,
  fullyParallel: true,
  // An action or an assertion fails after its own 15 s. This limit ends any other wait, even on a slow machine.
  timeout: 120_000,
  expect: { timeout: 15_000 },
  use: {
    viewport: { width: 1440, height: 900 },
    actionTimeout: 15_000,
    reducedMotion: 'reduce',
    screenshot: 'only-on-failure',
    launchOptions: {
      executablePath: await findBrowser(),
      args: [
        ...quietFlags,
        ...thriftyFlags,
        '--host-resolver-rules=MAP erp.test 127.0.0.1',
        `--disable-features=${disabledFeatures.join()}`,
      ],
    },
  },
});
