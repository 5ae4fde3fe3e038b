import { cuss } from 'cuss';
import german from 'naughty-words/de.json';
import english from 'naughty-words/en.json';
import { stripAccents } from '../../common/text';
import { Matcher } from '../matcher';

/** What the two published lists lack: mild words, playground words, and slurs. Chosen by a language model. */
const MORE_ENGLISH = `arse bitch bollock boob booger bugger bum butt cock crap crappy cunt damn dick douche dumb dyke fag
  fanny fart fuck hell hitler homo idiot jerk kkk knob moron nazi pee perv piss poo poop prat prick pube puke retard
  screw scum shag shit slag slut stfu stupid tit turd twat wank whore willy wtf`;
const MORE_GERMAN = `after anal arsch ärsche behindert blöd bums busen depp doof drecksau dumm eichel fick fotze furz
  fürze geil hitler hode hure idiot kack kanacke kondom kot kotz mist mistkerl mongo möse muschi nazi neger nutte
  penner pimmel pipi piss popo porno puff pups sack sau scheiß schiss schlampe schwanz schwul sex spast spasti sperma
  titte trottel tunte tussi votze wichs wix zicke zigeuner`;
const ENGLISH_ENDINGS = ['', 's', 'es', 'ed', 'er', 'ing', 'y'];
const GERMAN_ENDINGS = ['', 'e', 'en', 'n', 'er', 't', 'te', 'st'];

/** No rude word is longer than this without containing a shorter one, and a bound keeps each check short. */
const MAX_LENGTH = 14;
const LETTERS = 'abcdefghijklmnopqrstuvwxyzß';

export interface RudeWords {
  /** Each word forwards, then backwards. */
  matcher: Matcher;
  /** The patterns from this one on are too harmless or obscure to warn of. Filler still avoids them. */
  firstMild: number;
}

let built: RudeWords | undefined;

export function rudeWords(): RudeWords {
  return (built ??= build());
}

/** A letter as the rude-word matcher knows it, whatever its case or accent. All other letters are 0. */
export function rudeCode(letter: string): number {
  return LETTERS.indexOf(stripAccents(letter).toLowerCase()) + 1;
}

function build(): RudeWords {
  const inflect = (stems: string, endings: string[]): string[] =>
    stems.split(/\s+/).flatMap((stem) => endings.map((ending) => stem + ending));
  const rated = Object.keys(cuss);
  const rude = spellings([
    ...english,
    ...german,
    ...inflect(MORE_ENGLISH, ENGLISH_ENDINGS),
    ...inflect(MORE_GERMAN, GERMAN_ENDINGS),
    ...rated.filter((word) => cuss[word] === 2 && word.length > 3),
  ]);
  const all = [...new Set([...rude, ...spellings(rated)])];
  const patterns = all.map((word) => Array.from(word, (letter) => LETTERS.indexOf(letter) + 1));
  return { matcher: new Matcher(patterns.flatMap((codes) => [codes, codes.toReversed()])), firstMild: 2 * rude.size };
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
