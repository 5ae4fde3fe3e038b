import { framesOf, toMarks, type LoggedGame } from '../../engines/bowling';
import type { Translate } from '../../engines/common';

/** One row a game, with the running total of each frame. The byte-order mark makes Excel read it as UTF-8. */
export function toCsv(games: readonly LoggedGame[], t: Translate): string {
  const frames = Array.from({ length: 10 }, (_, index) => index);
  const head = [
    t('Date'),
    t('Player'),
    t('Total'),
    t('Status'),
    t('Rolls'),
    ...frames.map((index) => t('Frame {0}', index + 1)),
  ];
  const rows = games.map((game) => {
    const {
      date,
      player,
      score,
      notation: { rolls },
      rules,
    } = game;
    const scored = framesOf(game);
    const isLegal = score.problems.length === 0;
    const status = !isLegal ? t('impossible') : score.complete ? t('complete') : t('unfinished');
    const written = isLegal ? toMarks(rolls, rules) : rolls.map(({ pins }) => pins).join(' ');
    return [date, player, score.total, status, written, ...frames.map((index) => scored.at(index)?.runningTotal)];
  });
  return `\ufeff${[head, ...rows].map((row) => `${row.map(field).join(',')}\r\n`).join('')}`;
}

/** A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first. */
function field(value: string | number | undefined): string {
  if (typeof value !== 'string') return String(value ?? '');
  const text = /^[=+\-@\t\r＝＋－＠]/.test(value) ? `'${value}` : value;
  return /[",;\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
