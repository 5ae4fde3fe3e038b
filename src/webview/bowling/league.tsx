import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { LeagueNight, StandingsTable } from '../../app/bowling/leagueNight';
import type { Explained, SideTable, TeamColumn } from '../../app/bowling/matchTable';
import { FoldedSection } from '../disclosure';
import { localize, t } from '../l10n';
import { Button, classes, Spoken, Table } from '../widgets';

/** The two sides, game by game. */
export function MatchSection({ night: { match, handicap } }: { night: LeagueNight }): VNode | null {
  if (!match) return null;
  return (
    <>
      {match.notes.length > 0 && <p class="note">{match.notes.map(localize).join(' ')}</p>}
      <div class="sides">
        {match.sides.map((side) => (
          <Side key={side.team} side={side} handicap={handicap} />
        ))}
      </div>
    </>
  );
}

/** Each computed number is a button, and the hovered or focused one is explained below the table. */
function Side({ side, handicap }: { side: SideTable; handicap: LeagueNight['handicap'] }): VNode {
  const { team, points, unearned, hasForfeited, rows, totals } = side;
  const [explanation, setExplanation] = useState('');
  const figure = ({ text, why, isWon }: Explained, isUnbowled = false): ComponentChildren => {
    const sentences = why?.map(localize).join(' ');
    return sentences ? (
      <Button
        class={classes('worked', isWon && 'won', isUnbowled && 'unbowled')}
        onPointerEnter={() => setExplanation(sentences)}
        onFocus={() => setExplanation(sentences)}
        onPointerLeave={() => setExplanation('')}
        onBlur={() => setExplanation('')}
      >
        <Spoken as={`${text}. ${sentences}`}>{text}</Spoken>
      </Button>
    ) : (
      text
    );
  };
  const ifOwnHandicap = (cell: ComponentChildren): ComponentChildren[] => (handicap === 'bowler' ? [cell] : []);
  const ifOwnPoints = (cell: ComponentChildren): ComponentChildren[] => (rows.at(0)?.points ? [cell] : []);
  /** No row where it would be empty. */
  const teamRow = (name: string, cell: (column: TeamColumn) => ComponentChildren): ComponentChildren[][] => {
    const cells = totals.map(cell);
    if (cells.every((each) => each === undefined)) return [];
    return [[<span class="sum">{name}</span>, '', ...ifOwnHandicap(''), ...cells, ...ifOwnPoints('')]];
  };
  const sums = [
    ...teamRow(t('Pins'), ({ scratch }) => handicap && scratch),
    ...teamRow(t('Pins needed'), ({ target }) => target),
    ...teamRow(t('Handicap'), (column) => handicap && figure(column.handicap)),
    ...teamRow(t('Total'), ({ total }) => <strong>{total}</strong>),
    ...teamRow(t('Points'), (column) => column.points && figure(column.points)),
  ];
  return (
    <section class="side">
      <div class="heading">
        <h2>
          {team} {hasForfeited && <small>{t('forfeit')}</small>}
        </h2>
        {points && (
          <p class="points">
            {unearned && <small>{t('Unearned: {0}', unearned)}</small>}{' '}
            {figure({ ...points, text: t('Points: {0}', points.text) })}
          </p>
        )}
      </div>
      {rows.length > 0 && (
        <Table
          label={team}
          head={[
            t('Player'),
            <Spoken as={t('Average')}>{t('Avg')}</Spoken>,
            ...ifOwnHandicap(<Spoken as={t('Handicap')}>{t('Hcp')}</Spoken>),
            ...totals.slice(1).map((_, index) => <Spoken as={t('Game {0}', index + 1)}>{index + 1}</Spoken>),
            t('Series'),
            ...ifOwnPoints(<Spoken as={t('Points')}>{t('Pts')}</Spoken>),
          ]}
          rows={[
            ...rows.map((row) => [
              <>
                {row.name ?? t('vacant')} {row.replaces && <small>{t('for {0}', row.replaces)}</small>}
                {row.games.some(({ kind }) => kind === 'absent') && <small>{t('absent')}</small>}
              </>,
              figure(row.average),
              ...ifOwnHandicap(figure(row.handicap)),
              ...row.games.map((game) => figure(game, game.kind !== 'bowled')),
              row.series,
              ...ifOwnPoints(row.points),
            ]),
            ...(rows.some(({ series }) => series !== undefined) && !hasForfeited ? sums : []),
          ]}
        />
      )}
      <p class="caption note" aria-hidden="true">
        {explanation}
      </p>
    </section>
  );
}

export function StandingsSection({ night: { standings, bowlers, handicap } }: { night: LeagueNight }): VNode {
  const hasOwn = handicap === 'bowler';
  return (
    <div class="sides">
      <div class="standings">
        {standings.map((table) => (
          <Standings table={table} hasHandicap={!!handicap} />
        ))}
      </div>
      <div class="side">
        <FoldedSection name="bowlers" title={t('Bowlers, all nights')}>
          <Table
            label={t('Bowlers, all nights')}
            head={[t('Player'), t('Games'), t('Pins'), t('Average'), ...(hasOwn ? [t('Handicap')] : [])]}
            rows={bowlers.map((bowler) => [
              <>
                {bowler.name} <small>{bowler.team}</small>
              </>,
              bowler.games,
              bowler.pins,
              <strong>{bowler.average ?? '–'}</strong>,
              ...(hasOwn ? [bowler.handicap ?? '–'] : []),
            ])}
          />
        </FoldedSection>
      </div>
    </div>
  );
}

function Standings({
  table: { title, note, rows },
  hasHandicap,
}: {
  table: StandingsTable;
  hasHandicap: boolean;
}): VNode {
  const hasUnearned = rows.at(0)?.unearned !== undefined;
  const notes = [note && localize(note), hasUnearned && t('Unearned points were at stake, and went to neither side.')];
  return (
    <section class="side">
      <h2>{localize(title)}</h2>
      <Table
        label={localize(title)}
        head={[
          t('Team'),
          t('Won'),
          t('Lost'),
          ...(hasUnearned ? [t('Unearned')] : []),
          hasHandicap ? t('With handicap') : t('Pins'),
        ]}
        rows={rows.map(({ name, won, lost, unearned, pins }, index) => [
          <>
            <span class="rank">{index + 1}</span> {name}
          </>,
          <strong>{won}</strong>,
          lost,
          ...(hasUnearned ? [unearned] : []),
          pins,
        ])}
      />
      {notes.some(Boolean) && <p class="note">{notes.filter(Boolean).join(' ')}</p>}
    </section>
  );
}
