// A game on a board, and its record in GCG.
export * from '../board';
export * from '../rack';
export { bagSize, fullBag, sortTiles, unseenTiles } from './bag';
export { completeLines } from './complete';
export { countedTiles, endingOf, hasEnding, isOver, resultPhrase } from './ending';
export { tilePoints, readTypedRack, readWrittenRack, faceValue, isOfSet } from './letters';
export { pragmaNamed } from './lines';
export { parseGcg, readRecord, unknownWords, type GcgOptions } from './parse';
export { layTiles, squareName, tileOn, withTiles } from './placement';
export { MAX_PLAYERS, playerLine, toNick } from './players';
export * from './progress';
export { rackLinesOf, writeRackLines } from './rackLines';
export { CHALLENGE_BONUS } from './scorer';
export { distributionLine, languageOfDistribution } from './tileChoice';
export type { GameRecord, GcgGame, PlacedTile, Turn } from './types';
export { rewriteTurn, signed, UTF8_LINE, writeTurn, type TurnToWrite } from './write';
