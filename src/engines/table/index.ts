// Turns text into rows of cells, and says what each column holds. It knows nothing of words to hide or of scores.
export { readAnkiHeader, skippingMetadata, type AnkiHeader } from './anki';
export { filledCells, followsSpace, innerSpan, isMarker, joinCells, splitRow, type Cell, type Row } from './cells';
export { columnsOf, hasHeader, type Column } from './columns';
export { hasMarkup, plainText } from './html';
export { startsJson } from './json';
export { ContentLines } from './lines';
export { readTable, withHeader, type Table, type TableChoices } from './read';
export { findSeparator, JSON_SEPARATOR, SEPARATORS } from './separators';
