import { spell } from '../wordList';
import type { WordSearchOptions } from './types';

/** The cells of a hidden message: its letters, and nothing else. */
export function spellMessage(options: WordSearchOptions): string[] {
  return options.message ? spell(options.message.replace(/[^\p{L}\p{M}]/gu, ''), options) : [];
}
