import { rudeWordLists, stripAccents } from '../../common';
import { Matcher } from '../matcher';

/** No rude word is longer than this without containing a shorter one, and a bound keeps each check short. */
const MAX_LENGTH = 14;
const LETTERS = 'abcdefghijklmnopqrstuvwxyzß';

interface RudeWords {
  /** Each word forwards, then backwards. */
  matcher: Matcher;
  /** The patterns from this one on are too harmless or obscure to warn of. Filler still avoids them. */
  firstMild: number;
}

let built: RudeWords | undefined;

export function rudeWords(): RudeWords {
  if (built) return built;
  const lists = rudeWordLists();
  const rude = spellings(lists.rude);
  const all = [...new Set([...rude, ...spellings(lists.mild)])];
  const patterns = all.map((word) => Array.from(word, (letter) => LETTERS.indexOf(letter) + 1));
  const matcher = new Matcher(patterns.flatMap((codes) => [codes, codes.slice().reverse()]));
  return (built = { matcher, firstMild: 2 * rude.size });
}

/** A letter's code in the rude-word matcher, whatever its case or accent. Letters outside `LETTERS` are 0. */
export function rudeCode(letter: string): number {
  return LETTERS.indexOf(letter.toLowerCase()) + 1 || LETTERS.indexOf(stripAccents(letter).toLowerCase()) + 1;
}

function spellings(words: readonly string[]): Set<string> {
  const forms = words.flatMap((entry) => {
    const word = entry.toLowerCase().replaceAll(' ', '');
    if (!/[äöüß]/.test(word)) return word;
    const expanded = word.replace(/[äöü]/g, (umlaut) => `${stripAccents(umlaut)}e`);
    return [stripAccents(word), expanded].flatMap((form) => [form, form.replaceAll('ß', 'ss')]);
  });
  return new Set(forms.filter((form) => /^[a-zß]{3,}$/.test(form) && form.length <= MAX_LENGTH));
}
