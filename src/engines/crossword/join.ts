import { advance, sum, type Position, type Random, type Size, type Work } from '../common';
import { Beam } from './beam';
import { largestGap, MAX_NEAT_GAP } from './gaps';
import type { PartialCrossword } from './openings';
import { axisOf, lineOf, startOf, wordOf } from './packedPlace';

// The unit of these is one crossing, as in the beam's scores.
const WORTH_OF_LETTER = 0.1;
const LEFT_OUT_BONUS = 1.5;
/** The most random noise that is added to a word's worth. */
const NOISE = 0.4;
/** How many first words are tried. A short list tries only a quarter of its words, or all seeds would give one grid. */
const FIRST_WORDS = 8;
/** Divided by the number of letters in the list, this limits the number of searches. */
const SEARCH_BUDGET = 3000;
const MAX_SEARCHES = 8;
/** How many crosswords are made in a room, to find one that encloses no large gap. */
const MAX_NEAT_SEARCHES = 6;

export interface PlacedWord extends Position {
  /** The word's index. */
  word: number;
  direction: 'E' | 'S';
}

/**
 * Joins as many words as it can into one piece, from row and column 0. It keeps within `room`, unless that would cost a
 * word, and is otherwise no taller than wide.
 */
export function* join(words: readonly (readonly number[])[], random: Random, room?: Size): Work<PlacedWord[]> {
  const group = largestGroup(words);
  let within = room && (yield* bestOfSearches(words, group, random, room));
  const gapOf = (whole: PartialCrossword): number => largestGap(squaresOf(whole, words));
  for (
    let made = 1;
    within?.count === group.length && gapOf(within) > MAX_NEAT_GAP && made < MAX_NEAT_SEARCHES;
    made++
  ) {
    const next: PartialCrossword = yield* bestOfSearches(words, group, random, room);
    if (next.count === group.length && gapOf(next) < gapOf(within)) within = next;
  }
  if (within?.count === group.length) return placedWordsOf(within);
  const free = yield* bestOfSearches(words, group, random);
  if (within && within.count >= free.count) return placedWordsOf(within);
  return placedWordsOf(free, free.bottom - free.top > free.right - free.left);
}

function* bestOfSearches(
  words: readonly (readonly number[])[],
  group: readonly number[],
  random: Random,
  room?: Size,
): Work<PartialCrossword> {
  const worth = words.map(({ length }) => WORTH_OF_LETTER * length + NOISE * random.fraction());
  const letters = sum(words.map(({ length }) => length));
  const search = (): Work<PartialCrossword> => {
    const firstWords = group
      .toSorted((a, b) => worth[b] - worth[a])
      .slice(0, Math.min(FIRST_WORDS, Math.ceil(group.length / 4)));
    return new Beam(words, worth, random.below(1 << 27), room).search(firstWords);
  };
  let best = yield* search();
  // A word that was left out goes earlier the next time, while the few letters that it can cross are still open.
  for (
    let last = best, made = 1;
    best.count < group.length && made < Math.min(MAX_SEARCHES, SEARCH_BUDGET / letters);
    made++
  ) {
    const joined = new Set(placedWordsOf(last).map(({ word }) => word));
    for (const word of group) if (!joined.has(word)) worth[word] += LEFT_OUT_BONUS;
    last = yield* search();
    if (last.count > best.count) best = last;
  }
  return best;
}

function placedWordsOf(whole: PartialCrossword, isTurned = false): PlacedWord[] {
  const placed: PlacedWord[] = [];
  for (let partial: PartialCrossword | undefined = whole; partial; partial = partial.parent) {
    const { at } = partial;
    const isAcross = axisOf(at) === 0;
    const row = (isAcross ? lineOf(at) : startOf(at)) - whole.top;
    const column = (isAcross ? startOf(at) : lineOf(at)) - whole.left;
    const start = isTurned ? { row: column, column: row } : { row, column };
    placed.push({ word: wordOf(at), ...start, direction: isAcross === isTurned ? 'S' : 'E' });
  }
  return placed.sort((a, b) => a.word - b.word);
}

function squaresOf(whole: PartialCrossword, words: readonly (readonly number[])[]): boolean[][] {
  const squares = Array.from({ length: whole.bottom - whole.top + 1 }, () =>
    Array<boolean>(whole.right - whole.left + 1).fill(false),
  );
  for (const { word, direction, ...start } of placedWordsOf(whole))
    for (const { row, column } of words[word].map((_, i) => advance(start, direction, i))) squares[row][column] = true;
  return squares;
}

/** The largest group of words that are connected by shared letters. No other word could be joined to them. */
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
