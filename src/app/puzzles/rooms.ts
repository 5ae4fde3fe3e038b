import { kindOf, takesOption, type PuzzleList, type Sheet } from '../../engines/puzzles';
import type { Room } from '../../export/booklet/rooms';
import type { Fonts } from '../../export/layout/fonts';
import { lookOf, type Look } from '../../export/layout/looks';
import { readFonts } from '../fontFiles';
import type { Host } from '../host';
import { printOptionsOf } from './printOptions';

/** Every puzzle is measured, so the fonts of a look are read once. */
const fontsByLook = new Map<Look, Fonts>();

/** The rooms in which to make a list's draft again for its page, the best first. */
export async function roomsOf(draft: Sheet, list: PuzzleList, host: Host): Promise<Room[]> {
  const { width, height, level, placement } = list.options;
  const densities = kindOf(draft).densities?.(level);
  // The textbook algorithm cannot pack a smaller grid.
  const isFixed =
    takesOption(draft, 'size') && (width !== undefined || height !== undefined || placement === 'classic');
  if (!densities || !('cells' in draft) || isFixed) return [];
  const [{ roomsFor }, { Fonts }] = await Promise.all([
    import('../../export/booklet/rooms'),
    import('../../export/layout/fonts'),
  ]);
  const look = lookOf(list.options);
  const fonts = fontsByLook.get(look) ?? new Fonts(await readFonts(host, look));
  fontsByLook.set(look, fonts);
  return roomsFor(draft, densities, printOptionsOf(list), fonts);
}
