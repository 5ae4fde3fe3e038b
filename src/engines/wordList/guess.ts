import { entryText } from './reading/entries';
import { readStructure } from './reading/structure';

/** How much of a file is looked at. A longer file than `MAX_GUESSED_LENGTH` is too big for a puzzle. */
const START_LENGTH = 2000;
export const MAX_GUESSED_LENGTH = 100_000;

/** Files of programs and projects, some of which hold nothing but single words. */
const KNOWN_FILES =
  /^(.*requirements.*|constraints.*|cmake.*|robots|humans|security|ads|llms|licen[cs]e.*|.*[-_.]licen[cs]es?|copying.*|copyright|notices?|third.?party.*|authors|contributors|maintainers|codeowners|owners|changelog|changes|readme|todo|manifest|packages|dependencies|top_level|sources|entry_points|runtime|version|.*[-_.]log|log|\..*)$/i;

/** Whether a plain-text file, by its name and its start, is plainly a word list. */
export function looksLikeList(fileName: string, text: string): boolean {
  if (text.length > MAX_GUESSED_LENGTH || /\.(?!txt$)[^.]*$/i.test(fileName)) return false;
  if (KNOWN_FILES.test(fileName.replace(/\.txt$/i, ''))) return false;
  const start = text.slice(0, START_LENGTH);
  const entries = readStructure(start).sections.flatMap((section) => section.entries);
  const words = entries.filter((entry) => {
    // Host names, file names and `key: value` lines also split into single words, but at a dot or a colon.
    const around = start.slice(
      Math.max(entry.line.content, entry.cell.start - 2),
      Math.min(entry.line.end, entry.cell.end + 2),
    );
    const word = entryText(start, entry);
    const line = start.slice(entry.line.start, entry.line.end);
    // Settings (`key = value`) and log lines with bars split into words too.
    const isCode = /=|^\s*[^\s|].*\|/.test(line) || (/\S\.\S|:./.test(around) && !/[,;]/.test(line));
    return !isCode && /^[\p{L}\p{M}\ufffd]{2,30}$/u.test(word) && !/\p{Ll}\p{Lu}/u.test(word);
  });
  // One entry in four may be invalid, since a list with a typo is the one that most needs diagnostics.
  return entries.length >= 4 && words.length >= entries.length * 0.75 && !readStructure(text).tooLarge;
}
