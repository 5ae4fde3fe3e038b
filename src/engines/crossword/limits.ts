export const MAX_ENTRIES = 200;
/** The most squares that a crossword has each way. */
export const MAX_SIDE = 200;
