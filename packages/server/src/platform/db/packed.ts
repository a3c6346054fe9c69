import { promisify } from 'node:util';
import { gunzip, gzip } from 'node:zlib';
import type { Packed } from './column-types.ts';

export const pack = async (json: string): Promise<Packed> => (await promisify(gzip)(json)).toString('base64');

export const unpack = async (packed: Packed) =>
  String(await promisify(gunzip)(Buffer.from(packed, 'base64')));
