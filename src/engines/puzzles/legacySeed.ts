import { hashWords } from '../common';
import { spell, type Word } from '../wordList';
import type { PuzzleOptions } from './options';

/** The seed that version 0.1 gave a list without one. With it, a puzzle that was begun then keeps its grid. */
export function legacySeed(words: readonly Word[], options: PuzzleOptions): string {
  return hashWords(words.map(({ text }) => spell(text, options)));
}
