// Games and standings as rows for a spreadsheet.
import { rollsText, scorecard, type League, type LoggedGame } from '../../../engines/bowling';
import type { Translate } from '../../../engines/common';
import type { CsvRow } from '../../writers/csv';

/** One row a game, with the running total of each frame. The rules have a column only where a game has its own. */
export function* gameRows(games: readonly LoggedGame[], t: Translate): Generator<CsvRow> {
  const hasRules = games.some((game) => rulesText(game));
  const frames = Array.from({ length: 10 }, (_, index) => t('Frame {0}', index + 1));
  yield [t('Date'), t('Player'), t('Total'), t('Status'), t('Rolls'), ...frames, ...(hasRules ? [t('Rules')] : [])];
  for (const game of games) {
    const { day, player, outcome, rules } = game;
    const { total, complete, problems } = outcome.score;
    const status = problems.length > 0 ? t('impossible') : complete ? t('complete') : t('unfinished');
    const runningTotals = scorecard(outcome.rolls, rules).frames.map(({ runningTotal }) => runningTotal);
    yield [day, player, total, status, rollsText(game), ...runningTotals, ...(hasRules ? [rulesText(game)] : [])];
  }
}

/** The teams, an empty row, and the bowlers. */
export function standingsRows({ standings, bowlers }: League, t: Translate): CsvRow[] {
  return [
    [t('Place'), t('Team'), t('Won'), t('Lost'), t('Scratch pins'), t('With handicap')],
    ...standings.map(({ name, won, lost, scratchPins, pins }, index) => [
      index + 1,
      name,
      won,
      lost,
      scratchPins,
      pins,
    ]),
    [],
    [
      t('Player'),
      t('Team'),
      t('Games'),
      t('Pins'),
      t('Average'),
      t('Handicap'),
      t('High game'),
      t('High series'),
      t('Handicap game'),
      t('Handicap series'),
    ],
    ...bowlers.map(({ name, team, games, pins, average, handicap, highs }) => [
      ...[name, team?.name, games, pins, average, handicap],
      ...[highs.game, highs.series, highs.handicapGame, highs.handicapSeries],
    ]),
  ];
}

function rulesText({ rules: { noTap, scoring } }: LoggedGame): string {
  return [noTap && `noTap: ${noTap}`, scoring && `scoring: ${scoring}`].filter(Boolean).join(' / ');
}
