// Word graphs: which words exist, which a rack or a pattern gives, and how they are spelt.
export { decodeGraph, encodeGraph } from './file';
export type { FoundWord } from './find';
export { ENDS_WORD, firstTile, graphHas, NEXT_SHIFT, TILE_MASK, type Graph } from './graph';
export { GraphLexicon, openLexicon, packWords, skippedPhrase, wordsOfFile, type Lexicon } from './lexicon';
export { countBits, graphIndexOf, type GraphIndex } from './graphIndex';
export { readQuery, type Query } from './query';
export { Speller } from './speller';
export { hiddenSpellings } from './spellings';
