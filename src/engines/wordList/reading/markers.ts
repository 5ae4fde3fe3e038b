import { isBlank } from '../../common';

const BULLET =
  /[•◦▪▫‣⁃·∙○●■□◆◇►▸▶➢➤→✓✔✅☐☑☒–—\uf000-\uf0ff]|[-*+>](?=\s|$)|-(?=\p{L})|\*(?=\p{L}[^*]{0,200}$)|o(?=\t)|\[[ xX✓]?\]/uy;
/** In the digits of any script. With the `i` flag, `\p{L}` would add milliseconds to activation. */
const NUMBER =
  /[(（]?\p{Nd}{1,4}(?:\.\d{1,3})*(?:\.?[)）º]\.?|[.．、:\]](?!\p{Nd})|[-–](?=\s)|(?=\t))|[①-⒛]|(?:[a-zA-Z]|[ivxIVX]{2,5})\)|\([ivxIVX]{2,5}\)|[aAiI]\.(?=\s+\p{L}+\s*(?:=|$))/uy;
/** A letter that may be numbering, an article (`(a) casa`) or an initial (`T. rex`). The rest of the list decides. */
const LETTER = /\([a-zA-Z]\)|[a-zA-Z]\.(?=\s+\p{L}+\s*(?:=|$))/uy;
const LETTERS = /(?<=(?:^|[\t|])[ \ufeff>*-]{0,8})(?:\((?:[a-z]|ii)\)|(?:[a-z]|ii)[.)](?=\s))/gim;
const ARTICLES = /(?<=(?:^|[\t|])[ \ufeff>*-]{0,8})\([aio]\)/gim;
/** A clue, a table, or brackets that are no numbering, outside a comment. */
const VOCABULARY = /^[^#=\n\r]*\p{L}[^#=\n\r]{0,3}[=(]|^[^#(\n\r]*\((?![ivx]+\))\p{L}[^)]|^[\ufeff" ]*# *columns *:/imu;
/** Numbering that could also be content (“3 bears”, “vi.”), so it counts only where it goes on from the last one. */
const BARE_NUMBER = /(\d{1,4})(?=[\s,;|]+[^\s,;]|-[a-z]{2})|([ivx]{2,5})\.(?=\s)/iy;

/** Passes over bullets and numbering. It reads the lines of one file in order, since numbering runs on. */
export class Markers {
  private lastNumber = 0;
  private isRoman = false;
  private isLettered?: boolean;
  private hasArticles?: boolean;

  /** Where `text` is only one line, `fileMarkers` is the instance for its whole file. */
  constructor(
    private readonly text: string,
    private readonly fileMarkers?: Markers,
  ) {}

  /** Where the content begins. A number with no dot or bracket is skipped only if `allowsBareNumber`. */
  skip(from: number, end: number, allowsBareNumber: boolean): number {
    let done = from;
    // A line has few markers: a quote sign, a bullet, a checkbox, a number.
    for (let markers = 0; markers < 4; markers++) {
      let start = done;
      while (start < end && isBlank(this.text[start])) start++;
      const rest = this.text.slice(start, Math.min(end, start + 250));
      const length = /^"\d{1,6}"|^"(?=\d{1,6}[.)])/.exec(rest)?.[0].length ?? this.markerLength(rest, allowsBareNumber);
      if (length === 0) break;
      done = start + length;
    }
    return done;
  }

  private markerLength(rest: string, allowsBareNumber: boolean): number {
    BULLET.lastIndex = NUMBER.lastIndex = LETTER.lastIndex = BARE_NUMBER.lastIndex = 0;
    const bullet = BULLET.exec(rest);
    if (bullet) return bullet[0].length;
    const number = NUMBER.exec(rest)?.[0];
    if (number) {
      this.isRoman ||= /^i\./i.test(number);
      this.lastNumber = Number(/\d+/.exec(number)?.[0] ?? this.lastNumber);
      return number.length;
    }
    const letter = LETTER.exec(rest)?.[0];
    if (letter && (this.fileMarkers ?? this).isNumbering(letter)) return letter.length;
    const bare = allowsBareNumber ? BARE_NUMBER.exec(rest) : null;
    if (!bare) return 0;
    if (!bare[1]) return this.isRoman ? bare[0].length : 0;
    if (Number(bare[1]) > 1 && Number(bare[1]) !== this.lastNumber + 1) return 0;
    this.lastNumber = Number(bare[1]);
    return bare[0].length;
  }

  private isNumbering(letter: string): boolean {
    if ((this.isLettered ??= hasLettering(this.text))) return true;
    return letter.startsWith('(') && !(this.hasArticles ??= hasArticles(this.text));
  }
}

/** Whether a letter in brackets belongs to its word: the list is vocabulary, or has articles that no numbering explains. */
function hasArticles(text: string): boolean {
  const articles: string[] = text.match(ARTICLES) ?? [];
  return articles.length > 1 || articles.includes('(o)') || VOCABULARY.test(text);
}

/** Whether one marker's letter follows another's in the alphabet, or Roman numerals are counted. */
function hasLettering(text: string): boolean {
  const used = new Set(Array.from(text.matchAll(LETTERS), ([marker]) => marker.replace(/[(.)]/g, '').toLowerCase()));
  return used.has('ii') || [...used].some((letter) => used.has(String.fromCharCode(letter.charCodeAt(0) + 1)));
}
