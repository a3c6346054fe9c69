import { ApiError } from '@varia/core/api/api-error.ts';
import { AwsClient } from 'aws4fetch';
import type { FileStore } from './file-store.ts';

export interface Bucket {
  /** Of the bucket itself, by its host name or by the first part of its path. */
  url: string;
  region: string;
  accessKeyId: string;
  secretAccessKey: string;
}

const ANSWER_MS = 120_000;

/** Keys are made by the server, and hold nothing that XML or a URL would escape. */
const tag = (xml: string, name: string) => new RegExp(`<${name}>([^<]*)</${name}>`).exec(xml)?.[1];

function unavailable(cause: unknown): ApiError {
  return new ApiError(
    503,
    {
      code: 'storage_unavailable',
      message: 'The file store cannot be reached, or refuses. Try again in a moment.',
    },
    { cause },
  );
}

export function s3Store({ url, ...credentials }: Bucket): FileStore {
  const client = new AwsClient({ ...credentials, service: 's3', retries: 2 });
  const base = url.replace(/\/*$/, '/');

  /** Null if there is no such key. */
  async function send(method: string, path: string, content?: Uint8Array): Promise<Buffer | null> {
    try {
      const response = await client.fetch(base + path, {
        method,
        body: content && new Uint8Array(content),
        signal: AbortSignal.timeout(ANSWER_MS),
      });
      const body = Buffer.from(await response.arrayBuffer());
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
      const files = [];
      for (let after: string | undefined = ''; after !== undefined;) {
        const xml: string = String(
          await send(
            'GET',
            `?${new URLSearchParams({ 'list-type': '2', prefix, ...(after ? { 'start-after': after } : {}) })}`,
          ),
        );
        for (const entry of xml.split('<Contents>').slice(1))
          files.push({
            key: tag(entry, 'Key') ?? '',
            bytes: Number(tag(entry, 'Size')),
            modifiedAt: Date.parse(tag(entry, 'LastModified') ?? ''),
          });
        after = tag(xml, 'IsTruncated') === 'true' ? files.at(-1)?.key : undefined;
      }
      return files;
    },
  };
}
