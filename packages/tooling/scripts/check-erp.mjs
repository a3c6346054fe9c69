// `npm run check-erp`: starts Varia and Debian's Tryton, and drives examples/tryton in a browser.
import { ensureBuild } from './ensure-build.mjs';
import { ensureDebian } from './ensure-debian.mjs';
import { ensureInstall } from './ensure-install.mjs';
import { run } from './project.mjs';

ensureInstall();
ensureDebian(['tryton-server', 'tryton-sao', 'tryton-modules-sale']);
await ensureBuild();
process.exitCode = run('npx', ['playwright', 'test', '--config', 'packages/e2e/erp.config.mjs']) ? 0 : 1;
