import type { LoggedGame } from '../engines/bowling';
import { phrase } from '../engines/common';
import { Fonts } from './layout/fonts';
import { layOutScorecards } from './sheets/scorecards';
import { toCsv } from './writers/csv';
import { encoded, pdfUnlessLacking, type Exported, type PrintResources } from './writers/output';

export type GamesFormat = 'pdf' | 'csv';

export async function exportGames(
  title: string,
  games: readonly LoggedGame[],
  format: GamesFormat,
  resources: PrintResources,
): Promise<Exported> {
  const { paper, t } = resources;
  if (format === 'csv') return encoded(toCsv(games, t));
  const fonts = new Fonts(resources.fonts);
  return pdfUnlessLacking(
    title,
    layOutScorecards(title, games, { paper, t, measure: fonts.measure }),
    fonts,
    resources,
    (letters) => phrase('The PDF font has no {0}. Export as CSV instead, or spell the name another way.', letters),
  );
}
