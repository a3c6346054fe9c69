import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { test } from 'node:test';
import { s3Store } from './s3-store.ts';

/** A store whose bucket is played by `answer`, for what a real one does only now and then. */
async function storeAnswering(t, answer) {
  const server = createServer((request, response) =>
    answer(new URL(request.url, 'http://bucket').searchParams, response),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  t.after(() => (server.closeAllConnections(), server.close()));
  return s3Store({
    url: `http://127.0.0.1:${server.address().port}`,
    region: 'x',
    accessKeyId: 'a',
    secretAccessKey: 'b',
  });
}

const page = (keys, token) =>
  `<ListBucketResult>${keys.map((key) => `<Contents><Key>${key}</Key><Size>1</Size></Contents>`).join('')}<IsTruncated>${Boolean(token)}</IsTruncated>${token ? `<NextContinuationToken>${token}</NextContinuationToken>` : ''}</ListBucketResult>`;

test('a listing follows its continuation tokens, also past an empty page and a broken connection', async (t) => {
  const pages = new Map([
    [null, page(['b'], 'x&amp;1+=')],
    ['x&1+=', page([], 'y')],
    ['y', page(['a'])],
  ]);
  let count = 0;
  const store = await storeAnswering(t, (query, response) =>
    (count += 1) === 2
      ? response.socket.resetAndDestroy()
      : response.end(pages.get(query.get('continuation-token'))),
  );
  assert.deepEqual(
    (await store.list('')).map(({ key }) => key),
    ['b', 'a'],
  );
});

test('an address without a bucket is refused', async (t) => {
  const store = await storeAnswering(t, (_query, response) => response.end('<ListAllMyBucketsResult/>'));
  await assert.rejects(store.list(''), ({ cause }) => /not the address of a bucket/.test(cause.message));
});
