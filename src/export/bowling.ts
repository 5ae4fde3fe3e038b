import type { League, Log } from '../engines/bowling';
import type { Block } from './layout/block';
import { Fonts } from './layout/fonts';
import { drawPages, looseSheets, PLAIN_FOOTER, type PageSetup } from './layout/paper';
import { layOutLog } from './sheets/bowling/season';
import { layOutStandings } from './sheets/bowling/standings';
import { gameRows, standingsRows } from './sheets/bowling/tables';
import { csvLines, type CsvRow } from './writers/csv';
import { encoded, writeDocument, type Exported, type PrintResources } from './writers/output';

export type BowlingFormat = 'pdf' | 'html' | 'csv';

const ROWS_PER_CHECKPOINT = 500;

export function exportGames(
  title: string,
  log: Log,
  format: BowlingFormat,
  resources: PrintResources,
): Promise<Exported> {
  if (format === 'csv') return writeCsv(gameRows(log.games, resources.t), log.games.length, resources);
  return writeSheets(title, (setup) => layOutLog(title, log, setup, resources.player.language), format, resources);
}

export function exportStandings(
  title: string,
  league: League,
  format: BowlingFormat,
  resources: PrintResources,
): Promise<Exported> {
  if (format === 'csv') return writeCsv(standingsRows(league, resources.t), league.bowlers.length, resources);
  return writeSheets(title, (setup) => layOutStandings(title, league, setup), format, resources);
}

function writeSheets(
  title: string,
  layOut: (setup: PageSetup) => Block[],
  format: 'pdf' | 'html',
  resources: PrintResources,
): Promise<Exported> {
  const { paper, t, player } = resources;
  const fonts = new Fonts(resources.fonts);
  const contents = layOut({ paper, t, measure: fonts.measure });
  const pages = drawPages(contents, looseSheets(paper, contents.length > 1 ? PLAIN_FOOTER : undefined), fonts.measure);
  const document = { title, language: player.language, pageCount: contents.length, pages };
  return writeDocument(document, format, fonts, resources, { instead: 'CSV' });
}

/** `count` only measures progress. */
async function writeCsv(
  rows: Iterable<CsvRow>,
  count: number,
  { player, checkpoint }: PrintResources,
): Promise<Exported> {
  const lines: string[] = [];
  for (const line of csvLines(rows, player.language))
    if (lines.push(line) % ROWS_PER_CHECKPOINT === 0) await checkpoint(Math.min(1, lines.length / count));
  return encoded(lines.join(''));
}
