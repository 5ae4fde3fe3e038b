export const BOWLING_LANGUAGE = 'wordlane-bowling';
export const GAME_LANGUAGE = 'wordlane-gcg';
export const POSITION_LANGUAGE = 'wordlane-cgp';
export const LIST_LANGUAGE = 'wordlane-list';
/** The languages in which a document can be a word list. */
export const LIST_SELECTOR = [LIST_LANGUAGE, 'plaintext', 'markdown', 'csv', 'tsv'];
export const DIAGNOSTIC_SOURCE = 'Wordlane';
