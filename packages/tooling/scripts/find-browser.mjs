import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { run, stop } from './project.mjs';
import { installFromDebian } from './ensure-debian.mjs';

/** The headless shell is the same engine without a browser's windows, and takes a quarter less time. */
const NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
  'microsoft-edge',
];

/** Chromium's own calls home only slow a test down, and fail noisily on a closed network. */
export const quietFlags = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
];

export const thriftyFlags = [
  // Without a graphics card, compositing through an emulated one takes more than the pages themselves.
  '--disable-gpu-compositing',
  '--in-process-gpu',
  // A test's page is closed before the optimising compilers have paid for themselves.
  '--js-flags=--no-turbofan --no-maglev',
];

async function installedBrowser() {
  const { PATH = '', PROGRAMFILES, 'PROGRAMFILES(X86)': programFiles32, LOCALAPPDATA } = process.env;
  const { chromium } = await import('@playwright/test');
  return [
    ...NAMES.flatMap((name) => PATH.split(delimiter).map((folder) => join(folder, name))),
    '/usr/bin/chromium',
    '/opt/google/chrome/chrome',
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    '/Applications/Chromium.app/Contents/MacOS/Chromium',
    ...[PROGRAMFILES, programFiles32, LOCALAPPDATA].flatMap((folder) =>
      folder
        ? [
            join(folder, 'Google/Chrome/Application/chrome.exe'),
            join(folder, 'Microsoft/Edge/Application/msedge.exe'),
          ]
        : [],
    ),
    chromium.executablePath(),
  ].find((path) => existsSync(path));
}

/** The path of a Chromium, which is installed first if the machine has none. */
export async function findBrowser() {
  const { CHROME_PATH } = process.env;
  if (CHROME_PATH)
    return existsSync(CHROME_PATH)
      ? CHROME_PATH
      : stop(`CHROME_PATH is ${CHROME_PATH}, which does not exist.`);

  const found = await installedBrowser();
  if (found) return found;
  console.log('No browser was found. Installing Chromium…');
  if (!installFromDebian(['chromium-headless-shell', 'fonts-liberation']))
    run('npx', ['playwright', 'install', '--no-shell', 'chromium']);
  return (
    (await installedBrowser()) ??
    stop('Chromium could not be installed. Install it or Chrome, or set CHROME_PATH.')
  );
}
