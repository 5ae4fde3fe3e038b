import { generationOf, type PuzzleControl } from '../../engines/common';
import { makeSheet, type PuzzleList, type Sheet } from '../../engines/puzzles';
import { progressKey } from './progressKey';
import { migrateV2Seed } from './unsavedOptions';

/**
 * The puzzle that 0.2.0 made of a list without a seed, if it was played then and `sheet` is another. `played` has the
 * keys of that progress. Only a grid that was fitted to its page, or a scramble, can have changed.
 */
export async function earlierPuzzle(
  list: PuzzleList,
  sheet: Sheet,
  played: readonly string[],
  control: PuzzleControl,
): Promise<Sheet | undefined> {
  const { seed } = migrateV2Seed(list);
  const mayDiffer = sheet.kind === 'scramble' || generationOf(sheet.seed).room !== undefined;
  if (!seed || !mayDiffer || played.length === 0 || played.includes(progressKey(sheet))) return undefined;
  const { sheet: earlier } = await makeSheet(list.words, { ...list.options, seed }, control);
  return earlier && played.includes(progressKey(earlier)) ? earlier : undefined;
}
