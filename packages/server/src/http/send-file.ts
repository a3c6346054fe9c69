import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import type { FastifyReply } from 'fastify';

const LARGE_BYTES = 10_000_000;
/** After the request has let go of the file. The first collection frees only some of its copies. */
const COLLECT_AFTER_MS = [1000, 2000];

/** An idle server collects no garbage, and would keep the copies that a file made on its way from its job. */
function collectGarbage(): void {
  setFlagsFromString('--expose-gc');
  runInNewContext('gc()');
}

export async function sendFile(reply: FastifyReply, file: File): Promise<Buffer> {
  void reply
    .type(file.type)
    .header('content-disposition', `attachment; filename="${encodeURIComponent(file.name)}"`);
  if (file.size > LARGE_BYTES)
    reply.raw.once('close', () => {
      for (const delay of COLLECT_AFTER_MS) setTimeout(collectGarbage, delay).unref();
    });
  return Buffer.from(await file.arrayBuffer());
}
