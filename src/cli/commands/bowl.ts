import type { Command } from 'commander';
import { existsSync } from 'node:fs';
import { parse } from 'node:path';
import { exportableGames } from '../../app/bowling/export';
import { readLog, scoreOf, toGame } from '../../engines/bowling';
import { readInput } from '../input';
import { withOutput, writeOutput, type OutputFlags } from '../output';
import { examples, printJson, printLines, report } from '../terminal';
import { textArgument } from '../textArgument';

export function define(command: Command): void {
  withOutput(command, 'pdf, html, csv')
    .description('score a bowling game, or every game of a log or a CSV file')
    .argument('<game-or-file...>')
    .addHelpText(
      'after',
      examples(
        'bowl "X 7/ 81"',
        'bowl "[10, 7, 3, 8, 1]" --json',
        'bowl log.bowling -o log.pdf',
        'bowl tracker.csv',
        'bowl -- "-5 9/ X"',
      ),
    )
    .action(run);
}

async function run(parts: string[], flags: OutputFlags): Promise<void> {
  const argument = parts.join(' ');
  const isFile =
    argument === '-' || /\.[a-z]{3,}$/i.test(argument) || (/[\p{L}\d]/u.test(argument) && existsSync(argument));
  const input = await (isFile ? readInput(argument, flags) : textArgument(argument, flags));
  const log = readLog(input.text);
  const exportable = exportableGames(log, input.path ? parse(input.path).name : 'Bowling');
  const hasError = report(
    input,
    log.games.length + log.problems.length === 0 && exportable.blockingProblem
      ? [exportable.blockingProblem]
      : log.problems,
  );
  if (flags.output !== undefined && !hasError) await writeOutput(input, exportable, flags.output, flags);

  if (flags.json && !isFile && log.games.length === 1) {
    printJson(scoreOf(log.games[0]));
  } else if (flags.json) {
    const games = log.games.map((game) => ({ ...toGame(game), ...scoreOf(game) }));
    printJson({ games, problems: log.problems });
  } else if (flags.output === undefined) {
    printLines(
      log.games.flatMap(({ date, player, outcome: { score } }) =>
        score.total === undefined ? [] : [date, player, score.total].filter((cell) => cell !== undefined).join('\t'),
      ),
    );
  }
}
