import { clip, insert, lineEnding, phrase, problem, removeLine, slice } from '../../common';
import type { ListStructure, Section } from '../reading/structure';
import { hasOption, setOptions } from '../writeOptions';
import type { Ambiguity } from './ambiguity';

/** Words beside the options of one sheet of a pack, which were most likely meant for the list on top. */
export function packAmbiguity({ text, sections }: ListStructure, section: Section): Ambiguity | undefined {
  const [top, ...headed] = sections;
  const { heading, entries, optionLines } = section;
  const [first, lastOnTop] = [entries.at(0), top.entries.at(-1)];
  if (!heading || !first || !lastOnTop || optionLines.length === 0) return undefined;
  const isOwnPuzzle = hasOption(section, 'title') || hasOption(section, 'columns');
  if (isOwnPuzzle || !headed.some((other) => other.entries.length === 0)) return undefined;

  const message = phrase('“{0}” has only the words under it, and not those of the other sheets.', clip(heading.text));
  const lines = [...new Set(entries.map(({ line }) => line))];
  return {
    problem: problem('warning', 'own-words', first, message),
    covers: heading,
    fixes: () => [
      {
        title: phrase('Add these words to every sheet'),
        edits: [
          insert(lastOnTop.line.end, lines.map((line) => lineEnding(text) + slice(text, line)).join('')),
          ...lines.map(removeLine),
        ],
      },
    ],
    dismissals: (book) => [
      { title: phrase('Keep them as a puzzle of its own'), edits: setOptions(book, section, { title: heading.text }) },
    ],
  };
}
