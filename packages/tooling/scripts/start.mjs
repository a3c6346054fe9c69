import { ensureBuild } from './ensure-build.mjs';
import { ensureInstall } from './ensure-install.mjs';
import { readOptions, startLocalRun } from './local-run.mjs';
import { stop } from './project.mjs';

const options = readOptions();
ensureInstall();
await ensureBuild();

const serve = await startLocalRun(options);
const varia = await serve().catch((/** @type {Error} */ error) => stop(error.message));
const [code] = await varia.exited;
process.exit(code ?? 1);
