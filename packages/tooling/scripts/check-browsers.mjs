// `npm run check-browsers`: runs the main journeys in Debian's Firefox and WebKitGTK.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { ensureBuild } from './ensure-build.mjs';
import { ensureDebian } from './ensure-debian.mjs';
import { ensureInstall } from './ensure-install.mjs';
import { root, run, stop } from './project.mjs';

/** Debian has no package of Firefox's driver, and conda-forge has. */
function findGeckodriver() {
  const onPath = String(spawnSync('which', ['geckodriver']).stdout).trim();
  const prefix = join(root, 'node_modules/.cache/geckodriver');
  const own = join(prefix, 'bin/geckodriver');
  if (onPath) return onPath;
  if (
    !existsSync(own) &&
    !run('micromamba', [
      'create',
      '--quiet',
      '--yes',
      '--prefix',
      prefix,
      '--channel',
      'conda-forge',
      'geckodriver',
    ])
  )
    stop('Put Mozilla’s geckodriver on the PATH, or install micromamba, with which this check fetches it.');
  return own;
}

ensureInstall();
ensureDebian(['firefox-esr', 'webkit2gtk-driver', 'xvfb']);
const GECKODRIVER = findGeckodriver();
await ensureBuild();
const args = ['--import', 'tsx', '--test-reporter', 'spec', 'packages/e2e/browsers/browsers.spec.ts'];
process.exitCode = run(process.execPath, args, { GECKODRIVER, SE_OFFLINE: 'true', SE_AVOID_STATS: 'true' })
  ? 0
  : 1;
