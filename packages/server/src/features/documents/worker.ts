import { parentPort, workerData } from 'node:worker_threads';
import type { Job } from './render.ts';

const { format, document, logo }: Job = workerData;

const writers = {
  xlsx: async () => (await import('./writers/workbook.ts')).writeWorkbook(document, logo),
  pdf: async () => (await import('./writers/pdf.ts')).writePdf(document, logo),
  csv: async () => (await import('./writers/csv.ts')).writeCsv(document),
};

// oxlint-disable-next-line unicorn/require-post-message-target-origin -- a thread has no origin
parentPort?.postMessage(await writers[format]());
