// Games of which only the total is written, and the words that stand for a game not bowled.
import { insert, phrase, problem, type TextSpan } from '../../common';
import { FRAMES, PERFECT_GAME, PINS } from '../types';
import { readTotal, wrongTotal } from './scoring';
import { MAX_TOKENS, type Token } from './tokens';
import { unreadable, type Absence, type LineResult } from './types';

export function absenceOf({ text, start, end }: TextSpan): Absence | undefined {
  if (/^(absent|blind|abwesend|fehlt)$/i.test(text)) return { kind: 'absent', start, end };
  return /^(vacant|vacancy|unbesetzt)$/i.test(text) ? { kind: 'vacant', start, end } : undefined;
}

/** Whether these can only be totals: one has three digits before the tenth frame, or none is a possible frame. */
export function areTotals(words: readonly Token[]): boolean {
  const isScore = (word: Token): boolean => /^(?!10$)(?:0|[1-9]\d{1,3})$/.test(word.text);
  if (words.length === 0 || !words.every((word) => isScore(word) || absenceOf(word))) return false;
  return (
    words.some((word, index) => !isScore(word) || (word.text.length === 3 && index !== FRAMES - 1)) ||
    words.every(({ text }) => text.length === 2 && Number(text[0]) + Number(text[1]) > PINS)
  );
}

/** A last number that sums the games before it is their series. A leading `=` makes it a game, if it can be one. */
export function readSeries(written: readonly Token[], isMarked: boolean, recorded?: Token): LineResult[] {
  const words = written.flatMap(numbersOf);
  const [games, last] = [words.slice(0, -1), words.at(-1)];
  const sum = games.reduce((pins, { text }) => pins + Number(text), 0);
  const couldBeAGame = sum <= PERFECT_GAME;
  const isSeries = !recorded && games.length > 1 && last?.text === String(sum);
  // Two games add up to the third often enough by chance.
  if (!isSeries || (couldBeAGame && (isMarked || games.length < 3))) return readTotals(words, recorded);
  const outcomes = readTotals(games, last);
  if (couldBeAGame) {
    const fixes = [
      { title: phrase('Read it as the series'), edits: [insert(last.start, '= ')] },
      { title: phrase('Read it as a game'), edits: [insert(games[0].start, '= ')] },
    ];
    const text = phrase('{0} is the sum of the games before it, so it is read as their series, not as a game.', sum);
    outcomes
      .findLast((outcome) => outcome.kind === 'game')
      ?.problems.push({ ...problem('warning', 'ambiguous-total', last, text), fixes });
  }
  return outcomes;
}

function numbersOf(word: Token): Token[] {
  if (!/^\d+(?:[-/]\d+){1,9}$/.test(word.text)) return [word];
  return Array.from(word.text.matchAll(/\d+/g), ({ index, 0: text }) => {
    const start = word.start + index;
    return { kind: 'word', text, start, end: start + text.length };
  });
}

function readTotals(words: readonly Token[], recordedSum: Token | undefined): LineResult[] {
  const extra = words.at(MAX_TOKENS / 2);
  if (extra) return [unreadable(extra, phrase('A line holds at most {0} totals.', MAX_TOKENS / 2))];
  const outcomes = words.map((word) => absenceOf(word) ?? readTotal(word));
  if (recordedSum) checkSum(outcomes, recordedSum);
  return outcomes;
}

/** A recorded total may have the handicap in it, once or for each game. */
export function checkSum(outcomes: readonly LineResult[], recorded: TextSpan, handicap = 0): void {
  const games = outcomes.filter((outcome) => outcome.kind === 'game');
  if (games.length < outcomes.length || games.some(({ score }) => score.total === undefined)) return;
  const sum = games.reduce((pins, { score }) => pins + (score.total ?? 0), 0);
  if (![0, handicap, handicap * games.length].includes(Number(recorded.text) - sum))
    games.at(-1)?.problems.push(wrongTotal(recorded, sum));
}
