import { applyEdits, insert, replace, slice, type Edit } from '../common';
import { Lane } from './lane';
import { framesOf, pinsOf, readLog, type LoggedGame } from './log';
import { PINS, type BowlingOptions, type Roll } from './types';

function toArray(rolls: readonly Roll[]): string {
  return `[${rolls.map(({ pins }) => pins).join(', ')}]`;
}

/** Legal rolls as a score sheet has them, in a form that reads back as the same rolls. */
export function toMarks(rolls: readonly Roll[], rules: BowlingOptions): string {
  const lane = new Lane(rules);
  const frames: string[] = [];
  for (const { pins, split, foul } of rolls) {
    const { frame, result } = lane.roll(pins);
    let mark = split ? `(${pins})` : foul ? 'F' : pins === 0 ? '-' : String(pins);
    if (result === 'spare') mark = '/';
    else if (pins === PINS) mark = 'X';
    frames[frame] = (frames.at(frame) ?? '') + mark;
  }
  const marks = frames.join(' ');
  // “81 7” has no mark, and would be read as two rolls.
  return /^[\d ]* \d$/.test(marks) ? rolls.map(({ pins }) => pins).join(' ') : marks;
}

/** Rewrites an array as marks, and any other notation as an array. */
export function convertGame({ notation, rules }: LoggedGame): Edit {
  return replace(notation, notation.style === 'marks' ? toArray(notation.rolls) : toMarks(notation.rolls, rules));
}

/** The pins that the next ball can take. None where the game is over or has an error. */
export function legalRolls(game: LoggedGame): number[] {
  const lane = Lane.after(pinsOf(game), game.rules);
  return lane.isOver || game.score.total === undefined
    ? []
    : Array.from({ length: lane.standing + 1 }, (_, pins) => pins);
}

/** Adds a roll in the game's own notation. Each way of writing it is read back, and the first that is right is taken. */
export function appendRoll(text: string, game: LoggedGame, pins: number): Edit | undefined {
  if (!legalRolls(game).includes(pins)) return undefined;
  const { notation, rules } = game;
  const rolls = [...notation.rolls, { pins }];
  const written = slice(text, notation);
  const last = notation.rolls.at(-1);
  const lane = Lane.after(pinsOf(game), rules);
  const opensFrame = framesOf(game).length === lane.frame;
  const mark = !lane.fresh && pins === lane.standing ? '/' : pins === PINS ? 'X' : pins === 0 ? '-' : String(pins);
  const separator =
    /\s*[,;|]\s*|\s+/.exec(written)?.[0].replace(/\s*[\r\n]\s*/, ' ') ?? (notation.style === 'marks' ? '' : ', ');

  const ways: Edit[] = [];
  if (!last) {
    const gap = /\S/.test(text.charAt(notation.start - 1)) && !written ? ' ' : '';
    ways.push(
      written.startsWith('[') || written.startsWith('{')
        ? insert(notation.start + 1, String(pins))
        : replace(notation, gap + mark),
    );
  } else if (notation.style === 'frames') {
    const [open, close] = [written[0], written[written.length - 1]];
    ways.push(insert(last.end, opensFrame ? `${close}${separator}${open}${pins}` : `${separator}${pins}`));
  } else if (written === toMarks(notation.rolls, rules)) {
    ways.push(replace(notation, toMarks(rolls, rules)));
  } else if (notation.style === 'marks') {
    ways.push(insert(last.end, (opensFrame ? separator : '') + mark));
  } else {
    const quote = /['"]/.exec(text.charAt(last.end))?.[0];
    if (quote) ways.push(insert(last.end, opensFrame ? quote + separator + quote + mark : mark));
    ways.push(insert(last.end, `${separator}${pins}`));
  }
  const expected = rolls.map((roll) => roll.pins).join();
  const readsBack = ({ start, end, text: added }: Edit): boolean => {
    const changed = applyEdits(written, [{ start: start - notation.start, end: end - notation.start, text: added }]);
    return readLog(changed, rules).games.map(pinsOf).join('|') === expected;
  };
  return [...ways, replace(notation, toMarks(rolls, rules))].find(readsBack) ?? replace(notation, toArray(rolls));
}
