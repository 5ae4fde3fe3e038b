import { stripAccents } from '../../engines/common';
import type { Sheet } from '../../engines/puzzles';
import { spell } from '../../engines/wordList';

/** Keeps a phone from correcting, completing or underlining an answer. */
export const PLAIN_INPUT = { type: 'text', autocomplete: 'off', autocorrect: 'off', spellcheck: false } as const;

/** Reads what a solver types as the letters of one puzzle. */
export class Typing {
  /** The puzzle's Latin letters that not every keyboard has. */
  readonly rareLetters: string[];
  /** Whether a letter takes several keys, as in Japanese, so that nothing counts until the system has composed it. */
  readonly isComposed: boolean;
  private readonly letters: Set<string>;
  private readonly isLower: boolean;

  constructor(private readonly sheet: Sheet) {
    this.letters = new Set(sheet.words.flatMap(({ letters }) => letters));
    const all = [...this.letters];
    this.isLower = all.some((letter) => /\p{Ll}/u.test(letter));
    this.rareLetters = all.filter((letter) => /^(?![a-z]$)\p{Script=Latin}/iu.test(letter)).sort();
    this.isComposed = all.some((letter) => letter >= '\u0900' && !/^[\p{Script=Latin}\p{Script=Greek}]/u.test(letter));
  }

  /** In the puzzle's case. An accent that the puzzle does not use is dropped, as it may have been from the answers. */
  read(text: string): string[] {
    const options = { case: this.isLower ? 'lower' : 'upper', language: this.sheet.language } as const;
    return spell(text.replace(/[^\p{L}\p{M}]/gu, ''), options).map((letter) =>
      this.letters.has(letter) ? letter : stripAccents(letter) || letter,
    );
  }
}
