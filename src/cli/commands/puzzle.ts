import { InvalidArgumentError, type Command } from 'commander';
import { MAX_COPIES } from '../../app/exportable';
import { readingProblems } from '../../app/puzzles/check';
import { exportablePuzzles } from '../../app/puzzles/export';
import { makeClassSet, makeSheets } from '../../app/puzzles/exportSheets';
import { publicPuzzle, PuzzleMaker } from '../../app/puzzles/maker';
import { isError, readNumber, type PuzzleControl } from '../../engines/common';
import { readBook, type PuzzleBook, type PuzzleList, type SheetResult } from '../../engines/puzzles';
import { terminalHost } from '../host';
import { readInput } from '../input';
import { render, withOutput, writeOutput, type OutputFlags } from '../output';
import { showingProgress } from '../progress';
import { setFlag, type SetFlag } from '../setFlag';
import { UsageError } from '../status';
import { examples, printJson, printLines, report, type Input } from '../terminal';

type PuzzleFlags = OutputFlags & SetFlag;

export function define(command: Command): void {
  withOutput(command, 'pdf, docx, html, svg, txt, ipuz, json')
    .description('make the puzzles of a word list, and print them as text or write a file')
    .argument('<list>')
    .option('--copies <n>', 'make a class set of so many different puzzles', readCopies)
    .option('--no-key', 'leave out the answer key')
    .option('--grid-only', 'write only the grid into an .svg file')
    .addOption(setFlag())
    .addHelpText(
      'after',
      examples(
        'puzzle zoo.txt -o zoo.pdf',
        'puzzle zoo.txt --set size=12 --set directions=all',
        'puzzle zoo.txt --copies 25 --no-key -o class.pdf',
      ),
    )
    .action(run);
}

async function run(path: string, flags: PuzzleFlags): Promise<void> {
  if (flags.gridOnly && !/\.svg$/i.test(flags.output ?? ''))
    throw new UsageError('--grid-only needs “-o” with an .svg file.');
  const input = await readInput(path, flags);
  const book = readBook(input.text, {}, () => flags.set ?? {});
  const problems = readingProblems(book);
  if (problems.some(isError)) {
    report(input, problems);
    if (flags.json) printJson({ problems });
    return;
  }
  const exportable = exportablePuzzles(book);
  if (flags.output !== undefined && !(await writeOutput(input, exportable, flags.output, flags))) return;
  if (flags.json) {
    await printResult(input, book, flags);
  } else if (flags.output === undefined) {
    const bytes = await render(input, exportable, 'txt', flags);
    if (bytes) printLines(new TextDecoder().decode(bytes).trimEnd().split('\n'));
  }
}

/** For one puzzle, that is the result of the function that makes it. Several go into `puzzles`. */
async function printResult(input: Input, book: PuzzleBook, { copies = 1, output }: PuzzleFlags): Promise<void> {
  const maker = new PuzzleMaker();
  const make = (list: PuzzleList, control: PuzzleControl): Promise<SheetResult> =>
    maker.make(list, terminalHost, control);
  const made = await showingProgress('Working', (control) =>
    copies > 1 ? makeClassSet(book.lists[0], copies, make, control) : makeSheets(book.lists, make, control),
  );
  const problems = [...readingProblems(book), ...made.problems];
  if (output === undefined) report(input, problems);
  const puzzles = made.sheets?.map(publicPuzzle);
  printJson(puzzles?.length === 1 ? { puzzle: puzzles[0], problems } : { puzzles, problems });
}

function readCopies(value: string): number {
  const copies = readNumber(value, 1, MAX_COPIES);
  if (!copies) throw new InvalidArgumentError(`It is a number from 1 to ${MAX_COPIES}.`);
  return copies;
}
