import * as v from 'valibot';

export const QuestionSchema = v.object({
  code: v.string(),
  message: v.string(),
  samples: v.optional(
    v.pipe(
      v.array(v.object({ encoding: v.string(), text: v.string() })),
      v.description('Some of a file’s words, in each encoding that it could be in'),
    ),
  ),
  target: v.optional(v.pipe(v.string(), v.description('What a column is sought for'))),
  candidates: v.optional(
    v.pipe(
      v.array(v.string()),
      v.description('The columns that could hold it, or the sheets that could be meant'),
    ),
  ),
});
export type Question = v.InferOutput<typeof QuestionSchema>;

export const ErrorBodySchema = v.object({
  code: v.string(),
  message: v.string(),
  fields: v.optional(v.record(v.string(), v.string())),
  questions: v.optional(v.pipe(v.array(QuestionSchema), v.description('With the code needs_answer'))),
});
export type ErrorBody = v.InferOutput<typeof ErrorBodySchema>;

/** A refused or failed call, on either side of the wire. Status 0 means that no answer came. */
export class ApiError extends Error {
  override readonly name = 'ApiError';
  readonly status: number;
  readonly body: ErrorBody;

  constructor(status: number, body: ErrorBody, options?: ErrorOptions) {
    super(body.message, options);
    this.status = status;
    this.body = body;
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
