import type { Command } from 'commander';
import { scoreText } from '../../app/bowling/scoring';
import { reasonOf } from '../../app/errors';
import { checkRecord } from '../../app/game/check';
import { UNPLACED } from '../../app/host';
import { bundledLexicons } from '../../app/lexicons';
import { subControl } from '../../app/printing';
import { PuzzleMaker } from '../../app/puzzles/maker';
import { strayPrintOptions } from '../../app/puzzles/printOptions';
import { findMisspellings } from '../../app/spelling/misspellings';
import { readLog } from '../../engines/bowling';
import { finish, phrase, problem, type Problem } from '../../engines/common';
import { readBook } from '../../engines/puzzles';
import { readRecord } from '../../engines/scrabble';
import { allProblems } from '../../engines/wordList';
import { terminalHost } from '../host';
import { readInput } from '../input';
import { showingProgress } from '../progress';
import { examples, JSON_FLAG, printJson, report, type Input, type JsonFlag } from '../terminal';

type Checker = (text: string) => Problem[] | Promise<Problem[]>;

const lexicons = bundledLexicons(terminalHost);

/** By the file's ending. Any other file is a word list. */
const CHECKERS: Readonly<Record<string, Checker | undefined>> = {
  gcg: (text) => checkRecord(readRecord(text), lexicons),
  bowling: (text) => [...finish(scoreText(text)).problems],
  csv: checkTable,
  tsv: checkTable,
};

export function define(command: Command): void {
  command
    .description('report the problems of word lists, Scrabble games and bowling logs')
    .argument('<file...>')
    .option(...JSON_FLAG)
    .addHelpText('after', examples('check lists/*.txt', 'check league.bowling --json'))
    .action(run);
}

async function run(paths: string[], { json }: JsonFlag): Promise<void> {
  const results: { file: string; problems: Problem[] }[] = [];
  for (const path of paths) {
    const { input, problems } = await checkFile(path);
    report(input, problems);
    results.push({ file: input.name, problems });
  }
  if (json) printJson(results);
}

/** A file that cannot be read does not stop the others. */
async function checkFile(path: string): Promise<{ input: Input; problems: Problem[] }> {
  let input: Input;
  try {
    input = await readInput(path);
  } catch (error) {
    return {
      input: { name: path, text: '' },
      problems: [problem('error', 'cannot-read', UNPLACED, phrase('{0}', reasonOf(error)))],
    };
  }
  const ending = /\.(\w+)$/.exec(path.toLowerCase())?.[1] ?? '';
  return { input, problems: await (CHECKERS[ending] ?? checkList)(input.text) };
}

/** A spreadsheet is a bowling log if its columns give games. */
function checkTable(text: string): Problem[] | Promise<Problem[]> {
  const { isTable, games, problems } = readLog(text);
  return isTable && games.length > 0 ? [...problems] : checkList(text);
}

/** Only making a puzzle shows whether its words have room. */
async function checkList(text: string): Promise<Problem[]> {
  const book = readBook(text);
  const problems = [
    ...allProblems(book),
    ...strayPrintOptions(book),
    ...(await findMisspellings(book, lexicons)).map(({ problem }) => problem),
  ];
  const maker = new PuzzleMaker();
  await showingProgress('Checking', async (control) => {
    for (const [index, list] of book.lists.entries())
      problems.push(
        ...(await maker.make(list, subControl(control, index / book.lists.length, (index + 1) / book.lists.length)))
          .problems,
      );
  });
  return problems;
}
