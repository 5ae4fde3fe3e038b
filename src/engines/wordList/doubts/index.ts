import { isError, type Problem, type Span } from '../../common';
import type { ListStructure, Section } from '../reading/structure';
import { hasOption } from '../writeOptions';
import type { Doubt } from './doubt';
import { headerDoubt } from './header';
import { labelDoubts, subheadingDoubt } from './headings';
import { pairsDoubt } from './pairs';
import { commentTitleDoubt, titleDoubt } from './title';

export type { Doubt } from './doubt';
export { makeTitle } from './title';

const known = new WeakMap<Section, Doubt[]>();

/** The second readings of a section. Pairs come alone, since all else depends on how they are read. */
export function doubtsOf(structure: ListStructure, section: Section): Doubt[] {
  let doubts = known.get(section);
  if (!doubts) known.set(section, (doubts = findDoubts(structure, section)));
  return doubts;
}

/** Adds the doubts to the problems of the words, so that one cause gets one message. */
export function withDoubts(problems: readonly Problem[], doubts: readonly Doubt[]): Problem[] {
  const pairs = doubts.find(({ problem }) => problem.code === 'looks-like-pairs')?.problem;
  if (pairs) {
    // In a garbled file, nothing else can be judged.
    const garbled = problems.filter(({ code }) => code === 'wrong-encoding');
    if (garbled.length > 0) return garbled;
    return problems.some(isError) ? [{ ...pairs, severity: 'error' }] : [pairs, ...problems];
  }
  const errors = problems.filter(isError);
  const open = doubts.filter(({ covers }) => !errors.some((error) => isWithin(error, covers)));
  return [...open.map(({ problem }) => problem), ...problems];
}

export function isWithin({ start }: Pick<Span, 'start'>, span: Span): boolean {
  return span.start <= start && start <= span.end;
}

function findDoubts(structure: ListStructure, section: Section): Doubt[] {
  const { text } = structure;
  const pairs = pairsDoubt(text, section);
  if (pairs) return [pairs];
  const hasTitle = section.heading !== undefined || hasOption(section, 'title');
  const labels = labelDoubts(text, section);
  const header = headerDoubt(text, section);
  const isTaken = [header, labels.at(0)].some((doubt) => doubt && isWithin(section.entries[0], doubt.covers));
  const title = isTaken ? undefined : titleDoubt(structure, section, hasTitle);
  const subheading = subheadingDoubt(structure);
  const comment = hasTitle || title || subheading ? undefined : commentTitleDoubt(structure);
  return [title, header, subheading, comment, ...labels].filter((doubt) => doubt !== undefined);
}
