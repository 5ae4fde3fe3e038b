import { normalizeText, type OptionLine, type Span } from '../../common';
import type { Delimiter } from './cells';

/** What the `#` lines of a text exported from Anki say about its rows. */
export interface AnkiHeader {
  delimiter?: Delimiter;
  /** The columns, from 0 and in order, that hold a note's id, type, deck or tags. */
  metadataColumns: number[];
  isHtml: boolean;
}

const SEPARATORS: Readonly<Record<string, Delimiter | undefined>> = {
  tab: 'tab',
  comma: 'comma',
  ',': 'comma',
  semicolon: 'semicolon',
  pipe: 'bar',
  '|': 'bar',
  colon: 'colon',
  ':': 'colon',
  space: 'space',
};
const METADATA_COLUMN = /^(guid|notetype|deck|tags) column$/i;
const MARKUP = String.raw`<\/?[a-zA-Z][^<>]{0,300}>|\[sound:[^\]]{0,300}\]`;
const ENTITIES: Readonly<Record<string, string>> = { nbsp: ' ', amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };

export function readAnkiHeader(lines: readonly OptionLine[]): AnkiHeader | undefined {
  const valueOf = (wanted: string): string | undefined =>
    lines.find(({ name }) => name.toLowerCase() === wanted)?.value.toLowerCase();
  const separator = valueOf('separator');
  const delimiter = separator && Object.hasOwn(SEPARATORS, separator) ? SEPARATORS[separator] : undefined;
  const metadataColumns = lines
    .filter(({ name, value }) => METADATA_COLUMN.test(name) && /^[1-9]\d?$/.test(value))
    .map(({ value }) => Number(value) - 1);
  // `#separator:;` has an empty value here, since trailing empty cells are stripped from every comment.
  if (!delimiter && separator !== '' && metadataColumns.length === 0) return undefined;
  return {
    delimiter,
    metadataColumns: [...new Set(metadataColumns)].sort((a, b) => a - b),
    isHtml: valueOf('html') !== 'false',
  };
}

/** A field's text, without its formatting and sounds. */
export function plainField(html: string): string {
  const text = html
    .replace(new RegExp(MARKUP, 'g'), (tag) => (/^<\/?(br|div|p|li)\b/i.test(tag) ? ' ' : ''))
    .replace(/&(?:(nbsp|amp|lt|gt|quot|apos)|#(\d{1,5}|x[\da-f]{1,4}));/g, (_, name?: string, code?: string) =>
      name ? ENTITIES[name] : String.fromCodePoint(Number(`0${code ?? ''}`)),
    );
  return normalizeText(text);
}

/** A field's span without the formatting and sounds around its text. */
export function trimField(text: string, { start, end }: Span): Span {
  const parts = text.slice(start, end).matchAll(new RegExp(`(${MARKUP}|&nbsp;|\\s)|[^]`, 'g'));
  let first: number | undefined;
  let last = 0;
  for (const { 1: markup, index } of parts) if (!markup) [first, last] = [first ?? index, index + 1];
  return { start: start + (first ?? 0), end: start + last };
}
