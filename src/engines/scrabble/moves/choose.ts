import { Random } from '../../common';
import type { Lexicon } from '../../lexicon';
import { BLANK, writeTiles } from '../rack';
import { bestEndgameMove } from './endgame';
import { MoveFinder } from './finder';
import { LeaveEvaluator } from './leaveEvaluator';
import { learnedLeaves, type LeaveModel } from './leaves';
import { hasNoRudeWord, rankWith } from './rank';
import type { FoundPlay } from './shortlist';
import type { Move, TurnPosition } from './types';

export const COMPUTER_LEVELS = ['easy', 'medium', 'best'] as const;
export type ComputerLevel = (typeof COMPUTER_LEVELS)[number];

export interface ChooseOptions {
  /** `best` by default. */
  level?: ComputerLevel;
  /** `easy` and `medium` vary their play. The same seed and position give the same choice. */
  seed?: string;
  /** Lets the play make a rude word. Off by default. */
  rudeWords?: boolean;
}

/** A play, the tiles to put back, or nothing for a pass. */
export type ComputerMove = Move | { exchange: string } | undefined;

/** The points that `easy` aims at when the scores are tied, and at most. It aims lower as its lead grows. */
const EASY_POINTS = { usual: 5, max: 8, leadPerPoint: 6 };
/** While it leads, `easy` makes no play that scores more than this above its aim, even if it then has none. */
const EASY_MAX_EXCESS = 4;
const EASY_LENGTHS = { min: 3, max: 5 };
/** `medium` takes any one of the best few plays that it sees. */
const MEDIUM = { choices: 6, longestRareWord: 4 };

/** What the computer does on its turn. `totals` are its own score, then that of its opponent. */
export function chooseMove(
  position: TurnPosition & { totals: [number, number] },
  lexicon: Lexicon,
  { level = 'best', seed = '', rudeWords = false }: ChooseOptions = {},
): ComputerMove {
  const finder = MoveFinder.of(position.board, position.rack, lexicon);
  if (!finder) return undefined;
  const model = learnedLeaves(finder.set);
  if (level === 'best') {
    const isEndgame = (position.players ?? 2) === 2 && new LeaveEvaluator(position, finder.set, model).inBag === 0;
    if (!model || !isEndgame) return chooseBest(finder, position, model, rudeWords);
    const endgameMove = bestEndgameMove(finder, position, model, rudeWords);
    return endgameMove && plainMove(endgameMove);
  }

  const [own, other] = position.totals;
  const random = new Random(`${seed} ${finder.rack.write(finder.rack.full)} ${own} ${other}`);
  const isAllowed = (play: FoundPlay): boolean => rudeWords || hasNoRudeWord(finder, play);
  const play =
    level === 'easy' ? easyPlay(finder, own - other, isAllowed, random) : mediumPlay(finder, isAllowed, random);
  return play ? finder.toMove(play) : exchangeAll(finder, position);
}

export function chooseBest(
  finder: MoveFinder,
  position: TurnPosition,
  model: LeaveModel | undefined,
  rudeWords: boolean,
): ComputerMove {
  const { moves, exchange } = rankWith(finder, position, model, { limit: 1, rudeWords });
  const best = moves.at(0);
  if (exchange && exchange.value > (best?.value ?? -Infinity)) return { exchange: exchange.exchange };
  return best ? plainMove(best) : exchangeAll(finder, position);
}

function plainMove({ at, word, points, leave }: Move): Move {
  return { at, word, points, leave };
}

/** A short everyday word of modest points, with only everyday words across it. */
function easyPlay(
  finder: MoveFinder,
  lead: number,
  isAllowed: (play: FoundPlay) => boolean,
  random: Random,
): FoundPlay | undefined {
  const aim = Math.min(EASY_POINTS.max, EASY_POINTS.usual - lead / EASY_POINTS.leadPerPoint);
  // Two-letter words would close up the board, which makes the game hard for a beginner too.
  const distance = ({ points, codes: { length } }: FoundPlay): number =>
    Math.abs(points - aim) + (length < EASY_LENGTHS.min || length > EASY_LENGTHS.max ? 5 : 0);
  return finder
    .plays({ accepts: ({ points }) => lead <= 0 || points <= aim + EASY_MAX_EXCESS })
    .map((play) => ({ play, distance: distance(play) + 3 * random.fraction() }))
    .sort((a, b) => a.distance - b.distance)
    .find(({ play }) => finder.wordsOf(play).every((word) => finder.lexicon.isEveryday(word)) && isAllowed(play))?.play;
}

/** A good play by points. Like a practised player, it knows everyday words and the short ones. */
function mediumPlay(
  finder: MoveFinder,
  isAllowed: (play: FoundPlay) => boolean,
  random: Random,
): FoundPlay | undefined {
  const isKnown = (word: string): boolean => word.length <= MEDIUM.longestRareWord || finder.lexicon.isEveryday(word);
  const accepts = (play: FoundPlay): boolean => finder.wordsOf(play).every(isKnown) && isAllowed(play);
  const plays = finder.plays({ limit: MEDIUM.choices, accepts });
  return plays.length > 0 ? random.pick(plays) : undefined;
}

/** With no play to make: new tiles for all but the blanks, where the bag allows it. */
function exchangeAll({ rack, set }: MoveFinder, position: TurnPosition): ComputerMove {
  const tiles = rack.tilesOf(rack.full).filter((tile) => tile !== BLANK);
  return tiles.length > 0 && new LeaveEvaluator(position, set, undefined).canExchange
    ? { exchange: writeTiles(tiles) }
    : undefined;
}
