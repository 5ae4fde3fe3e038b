import { replace, shifted, type Edit } from '../../common';
import type { Log, LoggedGame } from '../log/types';
import { readDate } from '../notation/dates';
import { toArray, toMarks } from './marks';

/** Rewrites marks as an array, and any other notation as marks. */
export function convertGame({ outcome, origin, rules }: LoggedGame): Edit {
  const { style, rolls } = outcome;
  return replace(shifted(outcome, origin), style === 'marks' ? toArray(rolls) : toMarks(rolls, rules));
}

/** A game's rolls as marks, or as an array if the game has an error. Empty for a total. */
export function rollsText({ outcome: { rolls, score }, rules }: LoggedGame): string {
  return score.total === undefined ? toArray(rolls) : toMarks(rolls, rules);
}

/** The text of a `.bowling` file with the same games. */
export function toLogText({ games, options: { title } }: Log): string {
  const lines = title ? [`# title: ${title}`, ''] : [];
  // A date holds for the lines below it, so games without one come first.
  const ordered = [...games.filter(({ day }) => !day), ...games.filter(({ day }) => day)];
  ordered.forEach((game, index) => {
    const { day, player, rules, outcome, origin } = game;
    const above = index > 0 ? ordered[index - 1] : undefined;
    if (
      outcome.style === 'total' &&
      above?.outcome.style === 'total' &&
      above.origin === origin &&
      above.player === player
    ) {
      lines[lines.length - 1] += ` ${outcome.score.total ?? 0}`;
      return;
    }
    if (above && day !== above.day) lines.push('');
    if (rules.noTap !== above?.rules.noTap) lines.push(`# noTap: ${rules.noTap ?? 'no'}`);
    if (rules.scoring !== above?.rules.scoring) lines.push(`# scoring: ${rules.scoring ?? 'traditional'}`);
    const head = [day && readDate(day, 0) && day, player && plainName(player)].filter(Boolean).join(' ');
    const scores = outcome.style === 'total' ? `= ${outcome.score.total ?? 0}` : rollsText(game);
    // A date with nothing after it would be a heading.
    lines.push((head ? `${head}: ` : '') + (scores || (player ? '' : '[]')));
  });
  return `${lines.join('\n')}\n`;
}

/** Removes the characters that would end a name or start a comment. */
function plainName(name: string): string {
  return name.replace(/\s*(?:[:：]|#(?!\d)|\/[/*])+\s*/g, ' ').trim();
}
