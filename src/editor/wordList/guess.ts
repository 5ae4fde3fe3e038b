import { looksLikeList, MAX_GUESSED_LENGTH } from '../../engines/wordList';
import { perDocument } from '../shared/documentCache';
import { fileName, textWithin, wholeRange } from '../shared/documents';

export const isLikelyList = perDocument((document) => {
  const text = textWithin(document, wholeRange(document), MAX_GUESSED_LENGTH);
  return text !== undefined && looksLikeList(fileName(document.uri), text);
});
