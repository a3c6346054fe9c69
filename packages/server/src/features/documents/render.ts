import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { Logo, TableDocument } from './table-document.ts';

const mediaTypes = {
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
  pdf: 'application/pdf',
  csv: 'text/csv; charset=utf-8',
};

export interface Job {
  format: keyof typeof mediaTypes;
  document: TableDocument;
  logo: Logo | null;
}

let turn: Promise<unknown> = Promise.resolve();

/** Makes the file on a thread of its own, which gives its memory back when it ends. One at a time. */
export function render(workerFile: string, job: Job): Promise<File> {
  const rendered = turn.then(async () => {
    const [content]: Uint8Array<ArrayBuffer>[] = await once(
      new Worker(workerFile, { workerData: job, execArgv: [] }),
      'message',
    );
    return new File(content ? [content] : [], `${job.document.number}.${job.format}`, {
      type: mediaTypes[job.format],
    });
  });
  turn = rendered.catch(() => null);
  return rendered;
}
