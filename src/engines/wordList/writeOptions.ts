import { findOption, insert, lineEnding, removeLine, replace, type Edit, type Span } from '../common';
import type { Section } from './reading/structure';
import type { SourceBook } from './types';

/** Edits that give a section these values: an option that it has is changed in place, and the others are added. */
export function setOptions(
  { text, specs }: SourceBook,
  section: Section,
  values: Readonly<Record<string, string>>,
): Edit[] {
  const eol = lineEnding(text);
  const known = section.optionLines.filter((line) => findOption(specs, line.name));
  const named = (...names: string[]): typeof known =>
    known.filter((line) => names.includes(findOption(specs, line.name)?.name ?? ''));
  const edits: Edit[] = [];
  let added = '';
  for (const [name, value] of Object.entries(values)) {
    const lines = named(name);
    edits.push(...lines.map((line) => replace({ start: line.nameSpan.start, end: line.end }, `${name}: ${value}`)));
    if (lines.length === 0) added += `# ${name}: ${value}`.trimEnd() + eol;
  }
  const replaced = named(...Object.keys(values).flatMap((name) => findOption(specs, name)?.replaces ?? []));
  edits.push(...replaced.map(({ line }) => removeLine(line)));
  if (!added) return edits;
  const firstEntry = section.entries.at(0)?.start ?? section.end;
  const at = known.findLast((line) => line.start < firstEntry && !replaced.includes(line))?.line.next ?? section.body;
  const lacksBreak = at === text.length && at > 1 && !/[\r\n]$/.test(text);
  return [...edits, insert(at, lacksBreak ? eol + added : added)];
}

/** Makes a comment of a header row. */
export function commentOut(text: string, { start }: Span): Edit {
  return insert(start + (text[start] === '\ufeff' ? 1 : 0), '# header: ');
}

/** Whether the section has a line of its own for an option, whatever its value. */
export function hasOption({ optionLines }: Section, option: string): boolean {
  return optionLines.some(({ name }) => name.toLowerCase() === option);
}
