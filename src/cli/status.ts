import { reasonOf } from '../app/errors';

export const BAD_INPUT = 1;
export const USAGE_ERROR = 2;

/** A mistake in the arguments that the parser cannot see. Any other error is taken to lie in the input. */
export class UsageError extends Error {}

/** Node's “ENOENT: no such file or directory, open 'x'” without the parts that are for programmers. */
export function plainReason(error: unknown): string {
  return reasonOf(error).replace(/^E[A-Z]+: ([^,]+),.*/s, '$1');
}
