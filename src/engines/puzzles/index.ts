// Where a word list meets the puzzle engines: all options, and the table of kinds.
export * from './book';
export * from './kinds';
export * from './legacySeed';
export * from './options';
export * from './paperSize';
export * from './pinOptions';
export * from './printOptions';
