// What index.ts loads on first use.
export { LOG_OPTIONS } from '../../engines/bowling';
export { convert, restore, scoreBowling } from './commands';
export { bowlingHover } from './hover';
export { check, scoreHints } from './languageFeatures';
export { exportableOf } from './subject';
