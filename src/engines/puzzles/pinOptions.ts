import { formatPhrase, insert, lineEnding, writeOption, type Edit } from '../common';
import { hasOption, setOptions, type Section, type SourceBook } from '../wordList';
import { kindOf } from './kinds';
import { optionsNamed, type PuzzleOptions } from './options';

/**
 * Edits that make a section give this very puzzle anywhere. That takes every option that a setting could otherwise
 * decide, even at its default.
 */
export function pinOptions(book: SourceBook, section: Section, options: PuzzleOptions): Edit[] {
  // Written out for no reason, the directions would defeat a later change of level.
  const isLeftToLevel =
    options.level && !options.directions && ![book.sections[0], section].some((each) => hasOption(each, 'directions'));
  const specs = optionsNamed(new Set(['kind', 'level', 'show', ...kindOf(options).options, 'seed']));
  const values = specs.flatMap((spec) => {
    const value = writeOption(spec, options);
    // A switch that is off, such as `phrases`, only refuses words, and changes no puzzle.
    const isNeeded = spec.hasSetting ? value !== 'no' : Boolean(options[spec.name as keyof PuzzleOptions]);
    return isNeeded && !(spec.name === 'directions' && isLeftToLevel) ? [[spec.name, value] as const] : [];
  });
  if (section === book.sections[0] && book.sections.length > 1) {
    // Options at the top hold for every puzzle, so this one gets a heading of its own.
    const lines = [
      `## ${options.title ?? formatPhrase(kindOf(options).label)}`,
      ...values.map(([name, value]) => `# ${name}: ${value}`),
    ];
    const eol = lineEnding(book.text);
    return [insert(section.entries[0].line.start, lines.join(eol) + eol)];
  }
  return setOptions(book, section, Object.fromEntries(values));
}
