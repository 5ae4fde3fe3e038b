// The pin pad's edits. Each candidate edit is applied and parsed again, and the first that gives the right rolls wins.
import { applyEdits, insert, replace, shifted, slice, type Edit, type Span } from '../../common';
import { Lane } from '../lane';
import { pinsOf, type LoggedGame } from '../log/types';
import { isGroup, readGroup, type Group } from '../notation/arrays';
import { readLine } from '../notation/line';
import { matchAt } from '../notation/tokens';
import { isUnreadable, type Notation } from '../notation/types';
import type { Roll } from '../types';
import { toMark, toMarks } from './marks';

const QUOTES = /['"`]/;

/** The pins that the next ball can take. None where the game is over, is only a total, or has an error. */
export function legalRolls(game: LoggedGame): number[] {
  const { complete, total } = game.outcome.score;
  if (complete || total === undefined) return [];
  return Array.from({ length: Lane.after(pinsOf(game), game.rules).standing + 1 }, (_, pins) => pins);
}

/** Adds a roll in the game's own notation. An array stays an array, with its comments and its layout. */
export function appendRoll(text: string, game: LoggedGame, pins: number): Edit | undefined {
  if (!legalRolls(game).includes(pins)) return undefined;
  const notation = notationOf(game);
  const lane = Lane.after(pinsOf(game), game.rules);
  const opensFrame =
    notation.rolls.length === 0 || Lane.after(pinsOf(game).slice(0, -1), game.rules).frame < lane.frame;
  const ball = { pins, mark: toMark(lane.roll(pins)), opensFrame };
  const rolls = [...notation.rolls, { pins }];
  const group = groupOf(text, notation);
  const candidates = group ? addToArray(text, notation, group, ball) : addToLine(text, game, notation, ball);
  return firstValidEdit(text, game, rolls, candidates);
}

/** Takes the last roll back. */
export function removeRoll(text: string, game: LoggedGame): Edit | undefined {
  const notation = notationOf(game);
  const last = notation.rolls.at(-1);
  if (!last) return undefined;
  const rolls = notation.rolls.slice(0, -1);
  const group = groupOf(text, notation);
  if (!group) {
    const candidates = [replace({ start: rolls.at(-1)?.end ?? last.start, end: last.end }, '')];
    return firstValidEdit(text, game, rolls, candidates);
  }
  const frame = group.items.filter(isGroup).find(({ start, end }) => start < last.start && last.end < end);
  const isQuoted = QUOTES.test(text[last.start - 1]) && QUOTES.test(text[last.end]);
  const item = isQuoted ? { start: last.start - 1, end: last.end + 1 } : last;
  const isAloneInFrame = frame && (rolls.at(-1)?.end ?? 0) < frame.start;
  const sharesString = !isQuoted && QUOTES.test(text[last.end]);
  const removal = sharesString ? replace(last, '') : withoutItem(text, isAloneInFrame ? frame : item);
  // `(7)` would be read as a split, so a tuple of one keeps its comma.
  return firstValidEdit(text, game, rolls, [removal, replace(removal, ',')]);
}

interface NextBall {
  pins: number;
  mark: string;
  opensFrame: boolean;
}

function addToLine(
  text: string,
  { rules }: LoggedGame,
  notation: Notation,
  { pins, mark, opensFrame }: NextBall,
): Edit[] {
  const last = notation.rolls.at(-1);
  if (!last) {
    const before = text.slice(text.lastIndexOf('\n', notation.start - 1) + 1, notation.start);
    const gap = /\p{L}\.?$/u.test(before) ? ': ' : /\S$/.test(before) ? ' ' : '';
    return [replace(notation, gap + mark), replace(notation, gap + String(pins))];
  }
  const written = slice(text, notation);
  const separator = /\s*[,;|]\s*|\s+/.exec(written)?.[0] ?? '';
  const rewritten = replace(notation, toMarks([...notation.rolls, { pins }], rules));
  if (written === toMarks(notation.rolls, rules)) return [rewritten];
  if (notation.style === 'numbers') return [insert(last.end, `${separator || ' '}${pins}`)];
  const isBallPerWord = notation.rolls.every(
    (roll, index) => index === 0 || notation.rolls[index - 1].end < roll.start,
  );
  const joiner = /\d-[\d/]/.test(written) && separator && !opensFrame ? ['-'] : [];
  const gaps = [...joiner, opensFrame || (isBallPerWord && /\b\d\W+[\d/]/.test(written)) ? separator : ''];
  return gaps.map((gap) => insert(notation.end, gap + mark));
}

function addToArray(text: string, { rolls }: Notation, group: Group, { pins, mark, opensFrame }: NextBall): Edit[] {
  const last = rolls.at(-1);
  const separator = separatorOf(text, group);
  const quote = (last && QUOTES.exec(text[last.end])?.[0]) ?? '';
  const hasMarks = rolls.some((roll) => !/^\d/.test(text[roll.start]));
  const value = quote + (quote && hasMarks ? mark : String(pins)) + quote;
  const enclosed = ({ start, end }: Span): string =>
    `${text[start]}${value}${text[start] === '(' ? ',' : ''}${text[end - 1]}`;
  const frames = group.items.filter(isGroup);
  if (!last) {
    const { start } = frames.at(0) ?? group;
    const needsComma = text[start] === '(' || (frames.at(0) ?? group).items.length > 0;
    return [insert(start + 1, needsComma ? `${value},` : value)];
  }
  const lastEnd = last.end + quote.length;
  if (frames.length > 0) {
    const lastFrame = frames.find(({ start, end }) => start < last.start && last.end < end);
    if (opensFrame) return [insert(lastFrame?.end ?? lastEnd, separator + enclosed(lastFrame ?? frames[0]))];
    if (!lastFrame) return [replace(last, enclosed(frames[0]).replace(value, slice(text, last) + separator + value))];
  }
  const asItem = insert(lastEnd, separator + value);
  const isBallPerString = rolls.every(({ start, end }) => QUOTES.test(text[start - 1]) && QUOTES.test(text[end]));
  const holdsSecondBalls = rolls.slice(0, -1).some((roll) => /^\d$/.test(slice(text, roll)));
  const joinsString = quote && !opensFrame && (!isBallPerString || (hasMarks && !holdsSecondBalls));
  return joinsString ? [insert(last.end, mark), asItem] : [asItem, insert(last.end, mark)];
}

/** The separator of the array's items, without line breaks. It is a comma unless the array shows otherwise. */
function separatorOf(text: string, group: Group): string {
  const { items } = [group, ...group.items.filter(isGroup)].find(({ items }) => items.length > 1) ?? group;
  if (items.length < 2) return text[group.start - 1] === "'" && text[group.start] === '(' ? ' ' : ', ';
  const gap = text.slice(items[0].end, items[1].start).replace(/\/\*[^]*?\*\/|(?:\/\/|#|--).*|['"`]/g, '');
  const sign = /[,;|]/.exec(gap)?.[0] ?? '';
  return gap === sign && sign ? sign : `${sign} `;
}

/** Removes an item and the separator before it. If a comment or a line break is before it, removes the one after. */
function withoutItem(text: string, item: Span): Edit {
  const before = /(?<=\S)(?: *[,;|] *| +)$/.exec(text.slice(Math.max(0, item.start - 20), item.start))?.[0];
  const after = before ? '' : (matchAt(/ *[,;|] */y, text, item.end)?.[0] ?? '');
  return replace({ start: item.start - (before?.length ?? 0), end: item.end + after.length }, '');
}

function firstValidEdit(
  text: string,
  game: LoggedGame,
  rolls: readonly Roll[],
  candidates: readonly Edit[],
): Edit | undefined {
  const notation = notationOf(game);
  const numbers = rolls.map(({ pins }) => pins);
  const isBracketed = notation.style === 'array' || notation.style === 'frames';
  const inside = { start: notation.start + 1, end: notation.end - 1 };
  const rewrites = isBracketed
    ? [replace(inside, numbers.join(', '))]
    : [replace(notation, toMarks(rolls, game.rules)), replace(notation, numbers.join(', '))];
  // What is left of a game may be too little to show where a name without a colon ends.
  const { name, isNameSpaced } = game.statement;
  if (name && isNameSpaced)
    rewrites.push(replace({ start: game.origin + name.end, end: notation.end }, `: ${toMarks(rolls, game.rules)}`));
  return [...candidates, ...rewrites].find((edit) => {
    const within = isBracketed ? notation : game;
    const changed = applyEdits(slice(text, within), [shifted(edit, -within.start)]);
    const { outcomes } = readLine(changed, { rules: game.rules, isOnlyLine: false });
    const read = outcomes.map((outcome) =>
      outcome.kind === 'game' && outcome.style !== 'total' ? outcome.rolls.map(({ pins }) => pins).join() : '?',
    );
    return read.join('|') === numbers.join();
  });
}

function notationOf({ outcome, origin }: LoggedGame): Notation {
  return { ...shifted(outcome, origin), rolls: outcome.rolls.map((roll) => shifted(roll, origin)) };
}

function groupOf(text: string, { style, start }: Notation): Group | undefined {
  const group = style === 'array' || style === 'frames' ? readGroup(text, start) : undefined;
  return group && !isUnreadable(group) ? group : undefined;
}
