import { TILE_LANGUAGES, type TileLanguage } from '../common';
import type { Graph } from './graph';

/**
 * A `.dawg` file is little-endian 32-bit numbers: "WLD1", a checksum of all that follows, the language's index in
 * `TILE_LANGUAGES`, the root node, then the edges.
 */
const MAGIC = 0x31444c57;
const HEADER_LENGTH = 4;

export function encodeGraph({ edges, root }: Graph, language: TileLanguage): Uint8Array {
  const numbers = new Uint32Array(HEADER_LENGTH + edges.length);
  numbers.set([MAGIC, 0, TILE_LANGUAGES.indexOf(language), root]);
  numbers.set(edges, HEADER_LENGTH);
  numbers[1] = checksum(numbers);
  return new Uint8Array(numbers.buffer);
}

/** Returns nothing for bytes that are not a whole, undamaged file. */
export function decodeGraph(bytes: Uint8Array): { graph: Graph; language: TileLanguage } | undefined {
  if (bytes.length % 4 !== 0 || bytes.length <= HEADER_LENGTH * 4) return undefined;
  // The copy is aligned, and out of the caller's reach. Every platform that VS Code runs on is little-endian.
  const numbers = new Uint32Array(new Uint8Array(bytes).buffer);
  const [magic, sum, languageIndex, root] = numbers;
  const language = TILE_LANGUAGES.at(languageIndex);
  if (magic !== MAGIC || sum !== checksum(numbers) || !language) return undefined;
  return { graph: { edges: numbers.subarray(HEADER_LENGTH), root }, language };
}

function checksum(numbers: Uint32Array): number {
  let sum = numbers.length;
  for (let i = 2; i < numbers.length; i++) sum = Math.imul(((sum << 5) | (sum >>> 27)) ^ numbers[i], 0x01000193);
  return sum >>> 0;
}
