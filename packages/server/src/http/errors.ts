import { ApiError, type ErrorBody } from '@varia/core/api/api-error.ts';
import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';

export function notFound(what: string): ApiError {
  return new ApiError(404, { code: 'not_found', message: `There is no ${what}. Check the address.` });
}

/** Gives every failure the one error body. The cause of a 500 goes to the log, not to the caller. */
export function sendError(
  error: FastifyError | ApiError,
  request: FastifyRequest,
  reply: FastifyReply,
): void {
  const send = (status: number, body: ErrorBody) =>
    void reply.code(status).header('cache-control', 'no-store').send(body);

  if (error instanceof ApiError) {
    if (error.status === 401) void reply.header('www-authenticate', 'Bearer');
    if (error.status === 503) void reply.header('retry-after', '5');
    send(error.status, error.body);
  } else if (error.statusCode !== undefined && error.statusCode < 500) {
    send(error.statusCode, { code: 'bad_request', message: error.message });
  } else {
    request.log.error(error);
    const message = `Something went wrong on the server. Try again; its log has the cause under ${request.id}.`;
    send(500, { code: 'server_error', message });
  }
}

/** A field that is well formed, but names something that the catalogue does not have. */
export function unknownReference(field: string, what: string): ApiError {
  const message = `There is no ${what}.`;
  return new ApiError(400, { code: 'unknown_reference', message, fields: { [field]: message } });
}
