import type { Command } from 'commander';
import { duel } from '../../engines/scrabble';
import { UsageError } from '../status';
import { examples, printJson, printLines, report } from '../terminal';
import { textArgument } from '../textArgument';
import { tilesOption, type TilesFlags } from '../tiles';

export function define(command: Command): void {
  command
    .description('say which of two words scores more')
    .argument('<first>')
    .argument('<second>')
    .addOption(tilesOption())
    .addHelpText('after', examples('duel COMPUTER science', 'duel "Question?" "Question!" --json'))
    .action(async (first: string, second: string, flags: TilesFlags) => {
      const { tiles, json } = flags;
      if (first === '-' && second === '-') throw new UsageError('only one of the two can be standard input');
      const inputs = await Promise.all([first, second].map((text) => textArgument(text, flags)));
      const result = duel(inputs[0].text, inputs[1].text, { tiles });
      const hasError = report(inputs[Number(second === '-')], result.problems ?? []);
      if (json) printJson(result);
      else if (!hasError) printLines([result.verdict]);
    });
}
