// What index.ts loads on first use.
export { LOG_OPTIONS } from '../../engines/bowling';
export { restore, scoreBowling } from './commands';
export { addLeagueNight, convert, convertToLog } from './conversions';
export { bowlingHover } from './hover';
export { check, scoreHints } from './languageFeatures';
