import type { ComponentChildren, VNode } from 'preact';
import type { PlayerStatistics, Tally } from '../../engines/bowling';
import type { BowlingView } from '../../panel/protocol/bowling';
import { FoldedSection } from '../disclosure';
import { formatNumber, localize, t } from '../l10n';
import { Table } from '../widgets';
import { ScoreChart } from './chart';

/** A league has averages and handicaps by its own rules, so it gets only the figures of frames here. */
export function SeasonSection({
  players,
  leftOut,
  handicap,
  hiddenPlayers,
  pinsLeft,
  isLeague,
}: NonNullable<BowlingView['season']> & { isLeague: boolean }): VNode {
  const nameOf = ({ player, format }: PlayerStatistics): string =>
    (player ?? t('No name')) + (format ? ` (${localize(format)})` : '');
  const figures: [ComponentChildren, (player: PlayerStatistics) => ComponentChildren][] = [
    [t('Games'), ({ games }) => games],
    [t('Average'), ({ average }) => <strong>{average}</strong>],
    [t('Handicap ({0}% of {1})', handicap.percentage, handicap.base), (player) => player.handicap],
    [t('High game'), ({ highGame }) => highGame],
    [t('High series'), ({ highSeries }) => highSeries ?? '–'],
  ];
  const frameFigures: typeof figures = [
    [t('Strikes'), ({ strikes }) => rate(strikes)],
    [t('Spares converted'), ({ spares }) => rate(spares)],
    ...pinsLeft.map((left): (typeof figures)[number] => [
      <span class="subrow">{left === 1 ? t('1 pin left') : t('{0} pins left', left)}</span>,
      ({ sparesByPinsLeft }) => rate(sparesByPinsLeft[left]),
    ]),
    [t('Splits converted'), ({ splits }) => rate(splits)],
    [
      t('First-ball average'),
      ({ firstBallPins, strikes }) =>
        formatNumber(firstBallPins / strikes.chances, { minimumFractionDigits: 2, maximumFractionDigits: 2 }),
    ],
    [t('Open frames'), ({ openFrames }) => openFrames],
    [t('Clean games'), ({ cleanGames }) => cleanGames],
  ];
  const table = (label: string, rows: typeof figures, who: readonly PlayerStatistics[]): VNode => (
    <Table
      label={label}
      head={[t('Player'), ...who.map(nameOf)]}
      rows={rows.map(([name, figure]) => [name, ...who.map(figure)])}
    />
  );
  const withFrames = players.filter(({ strikes }) => strikes.chances > 0);
  const reasons = [
    leftOut.unfinished > 0 && t('{0} unfinished', leftOut.unfinished),
    leftOut.impossible > 0 && t('{0} impossible', leftOut.impossible),
    leftOut.unreadable > 0 && t('{0} unreadable', leftOut.unreadable),
  ].filter(Boolean);
  return (
    <section class="season">
      {!isLeague && (
        <>
          <h2>{t('Season')}</h2>
          {players.length > 0 && table(t('Figures by player'), figures, players)}
          {reasons.length > 0 && <p class="note">{t('Games left out of the figures: {0}.', reasons.join(', '))}</p>}
          <div class="charts">
            {players
              .filter(({ games }) => games > 1)
              .map((player) => (
                <ScoreChart name={nameOf(player)} player={player} />
              ))}
          </div>
        </>
      )}
      {withFrames.length > 0 && (
        <FoldedSection name="frameFigures" title={t('Strikes and spares')}>
          {table(t('Strikes and spares'), frameFigures, withFrames)}
        </FoldedSection>
      )}
      {hiddenPlayers > 0 && <p class="note">{t('Players not shown: {0}', hiddenPlayers)}</p>}
    </section>
  );
}

function rate({ made, chances }: Tally = { made: 0, chances: 0 }): ComponentChildren {
  if (chances === 0) return '–';
  return (
    <>
      <small>{`${made}/${chances}`}</small> {formatNumber(made / chances, { style: 'percent' })}
    </>
  );
}
