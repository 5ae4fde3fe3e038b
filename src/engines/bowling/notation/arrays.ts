import { phrase } from '../../common';
import { Lane } from '../lane';
import { FRAMES, PINS, type BowlingOptions } from '../types';
import { readBalls, toNotation } from './balls';
import { isGroup, type Group } from './brackets';
import { characterAt, isUnreadable, unreadable, type Notation, type Reading, type Token } from './types';

/** What programs put where no ball was thrown. */
const NO_BALL = /^(null|none|nil|undefined|nan?)$/i;

/** The games in an array: one, flat or in frames, or an array of such games. */
export function readArray(text: string, group: Group, rules: BowlingOptions): Reading<Notation>[] {
  const inner = group.items.filter(isGroup);
  const holdsGames =
    inner.length === group.items.length && inner.some(({ items }) => items.length > 3 || items.some(isGroup));
  if (holdsGames) return inner.flatMap((game) => readArray(text, game, rules));
  if (inner.length > 0) return [readFrames(text, group, rules)];
  const balls = readBalls(text, tokensOf(group), true, rules);
  return [isUnreadable(balls) ? balls : toNotation(balls, group, 'array')];
}

function readFrames(text: string, game: Group, rules: BowlingOptions): Reading<Notation> {
  const deeper = game.items
    .filter(isGroup)
    .flatMap(({ items }) => items.filter(isGroup))
    .at(0);
  if (deeper) return unreadable(characterAt(text, deeper.start), phrase('A frame holds rolls, not another array.'));
  const frames = game.items.map((item, index) => ({
    span: item,
    tokens: withoutPadding(isGroup(item) ? tokensOf(item) : [item], index, rules),
  }));
  const balls = readBalls(
    text,
    frames.flatMap(({ tokens }) => tokens),
    true,
    rules,
  );
  if (isUnreadable(balls)) return balls;

  // The brackets say where frames end, so a roll that the rules would put into another frame is a mistake.
  const lane = new Lane(rules);
  for (const roll of balls.rolls) {
    const written = frames.findIndex(({ span }) => roll.start < span.end);
    if (lane.frame !== Math.min(written, FRAMES - 1) && !lane.isOver) {
      const { span } = frames[Math.min(written, lane.frame)];
      const number = Math.min(written, lane.frame) + 1;
      return unreadable(
        span,
        phrase('Frame {0} has the wrong number of balls: it takes two, or one for a strike.', number),
      );
    }
    if (roll.pins < 0 || roll.pins > PINS) break;
    lane.roll(roll.pins);
  }
  return toNotation(balls, game, 'frames');
}

/** Drops the zeros that make every frame the same length: after a strike, and in a third place that was not earned. */
function withoutPadding(tokens: Token[], index: number, rules: BowlingOptions): Token[] {
  const [first, second] = tokens.map((token) => (/^x$/i.test(token.text) ? PINS : Number(token.text)));
  const isStrike = first >= (rules.noTap ?? PINS);
  const hasFills = index >= FRAMES - 1 && rules.scoring !== 'current-frame';
  const isOpen = !isStrike && first + second < PINS;
  const thrown = hasFills ? (isOpen ? 2 : 3) : isStrike ? 1 : 2;
  return tokens.filter((token, place) => place < thrown || !/^[0-]$/.test(token.text));
}

function tokensOf({ items }: Group): Token[] {
  return items.filter((item): item is Token => !isGroup(item) && !NO_BALL.test(item.text));
}
