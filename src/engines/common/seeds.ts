// What a seed says beside its random numbers. A saved seed must give its puzzle for ever, so whatever changes puzzles
// comes with a new generation of seeds, and only this file tells the generations apart.
import type { Size } from './grid';
import { Random } from './random';

const SECOND_PREFIX = 'wl2~';
/** `wl3~TEXT`, with the grid's room before the text where its page limited that, or `page` where it is still to. */
const THIRD = /^wl3~(?:(page)~|([1-9]\d{0,2})x([1-9]\d{0,2})~)?(.*)$/s;

export interface Generation {
  /** A word search is spread evenly, and mirrored in a script that runs from the right. From the second on. */
  isEven: boolean;
  /** Filler has the letters of the language, and a phrase is scrambled word by word. */
  isLatest: boolean;
  /** A scramble's rows are shuffled, since every copy of a class set has the same answers. */
  mixesRows?: boolean;
  /** The most cells that the grid should have each way. */
  room?: Size;
}

/** Levels came with the second generation, so with a level any older seed is of that one. */
export function generationOf(seed: string, hasLevel = false): Generation {
  const third = THIRD.exec(seed);
  if (!third) return { isEven: hasLevel || seed.startsWith(SECOND_PREFIX), isLatest: false };
  const room = third[2] ? { width: +third[2], height: +third[3] } : undefined;
  return { isEven: true, isLatest: true, mixesRows: /-\d+$/.test(seed), room };
}

/** The third generation draws the numbers of the second, so that only what had to change in a puzzle does. */
export function randomFor(seed: string): Random {
  return new Random(THIRD.test(seed) ? secondGeneration(seed) : seed);
}

/** The seed that a puzzle reports: the one that was asked for, or else one that the words decide. */
export function seedFor(words: readonly (readonly string[])[], asked: string | undefined): string {
  return asked === undefined || isLeftToPage(asked) ? `wl3~${textOf(asked ?? hashWords(words))}` : asked;
}

/** Whether the page may still limit the grid. A seed that a puzzle has reported leaves it nothing to decide. */
export function isLeftToPage(seed: string | undefined): boolean {
  return seed === undefined || THIRD.exec(seed)?.[1] !== undefined;
}

/** A seed of the latest generation, made of any text or older seed. It stays one whatever is appended to it. */
export function newSeed(text: string, room: Size | 'page' = 'page'): string {
  return `wl3~${room === 'page' ? room : `${room.width}x${room.height}`}~${textOf(text)}`;
}

/** The seed of another copy in a class set. */
export function copySeed(seed: string, copy: number): string {
  return `${seed}-${copy}`;
}

/** What version 0.2 had in the place of this seed. */
export function secondGeneration(seed: string): string {
  return SECOND_PREFIX + textOf(seed);
}

/** A short hash (FNV-1a) that does not depend on the letters' case. */
export function hashWords(words: readonly (readonly string[])[]): string {
  const text = words
    .map((letters) => letters.join(''))
    .join()
    .toUpperCase();
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return (hash >>> 0).toString(36);
}

function textOf(seed: string): string {
  return THIRD.exec(seed)?.[4] ?? (seed.startsWith(SECOND_PREFIX) ? seed.slice(SECOND_PREFIX.length) : seed);
}
