import { randomUUID } from 'node:crypto';
import { open, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { explainFullDisk } from '../platform/db/failures.ts';
import { Download } from '../platform/files/download.ts';
import type { MadeFile } from '../platform/files/made-file.ts';

/* How a file gets from its job to the server. A message is copied several times on its way, so a large file goes by the disk. */

const LARGE_BYTES = 10_000_000;

const mediaTypes = {
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
  pdf: 'application/pdf',
  csv: 'text/csv; charset=utf-8',
};

export interface HandedFile extends Omit<MadeFile, 'content'> {
  bytes: number;
  /** Null if it has been written to the path. */
  content: Uint8Array | null;
}

/** The job's side. */
export async function handOver({ name, format, content }: MadeFile, path: string): Promise<HandedFile> {
  const handed = { name, format, bytes: content.length };
  if (content.length < LARGE_BYTES) return { ...handed, content };
  await writeFile(path, content, { flag: 'wx', mode: 0o600 }).catch(explainFullDisk);
  return { ...handed, content: null };
}

/** The server's side. An open file stays readable once it is removed, so nothing is left however the download ends. */
export async function takeOver(make: (path: string) => Promise<HandedFile>): Promise<Download> {
  const path = join(tmpdir(), `varia-${randomUUID()}`);
  try {
    const { name, format, bytes, content } = await make(path);
    return new Download({
      name: `${name}.${format}`,
      type: mediaTypes[format],
      bytes,
      content: content ?? (await open(path)).createReadStream(),
    });
  } finally {
    await rm(path, { force: true });
  }
}
