// `--set name=value`, for the commands that read a word list.
import { InvalidArgumentError, Option } from 'commander';
import { badOption, findOption, normalizeText, UNPLACED } from '../engines/common';
import { PUZZLE_OPTIONS, type PuzzleOptions } from '../engines/puzzles';

export interface SetFlag {
  set?: PuzzleOptions;
}

export function setFlag(): Option {
  return new Option('--set <name=value>', 'set an option, over the list’s own; may be repeated').argParser(addOption);
}

function addOption(pair: string, earlier: PuzzleOptions = {}): PuzzleOptions {
  const [, name = '', value = ''] = /^([^=]*)=(.*)$/s.exec(pair) ?? [];
  const spec = findOption(PUZZLE_OPTIONS, name);
  if (!spec)
    throw new InvalidArgumentError(
      `Write name=value, with one of these names: ${PUZZLE_OPTIONS.map((each) => each.name).join(', ')}.`,
    );
  const options = spec.read(normalizeText(value));
  if (!options) throw new InvalidArgumentError(badOption(spec, value, UNPLACED).message);
  return { ...earlier, ...options };
}
