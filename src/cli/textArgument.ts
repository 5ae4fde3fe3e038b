import type { CommonFlags, Input } from './terminal';

/** An argument that is the text itself, unless it is `-`. */
export async function textArgument(text: string, flags: CommonFlags): Promise<Input> {
  return text === '-' ? (await import('./input')).readInput(text, flags) : { name: '<argument>', text };
}
