import { changeTo, phrase, problem, type Problem, type Span } from '../../common';
import { writeStart } from '../board';
import { writeTiles } from '../rack';
import type { Step } from './replay';
import { writePlay } from './write';

/** The problem with a play's placement, if any. `isLast` says that no later play depends on it. */
export function checkPlacement(step: Step, isLast: boolean): Problem | undefined {
  const { line, start, word, play, error, repaired, isBoardSure } = step;
  if (!line.at || !isBoardSure) return undefined;
  const place: Span = { start: line.at.start, end: line.what.end };
  if (error) {
    const message = isLast ? error : phrase('{0} Later plays are checked once this one is mended.', error);
    return problem('error', 'bad-placement', place, message);
  }
  if (repaired === 'square' && start) {
    const at = writeStart(start);
    const message = phrase(
      'This play does not fit the game at {0}. It does at {1}, and is shown there.',
      line.at.text,
      at,
    );
    return { ...problem('error', 'bad-placement', line.at, message), fixes: [changeTo(line.at, at)] };
  }
  if (repaired === 'word') {
    const meant = writeTiles(word.map((tile) => tile ?? '.'));
    const message = phrase('{0} does not fit the game. {1} does, and is shown instead.', line.what.text, meant);
    return { ...problem('error', 'wrong-tile', line.what, message), fixes: [changeTo(line.what, meant)] };
  }
  if (play && line.isComplete && play.letters.length > word.length) {
    const message = phrase('With the tiles that it touches, the word is {0}.', play.letters.join(''));
    return { ...problem('error', 'partial-word', place, message), fixes: [changeTo(place, writePlay(play))] };
  }
  return undefined;
}
