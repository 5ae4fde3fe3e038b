import * as vscode from 'vscode';
import { scorecard, type LoggedGame } from '../../engines/bowling';
import { toSpan } from '../shared/documents';
import { localize, t } from '../shared/l10n';
import { hoveredSelection, markdownTable } from '../shared/selectionHover';
import { read } from './subject';

const MAX_SELECTION = 3000;

export async function bowlingHover(
  document: vscode.TextDocument,
  position: vscode.Position,
): Promise<vscode.Hover | undefined> {
  const selection = hoveredSelection(document, position, MAX_SELECTION);
  if (!selection) return undefined;
  const { games, entries, options } = (await read({ document, span: toSpan(document, selection.range) })).log;
  const game = entries.length === 1 && !options.title ? games.at(0) : undefined;
  return game && isLikelyBowling(game, selection.text) ? new vscode.Hover(describe(game), selection.range) : undefined;
}

/** Selected code is full of numbers that could be read as rolls, such as `2024`, `a[1]` and `f(1, 2)`. */
function isLikelyBowling({ origin, outcome }: LoggedGame, text: string): boolean {
  const { style, rolls, score } = outcome;
  const start = origin + outcome.start;
  if (score.total === undefined) return false;
  if (style === 'marks') return rolls.length >= 3 && /[x/]/i.test(text.slice(start)) && /\s|\d/.test(text);
  return rolls.length >= (style === 'numbers' || text[start] === '(' ? 5 : 2);
}

function describe({ outcome, rules }: LoggedGame): vscode.MarkdownString {
  const { frames, total = 0, maxPossible = 0, complete } = scorecard(outcome.rolls, rules);
  const marks = frames.map(({ boxes }) =>
    boxes.flatMap((mark) => (mark ? (mark.split ? `(${mark.text})` : mark.text) : [])).join('&nbsp;'),
  );
  const totals = frames.map(({ runningTotal, state }) =>
    runningTotal === undefined ? (state === 'empty' ? '' : '…') : `**${runningTotal}**`,
  );
  return new vscode.MarkdownString(
    [
      `**${t('Bowling: {0}', total)}**${complete ? '' : ` · ${t('Unfinished. Highest possible: {0}', maxPossible)}`}`,
      markdownTable(
        frames.map((_, index) => String(index + 1)),
        marks,
        totals,
      ),
      ...outcome.problems.map(({ phrase }) => `$(warning) ${localize(phrase)}`),
    ].join('\n\n'),
    true,
  );
}
