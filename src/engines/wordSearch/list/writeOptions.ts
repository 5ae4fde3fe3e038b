import { insert, replace, type Edit } from '../../common/edit';
import { findOption } from '../../common/optionLine';
import { lineEnding } from '../../common/text';
import { allowedDirections } from '../geometry';
import { PUZZLE_OPTIONS, writeOption } from '../options';
import type { PuzzleOptions } from '../types';
import type { Section } from './outline';

/** Edits that give a section these values: an option that it has is changed in place, and the others are added. */
export function setOptions(text: string, section: Section, values: Readonly<Record<string, string>>): Edit[] {
  const eol = lineEnding(text);
  const known = section.optionLines.filter((line) => findOption(PUZZLE_OPTIONS, line.name));
  const named = (...names: string[]): typeof known =>
    known.filter((line) => names.includes(findOption(PUZZLE_OPTIONS, line.name)?.name ?? ''));
  const edits: Edit[] = [];
  let added = '';
  for (const [name, value] of Object.entries(values)) {
    const lines = named(name);
    edits.push(...lines.map((line) => replace({ start: line.nameSpan.start, end: line.end }, `${name}: ${value}`)));
    if (lines.length === 0) added += `# ${name}: ${value}${eol}`;
  }
  const replaced = 'size' in values ? named('width', 'height') : [];
  edits.push(...replaced.map(({ line }) => replace({ start: line.start, end: line.next }, '')));
  if (!added) return edits;
  const firstEntry = section.entries.at(0)?.start ?? section.end;
  const at = known.findLast((line) => line.start < firstEntry && !replaced.includes(line))?.line.next ?? section.body;
  const lacksBreak = at === text.length && at > 1 && !/[\r\n]$/.test(text);
  return [...edits, insert(at, lacksBreak ? eol + added : added)];
}

/**
 * Edits that make a section give this very puzzle anywhere. That takes every option that a setting could otherwise
 * decide, even at its default.
 */
export function pinOptions(text: string, section: Section, options: PuzzleOptions): Edit[] {
  const full: PuzzleOptions = {
    case: 'upper',
    accents: 'keep',
    placement: 'search',
    effort: 'normal',
    ...options,
    directions: options.directions ?? [...allowedDirections({})],
  };
  const optional = (['shape', 'phrases', 'seed'] as const).filter((name) => full[name]);
  const names = ['size', 'directions', 'case', 'accents', 'placement', 'effort', ...optional];
  return setOptions(text, section, Object.fromEntries(names.map((name) => [name, writeOption(name, full)])));
}
