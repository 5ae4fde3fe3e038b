import { buildTileSet, getOrCreate, TILE_LANGUAGES, tileSet, type TileLanguage, type TileSet } from '../common';
import { BOARD_SIZE, CENTRE } from './board';
import { GAME_NAMES, GAMES, USUAL_TURN_RULES, type GameName, type TurnRules } from './games';
import type { Square } from './play';

/** One game in one language. */
export interface Rules extends TurnRules {
  readonly game: GameName;
  readonly set: TileSet;
  /** Indexed `[row][column]`. */
  readonly premiums: readonly (readonly Square[])[];
  /** For laying all seven tiles. */
  readonly bonus: number;
  /** The key of what was learned for these rules, such as `en scrabble`. */
  readonly id: string;
}

const PREMIUMS: Readonly<Record<string, Square | undefined>> = {
  l: 'doubleLetter',
  L: 'tripleLetter',
  w: 'doubleWord',
  W: 'tripleWord',
};

const built = new Map<string, Rules>();

export function languagesOf(game: GameName): TileLanguage[] {
  const { bags } = GAMES[game];
  return TILE_LANGUAGES.filter((language) => !bags || language in bags);
}

export function gamesIn(language: TileLanguage): GameName[] {
  return GAME_NAMES.filter((game) => languagesOf(game).includes(language));
}

/** In a language that is not among the game's `languagesOf`, the tiles are those of Scrabble. */
export function rulesOf(language: TileLanguage, game: GameName = 'scrabble'): Rules {
  const id = `${language} ${game}`;
  return getOrCreate(built, id, () => build(id, language, game));
}

export function mayExchange(count: number, inBag: number, { bagToExchange }: TurnRules): boolean {
  return inBag >= Math.max(count, bagToExchange);
}

function build(id: string, language: TileLanguage, game: GameName): Rules {
  const { quarter, bonus, bags, turnRules } = GAMES[game];
  const bag = bags?.[language];
  const mirrored = Array.from({ length: BOARD_SIZE }, (_, index) => CENTRE - Math.abs(index - CENTRE));
  return {
    ...USUAL_TURN_RULES,
    ...turnRules[language],
    game,
    set: bag ? buildTileSet(language, bag) : tileSet(language),
    premiums: mirrored.map((row) => mirrored.map((column) => PREMIUMS[quarter[row][column]] ?? 'plain')),
    bonus,
    id,
  };
}
