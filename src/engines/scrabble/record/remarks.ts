import { changeTo, clip, editDistance, phrase, problem, type Fix, type Problem } from '../../common';
import { RACK_SIZE } from '../play';
import { readRack } from '../rack';
import type { TurnKind, TurnLine } from './types';

/** The remarks that GCG has, each with the number of typos within which it is recognised. */
const REMARKS = { challenge: 2, time: 1 };

/** What a bracket holds. Small letters with points of their own are a remark, as in `(foul) -10`. */
export function kindOfBracket(text: string, hasPoints: boolean): TurnKind {
  if (/^challenge$/i.test(text)) return 'challenge';
  // `TIME` in capitals is four leftover tiles, not a time penalty.
  if (/^[Tt]ime$/.test(text)) return 'time';
  if (!/\p{Ll}/u.test(text)) return 'end';
  return !hasPoints && couldBeTiles(text) ? 'end' : 'other';
}

/** A remark that Wordlane does not know needs points of its own. */
export function checkRemark(line: TurnLine): Problem | undefined {
  const { kind, what, points, isComplete } = line;
  if (kind !== 'other') return undefined;
  const fixes = remarkFixes(line);
  const isSlip = !isComplete && (!points?.value || fixes.length > 0);
  const isPlainRemark = isComplete || (!isSlip && !couldBeTiles(what.text));
  if (isPlainRemark && points?.value !== 0) return undefined;
  if (couldBeTiles(what.text)) fixes.push(changeBracket(line, what.text.toUpperCase()));
  const message = phrase(
    '“({0})” is not (challenge), (time) or the tiles left at the end, so it counts only the points written after it.',
    clip(what.text),
  );
  return { ...problem(isSlip ? 'error' : 'info', 'unknown-remark', what, message), fixes };
}

/** A fix for a bracket that may be a mistyped `(challenge)` or `(time)`. */
export function remarkFixes(line: TurnLine): Fix[] {
  return Object.entries(REMARKS)
    .filter(([remark, typos]) => editDistance(clip(line.what.text.toLowerCase()), remark) <= typos)
    .map(([remark]) => changeBracket(line, remark));
}

function couldBeTiles(text: string): boolean {
  return !text.includes('-') && readRack(text).length <= RACK_SIZE;
}

/** A `+0` goes too, so that the right points are worked out. */
function changeBracket({ what, points, total }: TurnLine, text: string): Fix {
  const { end } = points?.value === 0 ? (total ?? points) : what;
  return changeTo({ start: what.start, end }, `(${text})`);
}
