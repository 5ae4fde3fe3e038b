// Word graphs: which words exist, and which a rack or a pattern gives.
export type { Graph } from './graph';
export { GraphLexicon, openLexicon, packWords, readLexicon, wordsOfFile, type Lexicon } from './lexicon';
export { readQuery } from './query';
