import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Explained, LeagueNight, SideTable } from '../../app/bowling/leagueNight';
import type { Phrase } from '../../engines/common';
import { localize, t } from '../l10n';
import { Button, classes, Spoken, Table } from '../widgets';

/** The two sides, game by game. */
export function MatchSection({ night: { match, hasHandicap } }: { night: LeagueNight }): VNode | null {
  if (!match) return null;
  const missing = match.sides.find(({ hasBowled }) => !hasBowled);
  const notes = {
    planned: t('This match has not been bowled yet.'),
    'in-progress': t('This match gives its points when every game is finished.'),
    faulty: t('This match gives no points until its mistake is mended.'),
    repeated: t('This match is entered twice. Only the first entry counts.'),
    finished:
      match.sides.length < 2
        ? t('A bye gives no points.')
        : missing &&
          t('Nobody of {0} bowled, so that team gets no points. The other must still beat its scores.', missing.team),
  };
  return (
    <>
      {notes[match.state] && <p class="note">{notes[match.state]}</p>}
      <div class="sides">
        {match.sides.map((side) => (
          <Side key={side.team} side={side} hasHandicap={hasHandicap} />
        ))}
      </div>
    </>
  );
}

/** Each computed number is a button, and the hovered or focused one is explained below the table. */
function Side({ side: { team, points, rows, totals }, hasHandicap }: { side: SideTable; hasHandicap: boolean }): VNode {
  const [explanation, setExplanation] = useState<Phrase | undefined>(undefined);
  const figure = ({ text, why }: Explained, style?: string | false): ComponentChildren =>
    why ? (
      <Button
        class={classes('worked', style)}
        onPointerEnter={() => setExplanation(why)}
        onFocus={() => setExplanation(why)}
        onPointerLeave={() => setExplanation(undefined)}
        onBlur={() => setExplanation(undefined)}
      >
        <Spoken as={`${text}. ${localize(why)}`}>{text}</Spoken>
      </Button>
    ) : (
      text
    );
  const teamRow = (
    name: string,
    cell: (total: SideTable['totals'][number]) => ComponentChildren,
  ): ComponentChildren[] => [<span class="sum">{name}</span>, '', ...(hasHandicap ? [''] : []), ...totals.map(cell)];
  const sums = [
    ...(hasHandicap
      ? [teamRow(t('Pins'), ({ scratch }) => scratch), teamRow(t('Handicap'), ({ handicap }) => handicap)]
      : []),
    teamRow(t('Total'), ({ scratch, handicap }) => <strong>{scratch + handicap}</strong>),
    ...(points
      ? [teamRow(t('Points'), (total) => total.points && figure(total.points, total.points.text !== '0' && 'won'))]
      : []),
  ];
  return (
    <section class="side">
      <div class="heading">
        <h2>{team}</h2>
        {points && <p class="points">{t('Points: {0}', points)}</p>}
      </div>
      <Table
        label={team}
        head={[
          t('Player'),
          <Spoken as={t('Average')}>{t('Avg')}</Spoken>,
          ...(hasHandicap ? [<Spoken as={t('Handicap')}>{t('Hcp')}</Spoken>] : []),
          ...totals.slice(1).map((_, index) => <Spoken as={t('Game {0}', index + 1)}>{index + 1}</Spoken>),
          t('Series'),
        ]}
        rows={[
          ...rows.map(({ name, replaces, average, handicap, games, series }) => [
            <>
              {name ?? t('vacant')} {replaces && <small>{t('for {0}', replaces)}</small>}
              {games.some(({ kind }) => kind === 'absent') && <small>{t('absent')}</small>}
            </>,
            average ?? '–',
            ...(hasHandicap ? [figure(handicap)] : []),
            ...games.map((game) => figure(game, 'unbowled')),
            series,
          ]),
          ...(rows.some(({ series }) => series !== undefined) ? sums : []),
        ]}
      />
      <p class="caption note" aria-hidden="true">
        {explanation && localize(explanation)}
      </p>
    </section>
  );
}

export function StandingsSection({ night: { standings, bowlers, hasHandicap, match } }: { night: LeagueNight }): VNode {
  const title = match && match.state !== 'planned' ? t('Standings after this night') : t('Standings');
  return (
    <div class="sides">
      <section class="side">
        <h2>{title}</h2>
        <Table
          label={title}
          head={[t('Team'), t('Won'), t('Lost'), hasHandicap ? t('With handicap') : t('Pins')]}
          rows={standings.map(({ name, won, lost, pins }, index) => [
            <>
              <span class="rank">{index + 1}</span> {name}
            </>,
            <strong>{won}</strong>,
            lost,
            pins,
          ])}
        />
      </section>
      <section class="side">
        <h2>{t('Bowlers, all nights')}</h2>
        <Table
          label={t('Bowlers, all nights')}
          head={[t('Player'), t('Games'), t('Pins'), t('Average'), ...(hasHandicap ? [t('Handicap')] : [])]}
          rows={bowlers.map(({ name, team, games, pins, average, handicap }) => [
            <>
              {name} <small>{team}</small>
            </>,
            games,
            pins,
            <strong>{average ?? '–'}</strong>,
            ...(hasHandicap ? [handicap ?? '–'] : []),
          ])}
        />
      </section>
    </div>
  );
}
