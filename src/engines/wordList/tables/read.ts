// Reads a table that is to become a list.
import { slice, type Span } from '../../common';
import {
  columnsOf,
  filledCells,
  followsSpace,
  hasHeader,
  hasMarkup,
  isMarker,
  joinCells,
  JSON_SEPARATOR,
  plainText,
  readTable,
  skippingMetadata,
  withHeader,
  type Column,
  type Row,
  type Table,
  type TableChoices,
} from '../../table';
import { hasTwoCells, isClueLine } from '../reading/table';
import { columnNamed, isHeader } from './names';
import { proposeRoles, type ListRole } from './roles';

export interface ListTable extends Table {
  columns: Column[];
  roles: ListRole[];
}

/** `isInList` says that the table stands in a word list, whose comments, clues and plain lines are none of its rows. */
export function readListTable(
  text: string,
  spans: readonly Span[],
  choices: TableChoices<ListRole>,
  { isInList, maxRows }: { isInList: boolean; maxRows?: number },
): ListTable {
  let table = readTable(text, spans, {
    separator: choices.separator,
    maxRows,
    hasComments: isInList,
    isRow: isInList ? (row, separator) => hasTwoCells(row) && !hasClue(text, row, separator) : undefined,
  });
  if (isInList) table = withoutListLines(text, table);
  joinPunctuation(text, table);
  for (const row of table.rows) for (const cell of row.cells) cell.text = withoutMarkup(cell.text, table);
  const index = choices.hasHeader === false ? undefined : (headerIndex(table) ?? (choices.hasHeader ? 0 : undefined));
  if (index !== undefined) table = withHeader(table, index);
  const columns = columnsOf(table);
  const { roles = proposeRoles(columns, table) } = choices;
  return { ...table, columns, roles: fitRoles(roles, { columns, anki: table.anki }) };
}

/** A role for each column. Roles that are too few are filled up with `skip`. */
export function fitRoles(
  chosen: readonly ListRole[],
  { columns, anki }: Pick<ListTable, 'columns' | 'anki'>,
): ListRole[] {
  const roles = chosen.length < columns.length ? skippingMetadata(chosen, anki) : chosen;
  return columns.map((_, column) => roles.at(column) ?? 'skip');
}

/** Also where the line has two forms, as `un vendeur, une vendeuse = shop assistant` does. */
function hasClue(text: string, row: Row, separator: string): boolean {
  if (isClueLine(row, separator) || separator.includes('=')) return true;
  const separatesWords = (separator === ',' || separator === ';') && row.cells.length > 1;
  return separatesWords && followsSpace(text, row.cells[1], separator) && slice(text, row).includes('=');
}

function withoutListLines(text: string, table: Table): Table {
  const { rows, separator, anki } = table;
  if (anki ?? [JSON_SEPARATOR, 'line'].includes(separator)) return table;
  // A line of the list's own words, as in `apple, pear`, above a table that a program wrote.
  const isSpaced = ({ cells }: Row): boolean => cells.length > 1 && followsSpace(text, cells[1], separator);
  const apart = rows.findIndex((row) => !isSpaced(row));
  const isApart =
    apart > 0 &&
    !rows.slice(apart).some(isSpaced) &&
    /^\s*[\r\n]/.test(text.slice(rows[apart - 1].next, rows[apart].start)) &&
    !rows[apart - 1].cells.some((cell) => columnNamed(cell.text));
  const start = isApart ? rows[apart].start : 0;
  const isRow = (row: Row): boolean => row.start >= start && row.cells.length > 1 && !hasClue(text, row, separator);
  return { ...table, rows: rows.filter(isRow), others: table.others.concat(rows.filter((row) => !isRow(row))) };
}

/** In a row with more cells than is usual, a mark with a space after it is punctuation: `cat,a small, furry pet`. */
function joinPunctuation(text: string, { rows, separator }: Table): void {
  if (separator === JSON_SEPARATOR) return;
  const isSpaced = (row: Row, index: number): boolean =>
    followsSpace(text, row.cells[index], separator) && !row.cells[index - 1].isQuoted;
  const widths = rows.map((row) => {
    const cells = filledCells(row);
    const isTight = cells.length > 1 && !followsSpace(text, cells[1], separator);
    return isTight ? row.cells.filter((_, index) => index === 0 || !isSpaced(row, index)).length : cells.length;
  });
  const usual = Math.max(2, widths.sort((a, b) => a - b).at(widths.length / 4) ?? 0);
  for (const row of rows) {
    for (let index = filledCells(row).length - 1; index > 1 && row.cells.length > usual; index--)
      if (isSpaced(row, index)) row.cells.splice(index - 1, 2, joinCells(text, row.cells[index - 1], row.cells[index]));
  }
}

/** Without HTML, and without Markdown's links and emphasis. */
function withoutMarkup(text: string, { anki, separator }: Table): string {
  const plain = (anki?.isHtml ?? hasMarkup(text)) ? plainText(text) : text;
  if (separator === JSON_SEPARATOR || !/[*`\]]/.test(plain)) return plain;
  return plain.replace(/!?\[([^[\]]{0,200})\]\([^()\s]{0,500}\)/g, '$1').replace(/(\*\*|`)(.{1,200}?)\1/g, '$2');
}

/** A title may stand above the header, with the separator in it or with empty cells after it. It has no small initial. */
function headerIndex(table: Table): number | undefined {
  const { rows } = table;
  const marked = rows.findIndex(({ isHeader }) => isHeader);
  if (marked >= 0) return marked;
  const names = (row: Row): string[] => row.cells.flatMap((cell) => (isMarker(cell) ? [] : cell.text));
  const first = Math.max(0, rows.slice(0, 10).findIndex(hasTwoCells));
  if (rows.length === 1 && names(rows[0]).every(columnNamed) && isHeader(names(rows[0]), [])) return 0;
  const named = [first, first + 1].find((at) => at + 1 < rows.length && isHeader(names(rows[at]), names(rows[at + 1])));
  const isBelowTitle =
    named === first + 1 &&
    names(rows[first]).length <= names(rows[named]).length &&
    !/^\p{Ll}/u.test(names(rows[first])[0]);
  if (!table.anki && (named === first || isBelowTitle)) return named;
  return hasHeader({ ...table, rows: rows.slice(first) }) ? first : undefined;
}
