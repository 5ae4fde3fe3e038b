// What a table's columns hold, whatever their headers say.
import { groupBy, sum } from '../common';
import { filledCells, isMarker } from './cells';
import type { Table } from './read';

/** `codes` are ids, addresses, file names, bullets and phonetic spellings. */
type Content = 'empty' | 'numbering' | 'numbers' | 'dates' | 'emoji' | 'codes' | 'words' | 'sentences';

export interface Column {
  /** Empty without a header. */
  name: string;
  /** The text of each cell that has any. */
  values: string[];
  /** What most of them are. */
  content: Content;
  /** How many words a value has on average. */
  length: number;
  /** How many rows share a value on average, in capitals or not. */
  repeats: number;
}

const SAMPLE_SIZE = 200;
const FIGURES: readonly Content[] = ['numbering', 'numbers', 'dates', 'emoji'];
const DATE =
  /^(?:\d{1,4}[-./] ?\d\d?[-./] ?\d{2,4}|\d\d?\.?[ -]\p{L}{3,9}[ ,.-]+\d{2,4}|\p{L}{3,9}\.? \d\d?,? \d{4})(?!\d)/u;
const CODE =
  /^\S*(?:\d|\p{L}_\p{L}|:\/\/|::)\S*$|^\S+\.(?:mp3|ogg|wav|png|jpe?g|gif|svg)$|^[/[].*[/\]]$|[ˈˌː]|^(?:true|false)$/iu;

export function columnsOf({ header, rows }: Pick<Table, 'header' | 'rows'>): Column[] {
  const width = rows.reduce(
    (most, row) => Math.max(most, filledCells(row).length),
    header ? filledCells(header).length : 0,
  );
  return Array.from({ length: width }, (_, index) => {
    const values = rows.map(({ cells }) => cells.at(index)?.text ?? '').filter(Boolean);
    const step = Math.ceil(values.length / SAMPLE_SIZE);
    const sample = values.filter((_, at) => at % step === 0).map((value) => value.slice(0, 300));
    // Of two kinds that are as many, codes lose.
    const kinds = [...groupBy(sample, contentOf)].sort(
      (a, b) => b[1].length - a[1].length || Number(a[0] === 'codes') - Number(b[0] === 'codes'),
    );
    const [content = 'empty'] = kinds.at(0) ?? [];
    return {
      name: header?.cells.at(index)?.text ?? '',
      values,
      content: content === 'numbers' && countsUp(values) ? 'numbering' : content,
      length: sum(sample.map(wordCount)) / (sample.length || 1),
      repeats: values.length / (new Set(values.map((value) => value.toLowerCase())).size || 1),
    };
  });
}

/** Whether the first row is a header: by its format, or because it is unlike the rows below it. */
export function hasHeader({ rows, separator, anki }: Table): boolean {
  const first = rows.at(0);
  if (!first || first.isHeader || anki || rows.length < 2) return first?.isHeader ?? false;
  const columns = columnsOf({ rows: rows.slice(1, SAMPLE_SIZE) }).map((column, index) => ({
    ...column,
    name: first.cells.at(index)?.text.slice(0, 300) ?? '',
  }));
  const figures = columns.filter(({ content }) => FIGURES.includes(content));
  if (figures.some(({ name }) => name && FIGURES.includes(contentOf(name)))) return false;
  if (figures.some(({ name, content }) => name || content === 'numbering')) return true;
  // With a colon or a dash, a first line that stands out is a title.
  if (rows.length < 4 || ['dash', ':', 'space'].includes(separator)) return false;
  const named = columns.filter(({ name }) => !isMarker({ text: name }));
  const hasCapital = (text: string): boolean => /^\p{Lu}/u.test(text);
  return (
    (named.length > 1 && named.every(({ name, values }) => hasCapital(name) && !values.some(hasCapital))) ||
    (named.every(({ name }) => wordCount(name) <= 2) && named.some(standsOut))
  );
}

/** Whether a name is unlike each value: a word over sentences, Latin over another script, or alone over repeats. */
function standsOut({ name, values }: Column): boolean {
  return (
    values.length > 2 &&
    ((!name.includes(' ') && values.every((value) => wordCount(value) > 3)) ||
      (/^[\w ]+$/.test(name) && values.every((value) => /\p{L}/u.test(value) && !/[a-z]/i.test(value))) ||
      (!values.includes(name) && [...groupBy(values, String).values()].every(({ length }) => length > 2)))
  );
}

function contentOf(text: string): Content {
  if (/^[-+]?\d+(?:[.,]\d+)?[%.)]?$/.test(text)) return 'numbers';
  if (DATE.test(text)) return 'dates';
  if (/^\P{L}*[\p{Extended_Pictographic}\p{Regional_Indicator}]\P{L}*$/u.test(text)) return 'emoji';
  if (isMarker({ text }) || CODE.test(text)) return 'codes';
  return wordCount(text) > 3 ? 'sentences' : 'words';
}

/** Brackets do not count. Chinese and Japanese have no spaces, and about a word in three characters. */
function wordCount(text: string): number {
  return text.replace(/\([^()]*\)/g, '').match(/[\u3040-\u9fff]{1,3}|\p{L}[^\s\u3040-\u9fff]*/gu)?.length ?? 0;
}

function countsUp(values: readonly string[]): boolean {
  const steps = values.filter((value, index) => parseInt(value) === parseInt(values[index - 1]) + 1);
  return steps.length > 0 && steps.length >= (values.length - 1) * 0.8;
}
