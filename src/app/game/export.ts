import { isError, phrase, problem, UNPLACED } from '../../engines/common';
import type { GameRecord } from '../../engines/scrabble';
import type { Exportable } from '../exportable';
import { printResources, toExportResult } from '../printing';

/** `name` is the title of a record that has none. */
export function exportableRecord(record: GameRecord, name: string): Exportable {
  const empty = problem('error', 'no-game', UNPLACED, phrase('There is no game to export yet.'));
  const blockingProblem = record.problems.find(isError) ?? (record.players.length === 0 ? empty : undefined);
  return {
    offers: [
      { format: 'pdf', label: 'PDF', description: phrase('the board and the score sheet, to print') },
      { format: 'svg', label: 'SVG', description: phrase('the same as a picture') },
    ],
    hasAnswerKey: false,
    blockingProblem,
    async render(request, host, control) {
      if (blockingProblem) return { problems: [blockingProblem] };
      const { exportGame } = await import('../../export/game');
      const resources = await printResources(request, host, control);
      return toExportResult(
        await exportGame(record.title ?? name, record, request.format === 'svg' ? 'svg' : 'pdf', resources),
      );
    },
  };
}
