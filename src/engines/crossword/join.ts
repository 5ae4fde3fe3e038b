import type { Random, Work } from '../common';
import { Beam } from './beam';
import type { PartialCrossword } from './draft';
import { axisOf, lineOf, startOf, wordOf } from './spot';

// In crossings, as the beam counts.
const WORTH_OF_LETTER = 0.1;
const WORTH_OF_BEING_LEFT_OUT = 1.5;
/** The most that the seed adds to a word. */
const NOISE = 0.4;
/** The search starts from so many words, or a quarter of a short list, whose seeds would else all give one grid. */
const FIRST_WORDS = 8;
/** The searches that may be made for a list, times its letters. */
const PATIENCE = 3000;
const MOST_SEARCHES = 8;

export interface Joint {
  /** The word's index. */
  word: number;
  row: number;
  column: number;
  isAcross: boolean;
}

/** Joins as many words as it can into one piece, from row and column 0, and no taller than wide. */
export function* join(words: readonly (readonly number[])[], random: Random): Work<Joint[]> {
  const group = largestGroup(words);
  const worth = words.map(({ length }) => WORTH_OF_LETTER * length + NOISE * random.fraction());
  const letters = words.reduce((sum, { length }) => sum + length, 0);
  const search = (): Work<PartialCrossword> => {
    const firstWords = group
      .toSorted((a, b) => worth[b] - worth[a])
      .slice(0, Math.min(FIRST_WORDS, Math.ceil(group.length / 4)));
    return new Beam(words, worth, random.below(1 << 27)).search(firstWords);
  };
  let best = yield* search();
  // A word that was left out goes earlier the next time, while the few letters that it can cross are still open.
  for (
    let last = best, made = 1;
    best.count < group.length && made < Math.min(MOST_SEARCHES, PATIENCE / letters);
    made++
  ) {
    const joined = new Set(jointsOf(last).map(({ word }) => word));
    for (const word of group) if (!joined.has(word)) worth[word] += WORTH_OF_BEING_LEFT_OUT;
    last = yield* search();
    if (last.count > best.count) best = last;
  }
  return jointsOf(best);
}

function jointsOf(whole: PartialCrossword): Joint[] {
  const isTall = whole.bottom - whole.top > whole.right - whole.left;
  const joints: Joint[] = [];
  for (let draft: PartialCrossword | undefined = whole; draft; draft = draft.parent) {
    const { at } = draft;
    const isAcross = axisOf(at) === 0;
    const row = (isAcross ? lineOf(at) : startOf(at)) - whole.top;
    const column = (isAcross ? startOf(at) : lineOf(at)) - whole.left;
    const word = wordOf(at);
    joints.push(isTall ? { word, row: column, column: row, isAcross: !isAcross } : { word, row, column, isAcross });
  }
  return joints.sort((a, b) => a.word - b.word);
}

/** The most words that shared letters connect. No others could be in one piece with them. */
function largestGroup(words: readonly (readonly number[])[]): number[] {
  let groups: { members: number[]; letters: Set<number> }[] = [];
  words.forEach((codes, word) => {
    const met = groups.filter(({ letters }) => codes.some((code) => letters.has(code)));
    const members = [...met.flatMap((group) => group.members), word];
    const letters = new Set([...met.flatMap((group) => [...group.letters]), ...codes]);
    groups = [...groups.filter((group) => !met.includes(group)), { members, letters }];
  });
  return groups.reduce((best, next) => (next.members.length > best.members.length ? next : best)).members;
}
