import type { GcgGame } from '../engines/scrabble';
import { Fonts } from './layout/fonts';
import { layOutGame } from './sheets/game/sheet';
import { writeDocument, type Exported, type PrintResources } from './writers/output';

export function exportGame(
  title: string,
  game: GcgGame,
  format: 'pdf' | 'svg',
  resources: PrintResources,
): Promise<Exported> {
  const fonts = new Fonts(resources.fonts);
  const pages = layOutGame(title, game, { ...resources, measure: fonts.measure });
  return writeDocument({ title, pageCount: pages.length, pages }, format, fonts, resources);
}
