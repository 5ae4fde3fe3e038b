import type { Command } from 'commander';
import { parse } from 'node:path';
import { exportableStandings, noTeams } from '../../app/bowling/export';
import { leagueOf, readLog, summaryOf, type LeagueScore } from '../../engines/bowling';
import { finish, isError } from '../../engines/common';
import { readInput } from '../input';
import { withOutput, writeOutput, type OutputFlags } from '../output';
import { aligned, examples, printJson, printLines, report } from '../terminal';

export function define(command: Command): void {
  withOutput(command, 'pdf, html, csv')
    .description('give a bowling league’s standings, averages and handicaps')
    .argument('<file>')
    .addHelpText('after', examples('league tuesday.bowling', 'league tuesday.bowling -o standings.pdf'))
    .action(run);
}

/** A match with a mistake sets the exit status, but the standings of the others are still given. */
async function run(path: string, flags: OutputFlags): Promise<void> {
  const input = await readInput(path, flags);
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
  else if (!isWriting) printLines(standingsLines(summary));
}

function standingsLines({ teams, bowlers }: LeagueScore): string[] {
  const table = (head: string[], rows: (string | number)[][]): string[] =>
    rows.length > 0 ? aligned([head, ...rows], 1) : [];
  const teamRows = teams.map(({ name, won, lost, pins }) => [name, won, lost, pins]);
  const bowlerRows = bowlers.map(({ name, games, pins, average = '-', handicap = '-' }) => [
    name,
    games,
    pins,
    average,
    handicap,
  ]);
  return [
    ...table(['Team', 'Won', 'Lost', 'Pins'], teamRows),
    ...(teams.length > 0 ? [''] : []),
    ...table(['Bowler', 'Games', 'Pins', 'Average', 'Handicap'], bowlerRows),
  ];
}
