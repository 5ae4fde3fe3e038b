// Word graphs: which words exist, and which a rack or a pattern gives.
export { ENDS_WORD, graphHas, NEXT_SHIFT, TILE, type Graph } from './graph';
export { GraphLexicon, openLexicon, packWords, readLexicon, wordsOfFile, type Lexicon } from './lexicon';
export { countBits, firstTile, outlookOf, type Outlook } from './outlook';
export { readQuery } from './query';
