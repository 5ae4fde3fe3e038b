import { isError, phrase, problem, UNPLACED } from '../../engines/common';
import type { GameRecord } from '../../engines/scrabble';
import type { Exportable } from '../exportable';
import { printable } from '../printing';

/** `name` is the title of a record that has none. */
export function exportableRecord(record: GameRecord, name: string): Exportable {
  const empty = problem('error', 'no-game', UNPLACED, phrase('There is no game to export yet.'));
  const blockingProblem = record.problems.find(isError) ?? (record.players.length === 0 ? empty : undefined);
  const offers = [
    { format: 'pdf', label: 'PDF', description: phrase('the board and the score sheet, to print') },
    { format: 'svg', label: 'SVG', description: phrase('the same as a picture') },
  ];
  return printable(offers, blockingProblem, async (format, resources) =>
    (await import('../../export/game')).exportGame(
      record.title ?? name,
      record,
      format === 'svg' ? 'svg' : 'pdf',
      resources,
    ),
  );
}
