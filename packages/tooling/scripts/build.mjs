import { ensureBuild } from './ensure-build.mjs';

ensureBuild({ force: process.argv.includes('--force') });
