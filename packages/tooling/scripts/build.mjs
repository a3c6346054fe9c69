import { ensureBuild } from './ensure-build.mjs';

await ensureBuild({ force: process.argv.includes('--force') });
