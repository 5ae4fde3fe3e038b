import type { Log } from '../../engines/bowling';
import { phrase, problem } from '../../engines/common';
import type { GamesFormat } from '../../export/bowling';
import type { Exportable } from '../exportable';
import { UNPLACED } from '../host';
import { printResources, toExportResult } from '../printing';

/** The games of a log. `base` is where its text starts in the file that problems are reported in. */
export function exportableGames(log: Log, title: string, base = 0): Exportable {
  const found = log.unreadable.at(0)?.problem ?? (log.games.length === 0 ? log.problems.at(0) : undefined);
  const empty = problem('error', 'no-games', UNPLACED, phrase('There is no game to export yet.'));
  const obstacle = found
    ? { ...found, start: base + found.start, end: base + found.end }
    : log.games.length === 0
      ? empty
      : undefined;
  return {
    offers: [
      { format: 'pdf', label: 'PDF', description: phrase('scorecards to print') },
      { format: 'csv', label: 'CSV', description: phrase('one row a game, for a spreadsheet') },
    ],
    hasAnswerKey: false,
    obstacle,
    async render(request, host, control) {
      if (obstacle) return { problems: [obstacle] };
      const { exportGames } = await import('../../export/bowling');
      const resources = await printResources(request, host, control);
      return toExportResult(await exportGames(title, log.games, request.format as GamesFormat, resources));
    },
  };
}
