import { getOrCreate } from './getOrCreate';
import { tileLanguage, type TileLanguage } from './tileLanguages';

/** A bag as its leaflet prints it: by points, the tiles that are worth so much and how many there are of each. */
export interface Bag {
  blanks: number;
  tiles: Record<number, string>;
}

const BAGS: Record<TileLanguage, Bag> = {
  en: {
    blanks: 2,
    tiles: {
      1: 'A9 E12 I9 L4 N6 O8 R6 S4 T6 U4',
      2: 'D4 G3',
      3: 'B2 C2 M2 P2',
      4: 'F2 H2 V2 W2 Y2',
      5: 'K1',
      8: 'J1 X1',
      10: 'Q1 Z1',
    },
  },
  de: {
    blanks: 2,
    tiles: {
      1: 'A5 D4 E15 I6 N9 R6 S7 T6 U6',
      2: 'G3 H4 L3 O3',
      3: 'B2 M4 W1 Z1',
      4: 'C2 F2 K2 P1',
      6: 'Ä1 J1 Ü1 V1',
      8: 'Ö1 X1',
      10: 'Q1 Y1',
    },
  },
  fr: {
    blanks: 2,
    tiles: {
      1: 'A9 E15 I8 L5 N6 O6 R6 S6 T6 U6',
      2: 'D3 G2 M3',
      3: 'B2 C2 P2',
      4: 'F2 H2 V2',
      8: 'J1 Q1',
      10: 'K1 W1 X1 Y1 Z1',
    },
  },
  es: {
    blanks: 2,
    tiles: {
      1: 'A12 E12 I6 L4 N5 O9 R5 S6 T4 U5',
      2: 'D5 G2',
      3: 'B2 C4 M2 P2',
      4: 'F1 H2 V1 Y1',
      5: 'CH1 Q1',
      8: 'J1 LL1 Ñ1 RR1 X1',
      10: 'Z1',
    },
  },
  it: {
    blanks: 2,
    tiles: { 1: 'A14 E11 I12 O15', 2: 'C6 R6 S6 T6', 3: 'L5 M5 N5 U5', 5: 'B3 D3 F3 P3 V3', 8: 'G2 H2 Z2', 10: 'Q1' },
  },
  nl: {
    blanks: 2,
    tiles: {
      1: 'A6 E18 I4 N10 O6',
      2: 'D5 R5 S5 T5',
      3: 'B2 G3 K3 L3 M3 P2',
      4: 'F2 H2 J2 U3 V2 Z2',
      5: 'C2 W2',
      8: 'X1 Y1',
      10: 'Q1',
    },
  },
  pl: {
    blanks: 2,
    tiles: {
      1: 'A9 E7 I8 N5 O6 R4 S4 W4 Z5',
      2: 'C3 D3 K3 L3 M3 P3 T3 Y4',
      3: 'B2 G2 H2 J2 Ł2 U2',
      5: 'Ą1 Ę1 F1 Ó1 Ś1 Ż1',
      6: 'Ć1',
      7: 'Ń1',
      9: 'Ź1',
    },
  },
  pt: {
    blanks: 3,
    tiles: {
      1: 'A14 E11 I10 M6 O10 R6 S8 T5 U7',
      2: 'C4 D5 L5 P4',
      3: 'B3 N4 Ç2',
      4: 'F2 G2 H2 V2',
      5: 'J2',
      6: 'Q1',
      8: 'X1 Z1',
    },
  },
};

export interface TileSet {
  readonly language: TileLanguage;
  readonly blanks: number;
  /** In alphabetical order. A tile's `code` is its index here, and the packed lexicons depend on it. */
  readonly tiles: readonly TileKind[];
  readonly byText: ReadonlyMap<string, TileKind>;
}

export interface TileKind {
  readonly text: string;
  readonly points: number;
  readonly count: number;
  readonly code: number;
}

const built = new Map<TileLanguage, TileSet>();

/** The tiles of a language, or the English ones where it has none. */
export function tileSet(tag?: string): TileSet {
  const language = tileLanguage(tag) ?? 'en';
  return getOrCreate(built, language, () => buildTileSet(language, BAGS[language]));
}

export function buildTileSet(language: TileLanguage, { blanks, tiles: byPoints }: Bag): TileSet {
  const tiles = Object.entries(byPoints)
    .flatMap(([points, row]) =>
      Array.from(row.matchAll(/(\p{L}+)(\d+)/gu), ([, text, count]) => ({ text, points: +points, count: +count })),
    )
    .sort((a, b) => (a.text.normalize('NFD') < b.text.normalize('NFD') ? -1 : 1))
    .map((tile, code) => ({ ...tile, code }));
  return { language, blanks, tiles, byText: new Map(tiles.map((tile) => [tile.text, tile])) };
}
