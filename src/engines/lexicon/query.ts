import { clip, phrase, normalizeText, type Phrase, type TileSet } from '../common';
import { MAX_WORD_TILES } from './graph';
import { BLANK_CODE, codesOf, rackReadings } from './racks';

/** Special codes in a pattern, in addition to the tiles' codes and `BLANK_CODE`. */
export const ANY_TILE = -2;
export const ANY_RUN = -3;

/** `Pattern` keeps its state in the bits of one number, a bit per position. */
const MAX_PATTERN_LENGTH = 30;
const WILDCARDS = new Map([
  ['?', BLANK_CODE],
  ['.', ANY_TILE],
  ['*', ANY_RUN],
]);

export interface Query {
  /** The tiles to play from, in each way that they can be read. Without a rack, any tile may be used. */
  racks?: number[][];
  /** A word must use up the rack. */
  isExact?: boolean;
  pattern?: number[];
  minLength: number;
  maxLength: number;
}

/**
 * Reads what was typed into Find Words, in parts between spaces: a rack (`AERST??`), an exact anagram (`=listen`), a
 * pattern (`c.t`, `qu*`), a length (`5`, `4-6`, `7+`). Returns the reason where it cannot.
 */
export function readQuery(text: string, set: TileSet): Query | Phrase {
  const query: Query = { minLength: 1, maxLength: MAX_WORD_TILES };
  const rack: string[] = [];
  // Some keyboards turn three dots into an ellipsis.
  for (const part of normalizeText(text).replaceAll('…', '...').split(/[ ,]/).filter(Boolean)) {
    const length = /^(\d+)(?:(\+)|[-–](\d+))?$/.exec(part);
    if (length) {
      query.minLength = Number(length[1]);
      query.maxLength = length[2] ? MAX_WORD_TILES : Number(length[3] || length[1]);
    } else if (/^=?[\p{L}\p{M}?]*$/u.test(part.replace(/\[(\p{L}{2})\]/gu, '$1'))) {
      query.isExact ||= part.startsWith('=');
      rack.push(part.replace(/^=/, ''));
    } else if (/^[\p{L}\p{M}?.*]+$/u.test(part)) {
      if (query.pattern) return phrase('Give one pattern at a time.');
      const pieces = part.replace(/\*+/g, '*').split(/([?.*])/);
      query.pattern = pieces.flatMap((piece) => WILDCARDS.get(piece) ?? codesOf(piece, set));
      if (query.pattern.length > MAX_PATTERN_LENGTH)
        return phrase('A pattern has at most {0} signs.', MAX_PATTERN_LENGTH);
    } else {
      return phrase('“{0}” is not a rack, a pattern or a length.', clip(part));
    }
  }
  return rack.length > 0 ? { ...query, racks: rackReadings(rack, set) } : query;
}

export function rackQuery(rack: string, set: TileSet): Query {
  const parts = normalizeText(rack).split(/[^\p{L}\p{M}?[\]]+/u);
  return { racks: rackReadings(parts, set), minLength: 1, maxLength: MAX_WORD_TILES };
}
