import { isError, type Problem, type Span } from '../../common';
import type { ListStructure, Section } from '../reading/structure';
import { hasOption } from '../writeOptions';
import type { Ambiguity } from './ambiguity';
import { headerAmbiguity } from './header';
import { labelAmbiguities, subheadingAmbiguity } from './headings';
import { packAmbiguity } from './pack';
import { isTableProblem, tableAmbiguity } from './table';
import { commentTitleAmbiguity, titleAmbiguities } from './title';

export { isTableProblem, tableAmbiguity, tableSections } from './table';
export { makeTitle } from './title';

const known = new WeakMap<Section, Ambiguity[]>();

/** The ambiguities of a section. If it is a table, that is the only one, since all others depend on it. */
export function ambiguitiesOf(structure: ListStructure, section: Section): Ambiguity[] {
  let ambiguities = known.get(section);
  if (!ambiguities) known.set(section, (ambiguities = findAmbiguities(structure, section)));
  return ambiguities;
}

/** Adds the ambiguities to the problems of the words, so that one cause gets one message. */
export function withAmbiguities(problems: readonly Problem[], ambiguities: readonly Ambiguity[]): Problem[] {
  const table = ambiguities.map(({ problem }) => problem).find(isTableProblem);
  if (table) {
    // In a garbled file, nothing else can be judged.
    const garbled = problems.filter(({ code }) => code === 'wrong-encoding');
    if (garbled.length > 0) return garbled;
    return problems.some(isError) ? [{ ...table, severity: 'error' }] : [table];
  }
  const errors = problems.filter(isError);
  const open = ambiguities.filter(({ covers }) => !errors.some((error) => isWithin(error, covers)));
  return [...open.map(({ problem }) => problem), ...problems];
}

export function isWithin({ start }: Pick<Span, 'start'>, span: Span): boolean {
  return span.start <= start && start <= span.end;
}

function findAmbiguities(structure: ListStructure, section: Section): Ambiguity[] {
  const { text } = structure;
  const table = tableAmbiguity(text, section);
  if (table) return [table];
  const hasTitle = section.heading !== undefined || hasOption(section, 'title');
  const labels = labelAmbiguities(text, section);
  const header = headerAmbiguity(text, section);
  const isTaken = [header, labels.at(0)].some(
    (ambiguity) => ambiguity && isWithin(section.entries[0], ambiguity.covers),
  );
  const titles = isTaken ? [] : titleAmbiguities(structure, section, hasTitle);
  const subheading = subheadingAmbiguity(structure);
  const comment = hasTitle || titles.length > 0 || subheading ? undefined : commentTitleAmbiguity(structure);
  const pack = packAmbiguity(structure, section);
  return [...titles, header, subheading, comment, pack, ...labels].filter((ambiguity) => ambiguity !== undefined);
}
