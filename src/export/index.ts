// The entry of dist/export.js, which is loaded on the first export.
import type { LoggedGame } from '../engines/bowling/log';
import { phrase, type Phrase, type Translate } from '../engines/common/phrase';
import { Fonts, type FontFiles } from './fonts';
import { toHtml, type Player, type PlayerData } from './html';
import type { Page, Paper } from './page';
import { toPdf, type Checkpoint } from './pdf';
import { toJson, toPlainText } from './plain';
import { layOutScorecards } from './scoresheet';
import { toSvg } from './svg';
import { toCsv } from './tables';
import { layOutBooklet, sheetTitle, type Booklet } from './worksheet';

export type PuzzleFormat = 'pdf' | 'html' | 'svg' | 'txt' | 'json';
export type GamesFormat = 'pdf' | 'csv';

/** What an export needs from outside. */
export interface Supplies {
  paper: Paper;
  fonts: FontFiles;
  player: Player;
  t: Translate;
  translations: PlayerData['translations'];
  checkpoint: Checkpoint;
}

/** The file's bytes, or why there are none. */
export type Exported = { bytes: Uint8Array } | { refusal: Phrase };

export async function exportBooklet(booklet: Booklet, format: PuzzleFormat, supplies: Supplies): Promise<Exported> {
  const { paper, t, translations } = supplies;
  if (format === 'txt') return encoded(toPlainText(booklet, t));
  if (format === 'json') return encoded(toJson(booklet));
  const fonts = new Fonts(supplies.fonts);
  const title = booklet.title ?? sheetTitle({ ...booklet.sheets[0], number: undefined }, t);
  const pages = layOutBooklet(booklet, { paper, t, measure: fonts.measure });
  if (format === 'svg') return encoded(toSvg(title, pages));
  if (format === 'html') return encoded(toHtml(title, pages, { ...booklet, translations }, supplies.player));
  return pdfUnlessLacking(title, pages, fonts, supplies, (letters) =>
    phrase('The PDF font has no {0}. Export as HTML instead, and print that from a browser.', letters),
  );
}

export async function exportGames(
  title: string,
  games: readonly LoggedGame[],
  format: GamesFormat,
  supplies: Supplies,
): Promise<Exported> {
  const { paper, t } = supplies;
  if (format === 'csv') return encoded(toCsv(games, t));
  const fonts = new Fonts(supplies.fonts);
  return pdfUnlessLacking(
    title,
    layOutScorecards(title, games, { paper, t, measure: fonts.measure }),
    fonts,
    supplies,
    (letters) => phrase('The PDF font has no {0}. Export as CSV instead, or spell the name another way.', letters),
  );
}

async function pdfUnlessLacking(
  title: string,
  pages: readonly Page[],
  fonts: Fonts,
  { checkpoint }: Supplies,
  refuse: (letters: string) => Phrase,
): Promise<Exported> {
  const missing = fonts.missing(pages).map((character) => `“${character}”`);
  if (missing.length > 0)
    return { refusal: refuse(missing.slice(0, 10).join(', ') + (missing.length > 10 ? ', …' : '')) };
  return { bytes: await toPdf(title, pages, fonts, checkpoint) };
}

function encoded(text: string): Exported {
  return { bytes: new TextEncoder().encode(text) };
}
