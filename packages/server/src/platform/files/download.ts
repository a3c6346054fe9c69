import type { Readable } from 'node:stream';

/** A route's answer that is a file. */
export class Download {
  readonly file: { name: string; type: string; bytes: number; content: Uint8Array | Readable };

  constructor(file: Download['file']) {
    this.file = file;
  }
}
