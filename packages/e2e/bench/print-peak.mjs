// Loaded into each measured process, to print the most memory that it has held as it ends.
import { readFileSync } from 'node:fs';
import { isMainThread } from 'node:worker_threads';

/** On Linux, `maxRSS` starts from what the parent held, so it would report the benchmark's own memory. */
const peakKibibytes = () =>
  process.platform === 'linux'
    ? Number(/VmHWM:\s+(\d+)/.exec(readFileSync('/proc/self/status', 'utf8'))?.[1])
    : process.resourceUsage().maxRSS;

if (isMainThread) process.on('exit', () => console.log('peak', peakKibibytes() * 1024));
