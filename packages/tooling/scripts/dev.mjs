import { rmSync } from 'node:fs';
import { ensureInstall } from './ensure-install.mjs';
import { readOptions, startLocalRun } from './local-run.mjs';
import { dist } from './project.mjs';

const options = readOptions();
ensureInstall();
const { watch } = await import('rollup');
const { bundles } = await import('../../../rollup.config.mjs');

// Also drops the mark of a current build, so that the next `npm start` replaces this development one.
rmSync(dist, { recursive: true, force: true });
const serve = await startLocalRun(options);

/** @type {Awaited<ReturnType<typeof serve>> | void} */
let varia;
let isServerRebuilt = false;

console.log('Building…');
watch(bundles(true)).on('event', async (event) => {
  if (event.code === 'ERROR') console.error(event.error.message);
  if (event.code === 'BUNDLE_END') {
    await event.result.close();
    console.log(
      `Built ${event.result.watchFiles[0]?.replace(/.*packages.(\w+).*/, '$1')} in ${event.duration} ms`,
    );
    isServerRebuilt ||= event.output.includes(dist);
  }
  // Open pages reload themselves when their bundle changes. The server has to be restarted.
  if (event.code === 'END' && isServerRebuilt) {
    isServerRebuilt = false;
    await varia?.close();
    varia = await serve().catch((/** @type {Error} */ error) => console.error(error.message));
  }
});
