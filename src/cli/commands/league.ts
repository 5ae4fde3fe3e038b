import type { Command } from 'commander';
import { parse } from 'node:path';
import { exportableStandings, noTeams } from '../../app/bowling/export';
import { leagueOf, readLog, summaryOf } from '../../engines/bowling';
import { finish, isError } from '../../engines/common';
import { readInput } from '../input';
import { withOutput, writeOutput, type OutputFlags } from '../output';
import { examples, printJson, printLines, report } from '../terminal';

export function define(command: Command): void {
  withOutput(command, 'pdf, html, csv')
    .description('give a bowling league’s standings, averages and handicaps')
    .argument('<file>')
    .addHelpText('after', examples('league tuesday.bowling', 'league tuesday.bowling -o standings.pdf'))
    .action(run);
}

/** A match with a mistake sets the exit status, but the standings of the others are still given. */
async function run(path: string, flags: OutputFlags): Promise<void> {
  const input = await readInput(path);
  const log = readLog(input.text);
  const league = finish(leagueOf(log));
  const { problems } = league;
  const exportable = exportableStandings(
    { text: input.text, log, league, problems },
    input.path ? parse(input.path).name : 'League',
  );
  const isEmpty = league.teams.length + league.bowlers.length === 0 && !problems.some(isError);
  const isWriting = flags.output !== undefined;
  // The export names what stops it.
  report(
    input,
    isEmpty && !isWriting
      ? [noTeams()]
      : problems.filter(({ start }) => !isWriting || start !== exportable.blockingProblem?.start),
  );
  if (flags.output !== undefined) await writeOutput(input, exportable, flags.output, flags);

  const summary = summaryOf(league);
  if (flags.json) printJson(summary);
  else if (!isWriting)
    printLines([
      ...aligned(
        ['Team', 'Won', 'Lost', 'Pins'],
        summary.teams.map(({ name, won, lost, pins }) => [name, won, lost, pins]),
      ),
      ...(summary.teams.length > 0 ? [''] : []),
      ...aligned(
        ['Bowler', 'Games', 'Pins', 'Average', 'Handicap'],
        summary.bowlers.map(({ name, games, pins, average, handicap }) => [
          name,
          games,
          pins,
          average ?? '-',
          handicap ?? '-',
        ]),
      ),
    ]);
}

/** Names to the left and numbers to the right. */
function aligned(head: readonly string[], rows: readonly (string | number)[][]): string[] {
  const cells = [head, ...rows].map((row) => row.map(String));
  const widths = head.map((_, column) => cells.reduce((most, row) => Math.max(most, row[column].length), 0));
  const pad = (cell: string, column: number): string =>
    column === 0 ? cell.padEnd(widths[0]) : cell.padStart(widths[column]);
  return rows.length > 0 ? cells.map((row) => row.map(pad).join('  ')) : [];
}
