import { clip, phrase, tidy, toTiles, type Phrase, type TileSet } from '../common';
import { MAX_WORD_TILES } from './graph';

/** In a rack or a pattern, beside the tiles' codes. `NO_TILE` is a letter that the set lacks, which plays nowhere. */
export const BLANK = -1;
export const ANY_TILE = -2;
export const ANY_RUN = -3;
const NO_TILE = -4;

/** The search keeps the places that it may have reached in a pattern as the bits of one number. */
const MAX_PATTERN_LENGTH = 30;
const SIGNS = new Map([
  ['?', BLANK],
  ['.', ANY_TILE],
  ['*', ANY_RUN],
]);

export interface Query {
  /** The tiles to play from. Without a rack, any tile may be used. */
  rack?: number[];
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
  let exact = false;
  // Some keyboards turn three dots into an ellipsis.
  for (const part of tidy(text).replaceAll('…', '...').split(/[ ,]/).filter(Boolean)) {
    const length = /^(\d+)(?:(\+)|[-–](\d+))?$/.exec(part);
    if (length) {
      query.minLength = Number(length[1]);
      query.maxLength = length[2] ? MAX_WORD_TILES : Number(length[3] || length[1]);
    } else if (/^=?[\p{L}\p{M}?]*$/u.test(part)) {
      exact ||= part.startsWith('=');
      query.rack = [...(query.rack ?? []), ...readSymbols(part, set)];
    } else if (/^[\p{L}\p{M}?.*]+$/u.test(part)) {
      if (query.pattern) return phrase('Give one pattern at a time.');
      query.pattern = readSymbols(part.replace(/\*+/g, '*'), set);
      if (query.pattern.length > MAX_PATTERN_LENGTH)
        return phrase('A pattern has at most {0} signs.', MAX_PATTERN_LENGTH);
    } else {
      return phrase('“{0}” is not a rack, a pattern or a length.', clip(part));
    }
  }
  if (exact) query.minLength = Math.max(query.minLength, query.rack?.length ?? 0);
  return query;
}

export function rackQuery(rack: string, set: TileSet): Query {
  return { rack: readSymbols(rack.replace(/[.*]/g, ' '), set), minLength: 1, maxLength: MAX_WORD_TILES };
}

function readSymbols(text: string, set: TileSet): number[] {
  return text
    .split(/([?.*])/)
    .flatMap((part) => SIGNS.get(part) ?? toTiles(part, set).map((tile) => set.byText.get(tile)?.code ?? NO_TILE));
}
