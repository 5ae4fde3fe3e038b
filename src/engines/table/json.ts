// JSON as rows. Each key is a column, and a list of strings or numbers inside a record is one cell.
import { parseTree, type Node, type ParseError } from 'jsonc-parser';
import { clip, phrase, problem, visibleText, type Problem, type Span } from '../common';
import type { Cell, Row } from './cells';

/** Cells by their column: a key, an index in an array, or the depth of a key that is itself content. */
type Fields = Map<string | number, Cell>;

const MAX_DEPTH = 20;
const MAX_COLUMNS = 500;

export function startsJson(text: string, start: number): boolean {
  return /^\s*(?:\/\/.*[\r\n]\s*)*(?:\[\s*(?:"|[[{]\s*"|\[\s*\d[^\]]*\]\s*,)|\{\s*")/.test(
    text.slice(start, start + 500),
  );
}

/** The rows, under a header if there are keys. */
export function readJson(text: string, span: Span): { rows: Row[]; problems: Problem[] } {
  const [root, errorAt] = parse(text, span);
  if (!root || errorAt !== undefined) {
    const start = Math.min(errorAt ?? span.start, span.end - 1);
    const message = phrase(
      'This is not valid JSON from “{0}” on.',
      clip(visibleText(text.slice(start, start + 40)), 20),
    );
    return { rows: [], problems: [problem('error', 'bad-json', { start, end: start + 1 }, message)] };
  }
  const records = recordsIn(root, new Map(), 0);
  const keys = [...new Set(records.flatMap(({ fields }) => [...fields.keys()]))].slice(0, MAX_COLUMNS);
  const rowOf = ({ start, end }: Span, cellAt: (key: string | number) => Cell | undefined): Row => {
    const empty = { start, end: start, text: '', isQuoted: false };
    return { start, end, next: end, cells: keys.map((key) => cellAt(key) ?? empty) };
  };
  const rows = records.map(({ node, fields }) => rowOf(spanOf(node), (key) => fields.get(key)));
  if (keys.every((key) => typeof key === 'number')) return { rows, problems: [] };
  const top = { start: root.offset, end: root.offset + 1 };
  const header = rowOf(top, (key) => (typeof key === 'string' ? { ...top, text: key, isQuoted: false } : undefined));
  return { rows: [{ ...header, isHeader: true }, ...rows], problems: [] };
}

function parse(text: string, { start, end }: Span): [root?: Node, errorAt?: number] {
  const errors: ParseError[] = [];
  try {
    // Blanks in the place of what stands above keep every offset.
    const json = text
      .slice(start, end)
      .replace(/^\ufeff/, ' ')
      .padStart(end)
      .replace(/```\s*$/, '');
    return [parseTree(json, errors, { allowTrailingComma: true }), errors.at(0)?.offset];
  } catch (error) {
    // The parser recurses, and so cannot take thousands of nested brackets.
    if (error instanceof RangeError) return [];
    throw error;
  }
}

/** `outer` is what the records around this node say about each of its rows. */
function recordsIn(node: Node, outer: Fields, depth: number): { node: Node; fields: Fields }[] {
  if (depth > MAX_DEPTH) return [];
  if (node.type === 'array') return childrenOf(node).flatMap((item) => recordsOfItem(item, outer, depth + 1));
  if (node.type !== 'object') return [{ node, fields: new Map(outer).set(0, cellOf(node)) }];
  // Beside a list stand settings, such as a title. Among many keys and only short lists, each key is a word.
  const all = propertiesOf(node);
  const nested = all.filter(([, value]) => value.children);
  const lists = nested.filter(([, value]) => value.type === 'array');
  const plain = all.length - nested.length;
  const isMap =
    all.length > 8 && plain > nested.length && nested.every(([, value]) => childrenOf(value).length < plain);
  const content = isMap ? all : ([lists, nested].find(({ length }) => length * 2 > nested.length) ?? all);
  return content.flatMap(([key, value]) => {
    const fields = content.length > 1 ? new Map(outer).set(-1 - depth, cellOf(key)) : outer;
    if (isMap && isFlat(value)) return { node: value, fields: fields.set(0, cellOf(value)) };
    const isRecord = value.type === 'object' && content.length > 1;
    return isRecord ? recordsOfItem(value, fields, depth + 1) : recordsIn(value, fields, depth + 1);
  });
}

function recordsOfItem(node: Node, outer: Fields, depth: number): { node: Node; fields: Fields }[] {
  if (!node.children || (node.type === 'array' && !node.children.some(isFlat))) return recordsIn(node, outer, depth);
  const fields = new Map(outer);
  const lists: Node[] = [];
  const add = (key: string | number, value: Node, level: number): void => {
    if (isFlat(value)) fields.set(fields.has(key) ? `${key} ${depth}` : key, cellOf(value));
    else if (value.type === 'array') lists.push(value);
    else if (level < MAX_DEPTH)
      for (const [inner, each] of propertiesOf(value)) add(`${key} ${String(inner.value)}`, each, level + 1);
  };
  if (node.type === 'array') node.children.forEach((value, index) => add(index, value, depth));
  else for (const [key, value] of propertiesOf(node)) add(String(key.value), value, depth);
  return lists.length > 0 ? lists.flatMap((list) => recordsIn(list, fields, depth + 1)) : [{ node, fields }];
}

function childrenOf({ children = [] }: Node): Node[] {
  return children;
}

function propertiesOf(node: Node): Node[][] {
  return childrenOf(node).map(childrenOf);
}

/** Whether it is a string or a number, or arrays of those. */
function isFlat(node: Node): boolean {
  return node.type !== 'object' && childrenOf(node).every(isFlat);
}

function cellOf(node: Node): Cell {
  const textOf = (each: Node): string =>
    each.children?.map(textOf).filter(Boolean).join(', ') ?? String(each.value ?? '');
  return { ...spanOf(node), text: visibleText(textOf(node)), isQuoted: node.type === 'string' };
}

function spanOf({ offset, length }: Node): Span {
  return { start: offset, end: offset + length };
}
