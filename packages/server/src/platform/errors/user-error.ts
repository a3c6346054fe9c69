/** A failure that the person at the command line can mend. Its message is all that they need to see. */
export class UserError extends Error {
  override readonly name = 'UserError';
}
