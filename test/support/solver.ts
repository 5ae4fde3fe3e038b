// Reads a puzzle as a person would. It shares no code with the generator.
const STEPS = { E: [0, 1], S: [1, 0], SE: [1, 1], NE: [-1, 1], W: [0, -1], N: [-1, 0], NW: [-1, -1], SW: [1, -1] };

/** The cells of a run, each as `row,column`. */
export function pathOf({ row, column, direction }, length: number) {
  const [down, across] = STEPS[direction];
  return Array.from({ length }, (_, i) => `${row + down * i},${column + across * i}`);
}

/** Every place where the letters can be read. */
export function readings(cells: (string | null)[][], letters: readonly string[]) {
  const found: string[][] = [];
  cells.forEach((line, row) =>
    line.forEach((first, column) => {
      if (first !== letters[0]) return;
      for (const [direction, [down, across]] of Object.entries(STEPS)) {
        const isThere = letters.every(
          (letter, i) => row + down * i >= 0 && cells.at(row + down * i)?.[column + across * i] === letter,
        );
        if (isThere) found.push(pathOf({ row, column, direction }, letters.length));
      }
    }),
  );
  return found;
}

export const capitals = (word: string) => Array.from(word.toUpperCase());

/** All that is unfair about a puzzle, in words. */
export function faults({ cells, placements }, spell = capitals) {
  const paths: string[][] = placements.map((placement) => pathOf(placement, spell(placement.word).length));
  const isWithin = (inner: string[], outer: string[]) => inner.every((cell) => outer.includes(cell));
  const found: string[] = [];
  placements.forEach(({ word }, index) => {
    const places = readings(cells, spell(word));
    if (!places.some((path) => path.join() === paths[index].join()))
      found.push(`${word} is not where it is said to be`);
    if (paths.some((other, at) => at !== index && isWithin(paths[index], other)))
      found.push(`${word} has no place of its own`);
    if (spell(word).length > 2 && places.some((path) => !paths.some((other) => isWithin(path, other))))
      found.push(`${word} can be read twice`);
  });
  return found;
}

/** The letters of the cells that no word uses, in reading order. */
export function leftOver({ cells, placements }, spell = capitals): string[] {
  const used = new Set(placements.flatMap((placement) => pathOf(placement, spell(placement.word).length)));
  return cells.flatMap((line, row) =>
    line.filter((letter, column) => letter !== null && !used.has(`${row},${column}`)),
  );
}
