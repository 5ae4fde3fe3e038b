import { clip, phrase, problem, type OptionLine, type Problem } from '../common';
import type { Section } from './reading/structure';

/**
 * For each of the `puzzles`, the title of the part that starts with it. Unlike other options, a `part` line belongs to
 * what follows it: to the next words, or to the next heading.
 */
export function partsOf(
  sections: readonly Section[],
  puzzles: readonly Section[],
): { titles: (string | undefined)[]; problems: Problem[] } {
  const lines = sections.flatMap(({ optionLines }) => optionLines.filter(isPart));
  const owners = lines.map(({ start }) =>
    puzzles.findIndex(({ heading, entries }) => (entries.at(0)?.start ?? heading?.start ?? -1) > start),
  );
  const empty = lines.filter((_, index) => owners[index] < 0 || owners[index] === owners.at(index + 1));
  return {
    titles: puzzles.map((_, index) => (owners.includes(index) ? lines[owners.lastIndexOf(index)].value : undefined)),
    problems: empty.map((line) => {
      const text = phrase(
        'The part “{0}” has no puzzle. Write it above the heading of its first one.',
        clip(line.value),
      );
      return problem('info', 'empty-part', line, text);
    }),
  };
}

function isPart({ name, value }: OptionLine): boolean {
  return name.toLowerCase() === 'part' && value !== '';
}
