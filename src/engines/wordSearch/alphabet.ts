/** Numbers the letters as they are met, from 0. */
export class Alphabet {
  readonly letters: string[] = [];
  private readonly codes = new Map<string, number>();

  code(letter: string): number {
    let code = this.codes.get(letter);
    if (code === undefined) this.codes.set(letter, (code = this.letters.push(letter) - 1));
    return code;
  }

  encode(letters: readonly string[]): number[] {
    return letters.map((letter) => this.code(letter));
  }
}
