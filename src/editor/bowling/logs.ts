import { readLog, type Log } from '../../engines/bowling';
import { perDocument } from '../shared/documentCache';
import { readText } from '../shared/documents';
import { bowlingDefaults } from '../shared/settings';

export const BOWLING_LANGUAGE = 'wordlane-bowling';

export const logOf = perDocument<Log>((document, earlier) =>
  readLog(readText(document), bowlingDefaults(document), earlier),
);
