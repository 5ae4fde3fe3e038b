import type { Work } from '../../common';
import { inCase } from '../../wordList';
import type { Attempt, Job } from './job';
import { FREE } from './letterGrid';

/** How many letters a cell draws from the bag before it goes through the alphabet. */
const DRAWS = 6;

/** Fills the free cells with letters like the words' own, none of which completes a copy of a word or a rude one. */
export function* addFiller(job: Job, { grid, referee, random }: Attempt): Work<void> {
  const free = grid.inside.filter((cell) => grid.cells[cell] === FREE);
  const own = ([] as number[]).concat(...job.words);
  const letters = [...new Set(own)];
  // Every letter goes into the bag twice where there is room, so that a rare one is no signpost to its word.
  const decoys = random.shuffle([...letters]).sort(byRarity(own));
  const bag = [...decoys, ...decoys].slice(0, Math.max(Math.min(letters.length, free.length), free.length >> 2));
  while (bag.length < free.length) bag.push(random.pick(own));

  const lookouts = referee.lookouts();
  let cell = 0;
  const suits = (code: number): boolean => {
    grid.cells[cell] = code;
    for (const lookout of lookouts) if (!lookout.allows(cell)) return false;
    return true;
  };
  const drawFromBag = (): boolean => {
    for (let draws = 0; draws < DRAWS; draws++) {
      const code = random.take(bag);
      if (suits(code)) return true;
      bag.push(code);
    }
    return false;
  };
  for (let index = 0; index < grid.inside.length; index++) {
    cell = grid.inside[index];
    if (grid.cells[cell] !== FREE) for (const lookout of lookouts) lookout.pass(cell);
    else if (!drawFromBag() && !random.shuffle(letters).some(suits)) random.shuffle(relatives(job)).some(suits);
    if (index % 256 === 255) yield;
  }
}

function byRarity(codes: readonly number[]): (a: number, b: number) => number {
  const counts: number[] = [];
  for (const code of codes) counts[code] = (counts[code] ?? 0) + 1;
  return (a, b) => counts[a] - counts[b];
}

/** Other letters of the same script and case, for lists with so few letters that each of them would spell a word. */
function relatives({ alphabet, options }: Job): number[] {
  const first = alphabet.letters[0].normalize('NFD').codePointAt(0) ?? 0;
  const near = Array.from({ length: 51 }, (_, index) => String.fromCodePoint(first + index - 25));
  return alphabet.encode(
    near.filter((letter) => /^[\p{Lu}\p{Ll}\p{Lo}]$/u.test(letter) && inCase(letter, options) === letter),
  );
}
