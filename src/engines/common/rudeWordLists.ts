// A change to these lists changes the filler of every saved seed. That is why their packages have exact versions.
import { cuss } from 'cuss';
import german from 'naughty-words/de.json';
import english from 'naughty-words/en.json';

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

/** English and German words that offend, and those that only might: the harmless in most uses, and the obscure. */
export function rudeWordLists(): { rude: string[]; mild: string[] } {
  const inflect = (stems: string, endings: string[]): string[] =>
    stems.split(/\s+/).flatMap((stem) => endings.map((ending) => stem + ending));
  const rated = Object.keys(cuss);
  const rude = [
    ...english,
    ...german,
    ...inflect(MORE_ENGLISH, ENGLISH_ENDINGS),
    ...inflect(MORE_GERMAN, GERMAN_ENDINGS),
    ...rated.filter((word) => cuss[word] === 2 && word.length > 3),
  ];
  return { rude, mild: rated };
}
