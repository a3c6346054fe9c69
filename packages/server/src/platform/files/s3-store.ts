import { setTimeout as sleep } from 'node:timers/promises';
import { ApiError } from '@varia/core/api/api-error.ts';
import { AwsClient } from 'aws4fetch';
import { decodeXML } from 'entities';
import { t } from '@varia/core/i18n/translate.ts';
import type { FileStore } from './file-store.ts';

export interface Bucket {
  /** Of the bucket itself, by its host name or by the first part of its path. */
  url: string;
  region: string;
  accessKeyId: string;
  secretAccessKey: string;
}

const ANSWER_MS = 120_000;
const TRIES = 3;

/** Keys are made by the server, and hold nothing that XML or a URL would escape. */
const tag = (xml: string, name: string) => new RegExp(`<${name}>([^<]*)</${name}>`).exec(xml)?.[1];

function unavailable(cause: unknown): ApiError {
  return new ApiError(
    503,
    {
      code: 'storage_unavailable',
      message: t('The file store cannot be reached, or refuses. Try again in a moment.'),
    },
    { cause },
  );
}

export function s3Store({ url, ...credentials }: Bucket): FileStore {
  const client = new AwsClient({ ...credentials, service: 's3', retries: 2 });
  const base = url.replace(/\/*$/, '/');

  /** Each request is safe to repeat. The client repeats one that was answered 5xx, but not one whose connection broke. */
  async function exchange(
    method: string,
    path: string,
    content?: Uint8Array,
    tries = TRIES,
  ): Promise<{ response: Response; body: Buffer }> {
    try {
      const response = await client.fetch(base + path, {
        method,
        body: content && new Uint8Array(content),
        signal: AbortSignal.timeout(ANSWER_MS),
      });
      return { response, body: Buffer.from(await response.arrayBuffer()) };
    } catch (error) {
      // A broken connection is a TypeError, and a timeout is not.
      if (tries === 1 || !(error instanceof TypeError)) throw error;
      await sleep(100);
      return exchange(method, path, content, tries - 1);
    }
  }

  /** Null if there is no such key. */
  async function send(method: string, path: string, content?: Uint8Array): Promise<Buffer | null> {
    try {
      const { response, body } = await exchange(method, path, content);
      if (response.ok) return body;
      const code = tag(body.toString(), 'Code');
      if (code === 'NoSuchKey') return null;
      throw new Error(`It answered ${response.status} ${code ?? ''}`.trim());
    } catch (cause) {
      throw unavailable(cause);
    }
  }

  return {
    kind: 'S3',
    async put(key, content) {
      await send('PUT', key, content);
    },
    async get(key) {
      const content = await send('GET', key);
      if (!content) throw new Error(`The file store has no ${key}`);
      return content;
    },
    find: (key) => send('GET', key),
    async remove(key) {
      await send('DELETE', key);
    },
    async list(prefix) {
      const files: Awaited<ReturnType<FileStore['list']>> = [];
      for (let next: Record<string, string> | undefined = {}; next;) {
        const xml = String(
          await send('GET', `?${new URLSearchParams({ 'list-type': '2', prefix, ...next })}`),
        );
        // An address without a bucket answers with the list of buckets.
        if (!xml.includes('<ListBucketResult'))
          throw unavailable(
            new Error(
              'It is not the address of a bucket. Add the bucket’s name, as in https://s3.example.com/varia',
            ),
          );
        for (const entry of xml.split('<Contents>').slice(1))
          files.push({
            key: tag(entry, 'Key') ?? '',
            bytes: Number(tag(entry, 'Size')),
            modifiedAt: Date.parse(tag(entry, 'LastModified') ?? ''),
          });
        const token = tag(xml, 'NextContinuationToken');
        if (tag(xml, 'IsTruncated') !== 'true') next = undefined;
        else
          next = token
            ? { 'continuation-token': decodeXML(token) }
            : { 'start-after': files.at(-1)?.key ?? '' };
      }
      return files;
    },
  };
}
