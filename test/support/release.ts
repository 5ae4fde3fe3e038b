import assert from 'node:assert/strict';
import { isDeepStrictEqual } from 'node:util';
import { sheetOf } from './sheets';

/** Whether a value has all that the released one had. Objects may have gained more properties. */
export function assertKeeps(now, before, path = '') {
  if (typeof before !== 'object' || before === null) assert.equal(now, before, path);
  else {
    if (Array.isArray(before)) assert.equal(now?.length, before.length, `${path}.length`);
    for (const [key, value] of Object.entries(before)) assertKeeps(now?.[key], value, `${path}.${key}`);
  }
}

/** The same for what a manifest offers, whose lists may have gained more too. */
export function assertOffers(now, before, path) {
  if (typeof before !== 'object') assert.equal(now, before, path);
  else if (Array.isArray(before))
    for (const item of before)
      assert.ok(
        [now].flat().some((each) => isDeepStrictEqual(each, item)),
        `${path}: ${item}`,
      );
  else for (const [key, value] of Object.entries(before)) assertOffers(now?.[key], value, `${path}.${key}`);
}

/** What a solver sees of each list's puzzle, in the form that the fixtures of a release have. */
export async function puzzlesOf(lists) {
  const puzzles: object[] = [];
  for (const list of lists) {
    const sheet = (await sheetOf(list)).sheet!;
    puzzles.push({
      kind: sheet.kind,
      seed: sheet.seed,
      show: sheet.show,
      marksFirstLetters: sheet.marksFirstLetters,
      words: sheet.words.map(({ label, clue, scramble }) =>
        [label, clue, scramble?.join('')].filter(Boolean).join('|'),
      ),
      ...('cells' in sheet && { rows: sheet.cells.map((row) => row.map((cell) => cell ?? '.').join('')) }),
      ...('order' in sheet && { order: sheet.order }),
    });
  }
  return puzzles;
}
