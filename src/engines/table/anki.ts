import { commentSpan, lineFrom, splitOptionLine, type Line, type OptionLine } from '../common';

/** What the `#` lines of a text exported from Anki say about its rows. */
export interface AnkiHeader {
  separator?: string;
  /** The columns, from 0 and in order, that hold a note's id, type, deck or tags. */
  metadataColumns: number[];
  isHtml: boolean;
  lines: Line[];
}

const SEPARATORS = new Map(
  Object.entries({ tab: 'tab', comma: ',', semicolon: ';', pipe: '|', colon: ':', space: ' ' }),
);
const METADATA_COLUMN = /^(guid|notetype|deck|tags) column$/i;
const ANKI_NAME = /^(separator|html|tags|columns|deck|notetype|\w+ column)$/i;

export function readAnkiHeader(lines: readonly (OptionLine & { line: Line })[]): AnkiHeader | undefined {
  const valueOf = (wanted: string): string | undefined =>
    lines.find(({ name }) => name.toLowerCase() === wanted)?.value.toLowerCase();
  const named = valueOf('separator');
  const separator = named && (/^[,|:]$/.test(named) ? named : SEPARATORS.get(named));
  const metadataColumns = lines
    .filter(({ name, value }) => METADATA_COLUMN.test(name) && /^[1-9]\d?$/.test(value))
    .map(({ value }) => Number(value) - 1);
  // `#separator:;` has an empty value here, since trailing empty cells are stripped from every comment.
  if (separator === undefined && metadataColumns.length === 0) return undefined;
  return {
    ...(separator && { separator }),
    metadataColumns: [...new Set(metadataColumns)].sort((a, b) => a - b),
    isHtml: valueOf('html') !== 'false',
    lines: lines.filter(({ name }) => ANKI_NAME.test(name)).map(({ line }) => line),
  };
}

/** Roles that leave out the metadata columns, with a `skip` for each of those. */
export function skippingMetadata<Role>(named: readonly (Role | 'skip')[], anki?: AnkiHeader): (Role | 'skip')[] {
  const roles = [...named];
  for (const index of anki?.metadataColumns ?? [])
    if (index <= roles.length && roles[index] !== 'skip') roles.splice(index, 0, 'skip');
  return roles;
}

/** The header in the comments that stand from `start` up to `end`. */
export function ankiHeaderIn(text: string, start: number, end: number): AnkiHeader | undefined {
  const lines: (OptionLine & { line: Line })[] = [];
  for (let line = lineFrom(text, start); line.start < end; line = lineFrom(text, line.next)) {
    const comment = commentSpan(text, line);
    const option = comment && splitOptionLine(text, comment);
    if (option) lines.push({ ...option, line });
  }
  return readAnkiHeader(lines);
}
