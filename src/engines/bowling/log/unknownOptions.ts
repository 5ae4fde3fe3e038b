import { clip, insert, optionFixes, phrase, problem, readSwitch, type OptionLine, type Problem } from '../../common';
import { LOG_OPTIONS } from '../options';

const CAMEL_CASE = /^[a-z]+(?:[A-Z][a-z\d]*)+$/;
/** A name such as `match points` or `high-game bonus`. */
const RULE_WORD =
  /(?:^|[ _-])(?:points?|handicap|bonus|penalty|forfeits?|bye|absent(?:ee)?|blind|vacan(?:t|cy)|split|halves|drop)(?:$|[ _-])|punkte$/i;
/** `1`, `10%`, `10 pins` or `90% of 220`. */
const FIGURE = /^[-+]?\d+(?:[.,]\d+)? ?%?(?: \S+){0,2}$/;
const MAX_WORDS = 3;

/** Whether a comment with a colon states a rule. `# absent: Ann` and `# lanes: 7` are remarks. */
export function looksLikeRule({ name, value }: OptionLine): boolean {
  if (CAMEL_CASE.test(name)) return value !== '' && value.split(' ', MAX_WORDS + 1).length <= MAX_WORDS;
  const isSetting = FIGURE.test(value) || readSwitch(value) !== undefined || value === 'all' || value === 'none';
  return isSetting && RULE_WORD.test(name);
}

/** The standings would silently lack what the league's own rule gives. */
export function unknownRule(line: OptionLine): Problem {
  const text = phrase('Wordlane has no rule “{0}”, so this line has no effect on the standings.', clip(line.name));
  const asRemark = { title: phrase('Keep it as a remark'), edits: [insert(line.nameSpan.start, 'note: ')] };
  const fixes = [...optionFixes(LOG_OPTIONS, line), asRemark];
  return { ...problem('warning', 'unknown-option', line.nameSpan, text), fixes };
}
