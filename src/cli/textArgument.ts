import type { Input } from './terminal';

/** An argument that is the text itself, unless it is `-`. */
export async function textArgument(text: string): Promise<Input> {
  return text === '-' ? (await import('./input')).readInput(text) : { name: '<argument>', text };
}
