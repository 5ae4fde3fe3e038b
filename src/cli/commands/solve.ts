import type { Command } from 'commander';
import { checkGrid } from '../../app/solving/checkGrid';
import { readGrid } from '../../app/solving/readGrid';
import { phrase, problem, UNPLACED } from '../../engines/common';
import { readBook } from '../../engines/puzzles';
import { readInput } from '../input';
import { setFlag, type SetFlag } from '../setFlag';
import { UsageError } from '../status';
import { examples, printJson, printLines, report, type CommonFlags } from '../terminal';

export function define(command: Command): void {
  command
    .description('find a list’s words in any grid, and name those that are missing, repeated or misdirected')
    .argument(
      '<grid>',
      'a row a line, with or without spaces or tabs between the letters; text above and below is passed over',
    )
    .argument('<list>')
    .addOption(setFlag())
    .addHelpText(
      'after',
      `\nEach line gives a word’s row and column, from 1, and its direction. Any direction\npasses unless the list names some, as in “# directions: easy”.\n${examples('solve grid.txt zoo.txt', 'solve grid.txt zoo.txt --set directions=easy', 'solve - zoo.txt --json < grid.txt')}`,
    )
    .action(run);
}

async function run(gridPath: string, listPath: string, flags: CommonFlags & SetFlag): Promise<void> {
  if (gridPath === '-' && listPath === '-') throw new UsageError('only one of the two can be standard input');
  const [gridInput, listInput] = [await readInput(gridPath, flags), await readInput(listPath, flags)];
  // The grid is given, so the size and shape that the list asks for do not bound its words.
  const { lists } = readBook(listInput.text, {}, () => ({
    ...flags.set,
    width: undefined,
    height: undefined,
    shape: undefined,
  }));
  const { words, options } = lists[0];
  const grid = readGrid(gridInput.text, [options.title ?? '', ...words.map(({ text }) => text)]);
  const listProblems = lists[0].problems.filter(({ code }) => code !== 'inside-another-word');
  if (lists.length > 1)
    listProblems.push(
      problem('warning', 'first-puzzle', UNPLACED, phrase('This is a book, and only its first puzzle is looked for.')),
    );
  if ([report(gridInput, grid.problems), report(listInput, listProblems)].includes(true)) return;

  const { solution, problems } = checkGrid(grid.cells, lists[0]);
  report(listInput, problems);
  if (flags.json) printJson(solution);
  else
    printLines(
      solution.flatMap(({ word, found }) =>
        found.map(({ row, column, direction }) => [word, row + 1, column + 1, direction].join('\t')),
      ),
    );
}
