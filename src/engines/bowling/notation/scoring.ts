// Scores the parsed rolls, and converts each problem's span from roll indexes to text offsets.
import {
  changeTo,
  clip,
  phrase,
  problem,
  replace,
  reworded,
  type Edit,
  type Problem,
  type TextSpan,
} from '../../common';
import { Lane } from '../lane';
import { scoreGame } from '../score';
import { FRAMES, PERFECT_GAME, PINS, type BowlingOptions, type Roll } from '../types';
import { isDigits } from './tokens';
import { isUnreadable, unreadable, type GameResult, type Notation, type Unreadable } from './types';

/** `recorded` is a total that the text gives beside the rolls. */
export function scored(notation: Notation | Unreadable, rules: BowlingOptions, recorded?: TextSpan): GameResult {
  if (isUnreadable(notation)) return notation;
  const { start, end, style, rolls } = notation;
  const pins = rolls.map((roll) => roll.pins);
  const { frames, total, complete, maxPossible, problems: found } = scoreGame(pins, rules);
  const score = { total, complete, maxPossible, problems: found };
  const problems = notation.problems.concat(locateProblems(found, notation, rules));
  // Beside an unfinished game, a score sheet has the last running total.
  const settled = frames.findLast(({ runningTotal }) => runningTotal !== undefined)?.runningTotal;
  if (recorded && score.total !== undefined && ![score.total, settled].includes(Number(recorded.text)))
    problems.push(wrongTotal(recorded, score.total));
  return { kind: 'game', start, end, style, rolls, problems, score, isTotalGiven: recorded !== undefined };
}

/** A game of which only the total is known. */
export function readTotal(word: TextSpan): GameResult {
  const total = Number(word.text);
  if (!isDigits(word) || total > PERFECT_GAME) {
    const text = phrase('“{0}” is not the total of a game. A total is a whole number from 0 to 300.', clip(word.text));
    return unreadable(word, text, undefined, 'bad-total');
  }
  const score = { total, complete: true, maxPossible: total, problems: [] };
  return { kind: 'game', start: word.start, end: word.end, style: 'total', rolls: [], problems: [], score };
}

export function wrongTotal(recorded: TextSpan, total: number): Problem {
  const text = phrase(
    'The total is given as {0}, but the scores come to {1}, which is what counts.',
    clip(recorded.text),
    total,
  );
  return { ...problem('warning', 'wrong-total', recorded, text), fixes: [changeTo(recorded, String(total))] };
}

function locateProblems(found: readonly Problem[], { rolls, style }: Notation, rules: BowlingOptions): Problem[] {
  if (found.length === 0) return [];
  const problems = found.map((each) => ({ ...each, start: rolls[each.start].start, end: rolls[each.end - 1].end }));
  const removal = (first: number, last: number): Edit =>
    replace({ start: rolls[first - 1].end, end: rolls[last].end }, '');
  const padding = style === 'array' || style === 'numbers' ? strikePadding(rolls, rules) : [];
  const last = found.length - 1;
  if (padding.length > 0) {
    const text = phrase(
      '{0} If each “10, 0” is a padded strike, the game is fine without those zeros.',
      found[0].phrase,
    );
    const fix = {
      title: phrase('Read “10, 0” as a strike'),
      titleForAll: phrase('Read “10, 0” as a strike in all such games'),
      edits: padding.map((index) => removal(index, index)),
    };
    problems[0] = { ...reworded(problems[0], text), fixes: [fix] };
  } else if (found[last].code === 'game-over' && style !== 'frames') {
    const edits = [removal(found[last].start, rolls.length - 1)];
    problems[last].fixes = [{ title: phrase('Remove the extra rolls'), edits }];
  }
  return problems;
}

/** The indexes of the zeros that follow strikes, if the game is legal without them. */
function strikePadding(rolls: readonly Roll[], rules: BowlingOptions): number[] {
  const lane = new Lane(rules);
  const padding: number[] = [];
  const kept: number[] = [];
  for (let index = 0; index < rolls.length; index++) {
    const { pins, frame, fresh } = lane.roll(rolls[index].pins);
    kept.push(pins);
    if (fresh && pins === PINS && frame < FRAMES - 1 && rolls.at(index + 1)?.pins === 0) padding.push(++index);
  }
  // Arrays of a fixed length also pad the tenth frame.
  if (padding.length > 0 && rolls.length === 21 && kept.at(-1) === 0 && Lane.after(kept.slice(0, -1), rules).isOver) {
    padding.push(20);
    kept.pop();
  }
  return scoreGame(kept, rules).problems.length === 0 ? padding : [];
}
