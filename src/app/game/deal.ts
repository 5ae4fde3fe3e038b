import { Random, tileSet } from '../../engines/common';
import {
  COMPUTER_LEVELS,
  fullBag,
  pragmaNamed,
  RACK_SIZE,
  tilesUsed,
  without,
  type ComputerLevel,
  type GameRecord,
  type Turn,
} from '../../engines/scrabble';

/** The seats of a game against the computer. */
export const [HUMAN, COMPUTER] = [0, 1];

/** A game against the computer. The seed fixes the draws, so play can resume without revealing a rack in the record. */
export interface ComputerGame {
  level: ComputerLevel;
  seed: string;
}

/** Where the tiles are after the last turn. A rack is in the order in which it was drawn. */
interface Deal {
  racks: string[][];
  /** For each turn, the rack that it was made from and the tiles that it took off that. */
  turns: { rack: string[]; used: string[] }[];
  /** The first turn that the dealt tiles do not allow. The deal stops before it. */
  invalidTurn?: Turn;
}

export function computerGameLine({ level, seed }: ComputerGame): string {
  return `#id wordlane ${level}-${seed}`;
}

export function computerGameOf({ pragmas, players }: GameRecord): ComputerGame | undefined {
  const id = /^wordlane (\w+)-(\S+)$/.exec(pragmaNamed(pragmas, 'id')?.value.text ?? '');
  const level = COMPUTER_LEVELS.find((each) => each === id?.[1]);
  return id && level && players.length === 2 ? { level, seed: id[2] } : undefined;
}

/** Records the computer's exchange as rack positions, so that the record does not reveal the letters. */
export function exchangeNote(rack: readonly string[], tiles: readonly string[]): string {
  const left: (string | undefined)[] = [...rack];
  const places = tiles.map((tile) => {
    const index = left.indexOf(tile);
    left[index] = undefined;
    return index + 1;
  });
  return `#note Rack places ${places.sort().join(' ')}`;
}

export const EXCHANGE_NOTE = /^Rack places ((?:[1-7] ?)+)/;

/** Deals the game again from its seed. Any change to the draws here would break stored games. */
export function dealOf(record: GameRecord, { seed }: ComputerGame): Deal {
  const random = new Random(seed);
  const bag = fullBag(tileSet(record.tiles));
  const draw = (count: number): string[] => Array.from({ length: Math.min(count, bag.length) }, () => random.take(bag));
  const deal: Deal = { racks: [draw(RACK_SIZE), draw(RACK_SIZE)], turns: [] };
  for (const turn of record.turns) {
    const rack = deal.racks[turn.player];
    const used = tilesGivenUp(turn, rack);
    if (!used || without(used, rack).length > 0) return { ...deal, invalidTurn: turn };
    deal.turns.push({ rack, used });
    deal.racks[turn.player] = [...without(rack, used), ...draw(used.length)];
    if (turn.kind === 'exchange') bag.push(...used);
  }
  return deal;
}

function tilesGivenUp(turn: Turn, rack: readonly string[]): string[] | undefined {
  if (turn.kind === 'play') return tilesUsed(turn);
  if (turn.kind !== 'exchange') return turn.kind === 'withdrawn' ? undefined : [];
  const places = EXCHANGE_NOTE.exec(turn.note ?? '')?.[1];
  const tiles = tilesUsed(turn) ?? (places ? rack.filter((_, index) => places.includes(String(index + 1))) : undefined);
  // Sorted, since their order in the bag must not depend on how the line names them.
  return tiles?.sort();
}
