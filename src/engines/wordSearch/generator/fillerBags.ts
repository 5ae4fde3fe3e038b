// The letters that filler is drawn from, at least one for each free cell.
import { sum, tileSet, type Random } from '../../common';
import { inCase } from '../../wordList';
import type { PuzzleSpec } from './puzzleSpec';

/** With fewer different letters than this, filler would look repetitive. */
const MIN_DISTINCT_LETTERS = 6;
/** For a script without tiles: the letters that all its common languages have. */
const ALPHABETS = [
  'абвгдежзклмнопрстуфхцчш',
  'αβγδεζηθικλμνξοπρστυφχψω',
  'אבגדהוזחטיכלמנסעפצקרשת',
  'ابتجحخدرزسشصطعغفقلمنو',
];
/** Beside the hundred tiles of a bag, the weight of a letter that only the words have. */
const OTHER_LETTER_WEIGHT = 1.5;

/** Letters that bring the whole grid close to their shares in the language. `placed` are those that it has already. */
export function naturalBag(spec: PuzzleSpec, placed: readonly number[], free: number, random: Random): number[] {
  const wordLetters = spec.words.flat();
  const weights = letterWeights(spec, new Set(wordLetters));
  const counts = new Map<number, number>();
  const add = (code: number): unknown => counts.set(code, (counts.get(code) ?? 0) + 1);
  placed.forEach(add);
  // Only where a letter is rare in the whole grid would it give its word away.
  const rare =
    spec.difficulty.decoys === 'none' ? [] : [...new Set(wordLetters)].filter((code) => counts.get(code) === 1);
  const bag = random.shuffle(rare).slice(0, free);
  bag.forEach(add);
  const perWeight = (placed.length + free) / sum([...weights.values()]);
  const missing = Array.from(weights, ([code, weight]) => ({
    code,
    count: Math.max(0, weight * perWeight - (counts.get(code) ?? 0)),
  }));
  // Each letter gets its share of what is missing, rounded up or down by one random offset for all.
  const scale = (free - bag.length) / (sum(missing.map(({ count }) => count)) || 1);
  let due = bag.length + random.fraction();
  for (const { code, count } of missing) for (due += count * scale; bag.length + 1 <= due + 1e-6;) bag.push(code);
  return bag;
}

/** A bag of tiles is a table of how often a language uses each letter. */
function letterWeights({ alphabet, options }: PuzzleSpec, own: ReadonlySet<number>): Map<number, number> {
  const written = Array.from(own, (code) => alphabet.letters[code].normalize('NFD')[0].toLowerCase());
  const isMostly = (letters: string): boolean =>
    2 * written.filter((each) => letters.includes(each)).length >= own.size;
  const weights = new Map<number, number>();
  const weigh = (letter: string, weight: number): unknown =>
    weights.set(alphabet.code(inCase(letter, options)), weight);
  if (isMostly('abcdefghijklmnopqrstuvwxyz')) {
    for (const { text, count } of tileSet(options.language).tiles) if (/^[A-Z]$/.test(text)) weigh(text, count);
  } else for (const letter of ALPHABETS.find(isMostly) ?? '') weigh(letter, OTHER_LETTER_WEIGHT);
  for (const code of own) if (!weights.has(code)) weights.set(code, OTHER_LETTER_WEIGHT);
  return weights;
}

/** The words' own letters, as seeds before the third generation have them. This must never change. */
export function legacyBag({ words, difficulty }: PuzzleSpec, free: number, random: Random): number[] {
  const wordLetters = words.flat();
  const isPlain = difficulty.decoys === 'none';
  const source = isPlain ? withoutInitials(wordLetters, words) : wordLetters;
  const bag = isPlain ? [] : rareLetters([...new Set(wordLetters)], wordLetters, free, random);
  while (bag.length < free) bag.push(random.pick(source));
  return bag;
}

/** Every letter twice where there is room, the rarest first, so that a rare letter does not give its word away. */
function rareLetters(
  letters: readonly number[],
  wordLetters: readonly number[],
  free: number,
  random: Random,
): number[] {
  const counts = letters.map(() => 0);
  for (let i = 0; i < wordLetters.length; i++) counts[wordLetters[i]]++;
  const decoys = random.shuffle([...letters]).sort((a, b) => counts[a] - counts[b]);
  return [...decoys, ...decoys].slice(0, Math.max(Math.min(letters.length, free), free >> 2));
}

/** Leaves out the letters that start a word, so that a beginner meets no false starts. */
function withoutInitials(wordLetters: number[], words: PuzzleSpec['words']): number[] {
  const initials = new Set(words.map(([first]) => first));
  const others = wordLetters.filter((code) => !initials.has(code));
  return new Set(others).size >= MIN_DISTINCT_LETTERS ? others : wordLetters;
}
