export const BAD_INPUT = 1;
export const USAGE_ERROR = 2;
/** What a shell reports after Ctrl+C. */
export const INTERRUPTED = 130;

/** A mistake in the arguments that the parser cannot see. Any other error is taken to lie in the input. */
export class UsageError extends Error {}
