import { WALL, type LetterGrid } from './letterGrid';

/** The number of zones across the grid, and down it. */
const ZONES = 4;

/** How full each part of the grid is. */
export class Zones {
  private readonly zoneOf: Uint8Array;
  private readonly cells = new Int32Array(ZONES * ZONES);
  private readonly letters = new Int32Array(ZONES * ZONES);

  constructor(grid: LetterGrid) {
    this.zoneOf = new Uint8Array(grid.cells.length);
    const { width, height } = grid.size;
    for (let row = 0; row < height; row++) {
      const band = Math.floor((row * ZONES) / height) * ZONES;
      for (let column = 0, cell = grid.cellAt(row, 0); column < width; column++, cell++) {
        if (grid.cells[cell] !== WALL) this.cells[(this.zoneOf[cell] = band + Math.floor((column * ZONES) / width))]++;
      }
    }
  }

  add(length: number, start: number, step: number): void {
    for (let i = 0; i < length; i++) this.letters[this.zoneOf[start + i * step]]++;
  }

  /** The mean share of letters to cells in the zones that a place runs through. */
  load(length: number, start: number, step: number): number {
    let sum = 0;
    for (let i = 0; i < length; i++)
      sum += this.letters[this.zoneOf[start + i * step]] / this.cells[this.zoneOf[start + i * step]];
    return sum / length;
  }
}
