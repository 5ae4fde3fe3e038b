import type { PlayerStatistics, Tally } from '../../engines/bowling';
import type { BowlingView } from '../../panel/protocol';
import { h, type Child } from '../dom';
import { formatNumber, t } from '../l10n';
import { table } from '../table';
import { scoreChart } from './chart';

export function seasonSection({
  players,
  leftOut,
  handicap,
  hiddenPlayers,
}: NonNullable<BowlingView['season']>): Child {
  const nameOf = ({ player }: PlayerStatistics): string => player ?? t('No name');
  const figures: [string, (player: PlayerStatistics) => Child][] = [
    [t('Games'), ({ games }) => games],
    [t('Average'), ({ average }) => h('strong', {}, average)],
    [t('Handicap ({0}% of {1})', handicap.percentage, handicap.base), (player) => player.handicap],
    [t('High game'), ({ highGame }) => highGame],
    [t('High series'), ({ highSeries }) => highSeries ?? '–'],
    [t('Strikes'), ({ strikes }) => rate(strikes)],
    [t('Spares converted'), ({ spares }) => rate(spares)],
    [t('Splits converted'), ({ splits }) => rate(splits)],
    [
      t('First-ball average'),
      ({ firstBallPins, strikes }) =>
        formatNumber(firstBallPins / strikes.chances, { minimumFractionDigits: 2, maximumFractionDigits: 2 }),
    ],
    [t('Open frames'), ({ openFrames }) => openFrames],
    [t('Clean games'), ({ cleanGames }) => cleanGames],
  ];
  const reasons = [
    leftOut.unfinished > 0 && t('{0} unfinished', leftOut.unfinished),
    leftOut.impossible > 0 && t('{0} impossible', leftOut.impossible),
    leftOut.unreadable > 0 && t('{0} unreadable', leftOut.unreadable),
  ].filter(Boolean);
  return h(
    'section',
    { class: 'season' },
    h('h2', {}, t('Season')),
    players.length > 0 &&
      table(
        t('Figures by player'),
        [t('Player'), ...players.map(nameOf)],
        figures.map(([name, figure]) => [name, ...players.map(figure)]),
      ),
    reasons.length > 0 && h('p', { class: 'note' }, t('Games left out of the figures: {0}.', reasons.join(', '))),
    hiddenPlayers > 0 && h('p', { class: 'note' }, t('Players not shown: {0}', hiddenPlayers)),
    h(
      'div',
      { class: 'charts' },
      players.filter(({ games }) => games > 1).map((player) => scoreChart(nameOf(player), player)),
    ),
  );
}

function rate({ made, chances }: Tally): Child {
  return chances === 0
    ? '–'
    : [h('small', {}, `${made}/${chances}`), ' ', formatNumber(made / chances, { style: 'percent' })];
}
