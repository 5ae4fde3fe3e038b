import type { Command } from 'commander';
import { problem, UNPLACED } from '../../engines/common';
import { scoreWord, tileNotes } from '../../engines/scrabble';
import { examples, printJson, printLines, report } from '../terminal';
import { textArgument } from '../textArgument';
import { tilesOption, type TilesFlags } from '../tiles';

export function define(command: Command): void {
  command
    .description('print the Scrabble score of a word or a text')
    .argument('<text...>')
    .addOption(tilesOption())
    .addHelpText('after', examples('score quiz', 'score Bär --tiles de --json'))
    .action(async (parts: string[], flags: TilesFlags) => {
      const { tiles, json } = flags;
      const input = await textArgument(parts.join(' '), flags);
      const score = scoreWord(input.text, { tiles });
      const lacking = score.tiles.filter(({ points }) => points === 0);
      const notes = tileNotes(lacking, tiles, false).map((note) => problem('info', 'no-tile', UNPLACED, note));
      const hasError = report(input, score.problems ?? notes);
      if (json) printJson(score);
      else if (!hasError) printLines([String(score.total)]);
    });
}
