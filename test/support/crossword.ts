// Reads a crossword as a person would. It shares no code with the generator.
import { capitals, pathOf } from './solver';

/** Every run of two or more letters, as `row,column,direction,letters`. */
function runs(cells: (string | null)[][]) {
  const columns = cells[0].map((_, column) => cells.map((row) => row[column]));
  const along = (lines: (string | null)[][], name: (line: number, place: number) => string) =>
    lines.flatMap((line, index) =>
      line.flatMap((letter, place) => {
        if (!letter || line[place - 1] || !line[place + 1]) return [];
        const rest = [...line.slice(place), null];
        return `${name(index, place)},${rest.slice(0, rest.indexOf(null)).join('')}`;
      }),
    );
  return [
    ...along(cells, (row, column) => `${row},${column},E`),
    ...along(columns, (column, row) => `${row},${column},S`),
  ];
}

function piece(cells: (string | null)[][], row: number, column: number) {
  const reached = new Set([`${row},${column}`]);
  for (const square of reached) {
    const [r, c] = square.split(',').map(Number);
    for (const [nr, nc] of [
      [r - 1, c],
      [r + 1, c],
      [r, c - 1],
      [r, c + 1],
    ])
      if (nr >= 0 && cells.at(nr)?.[nc]) reached.add(`${nr},${nc}`);
  }
  return reached;
}

/** All that is wrong with a crossword, in words. */
export function crosswordFaults({ cells, placements }) {
  const found: string[] = [];
  const listed: string[] = placements.map(
    (each) => `${each.row},${each.column},${each.direction},${each.word.toUpperCase()}`,
  );
  const read = runs(cells);
  for (const run of read) if (!listed.includes(run)) found.push(`${run} is no listed word`);
  for (const run of listed) if (!read.includes(run)) found.push(`${run} cannot be read`);
  if (piece(cells, placements[0].row, placements[0].column).size !== cells.flat().filter(Boolean).length)
    found.push('it is in several pieces');
  const edges = [cells[0], cells.at(-1), cells.map((row) => row[0]), cells.map((row) => row.at(-1))];
  if (!edges.every((edge) => edge.some(Boolean))) found.push('it has an empty edge');
  let number = 0;
  cells.forEach((line, row) =>
    line.forEach((_, column) => {
      const starting = placements.filter((each) => each.row === row && each.column === column);
      if (starting.length > 0) number++;
      for (const each of starting) if (each.number !== number) found.push(`${each.word} should be number ${number}`);
    }),
  );
  return found;
}

/** The squares that two words share. */
export function countCrossings(placements) {
  const squares = placements.flatMap((each) => pathOf(each, capitals(each.word).length));
  return squares.length - new Set(squares).size;
}
