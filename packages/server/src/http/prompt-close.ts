import type { FastifyInstance } from 'fastify';

/**
 * Lets `close` finish the open requests and wait for nothing else. Browsers hold spare connections on which
 * they have never sent anything, and Node would wait a minute for each to time out.
 */
export function closePromptly(app: FastifyInstance): void {
  let openRequests = 0;
  let isClosing = false;
  const hangUpIfDone = () => {
    if (isClosing && openRequests === 0) app.server.closeAllConnections();
  };

  app.server.on('request', (_request, response) => {
    openRequests += 1;
    response.once('close', () => {
      openRequests -= 1;
      hangUpIfDone();
    });
  });
  app.addHook('preClose', async () => {
    isClosing = true;
    // Once the server has stopped listening, so that no connection can slip in afterwards.
    setImmediate(hangUpIfDone);
  });
}
