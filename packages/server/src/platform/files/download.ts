import type { Readable } from 'node:stream';

/** A route's answer that is a file. */
export class Download {
  readonly name: string;
  readonly type: string;
  readonly bytes: number;
  readonly content: Uint8Array | Readable;

  constructor({ name, type, bytes, content }: Download) {
    this.name = name;
    this.type = type;
    this.bytes = bytes;
    this.content = content;
  }
}
