import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { PlayerDay } from '../../app/bowling/day';
import type { BowlingView } from '../../panel/protocol/bowling';
import { ExportButton } from '../exportButton';
import { send } from '../host';
import { localize, t } from '../l10n';
import { NoticeList } from '../notices';
import { announce } from '../page';
import { Button, classes, Icon } from '../widgets';
import { Card } from './card';
import { MatchSection, StandingsSection } from './league';
import { PinPad } from './pad';
import { SeasonSection } from './season';

export function BowlingPage({ view }: { view: BowlingView }): VNode {
  const { title, file, date, players, hiddenGames, notices, pad, season, night, isPadInUse, isWhole } = view;
  const current = players.flatMap(({ games }) => games).find(({ isCurrent }) => isCurrent);
  useEffect(() => {
    if (current?.total === undefined) return;
    const turn = pad?.legal.length ? [pad.player, t('Frame {0}', pad.frame)] : [];
    if (document.hasFocus()) announce([...turn, t('Total: {0}', current.total)].filter(Boolean).join(', '));
    // Someone typing a league's totals in the editor is watching the match table, so it must not scroll away.
    if (document.hasFocus() || !night) document.querySelector('.game.current')?.scrollIntoView({ block: 'nearest' });
  }, [current?.start, current?.total, pad?.frame, pad?.isFresh]);
  const day =
    date &&
    new Date(`${date}T00:00Z`).toLocaleDateString(document.documentElement.lang, {
      dateStyle: 'full',
      timeZone: 'UTC',
    });
  const isEmpty = players.length === 0 && notices.length === 0 && !night;
  const source = [day && title, file].filter(Boolean).join(' · ');
  return (
    <>
      <header>
        <div>
          <h1>{day ?? title ?? t('Bowling')}</h1>
          {source && <p class="note">{source}</p>}
        </div>
        <div class="toolbar">
          {night && file && isWhole && (
            <Button onClick={() => send('bowling', { type: 'addNight' })}>
              <Icon name="add" /> {t('Add a night')}
            </Button>
          )}
          <ExportButton disabled={isEmpty} />
        </div>
      </header>
      {view.columns && <ColumnsUsed columns={view.columns} canChoose={file !== undefined} />}
      {isEmpty && <p>{t('There is no game yet. Write one a line, such as “2026-03-10 Player A: X 7/ 81”.')}</p>}
      <NoticeList notices={notices} />
      {night && <MatchSection night={night} />}
      {players.length > 0 && (
        <div class="lane">
          <div class="players">
            {players.map((player) => (
              <Player player={player} isAlone={players.length === 1} />
            ))}
          </div>
          {pad && (pad.legal.length > 0 || isPadInUse || (pad.canAddGames && isWhole)) && (
            <PinPad pad={pad} canAddGames={pad.canAddGames && isWhole} />
          )}
        </div>
      )}
      {hiddenGames > 0 && <p class="note">{t('Games not shown: {0}. Move the cursor to see them.', hiddenGames)}</p>}
      {night && <StandingsSection night={night} />}
      {season && <SeasonSection {...season} isLeague={!!night} />}
    </>
  );
}

function ColumnsUsed({
  columns,
  canChoose,
}: {
  columns: NonNullable<BowlingView['columns']>;
  canChoose: boolean;
}): VNode {
  return (
    <div class="toolbar used-columns" role="group" aria-label={t('Columns')}>
      {columns.map(({ role, names }) => (
        <p>
          <small>{localize(role)}:</small> {names}
        </p>
      ))}
      {canChoose && <Button onClick={() => send('bowling', { type: 'columns' })}>{t('Choose the columns…')}</Button>}
    </div>
  );
}

function Player({ player: { name, rules, series, games }, isAlone }: { player: PlayerDay; isAlone: boolean }): VNode {
  const totals = games.filter(({ card }) => !card);
  return (
    <section class="player">
      {(name !== undefined || rules || games.length > 1 || !isAlone) && (
        <div class="heading">
          <h2>
            {name ?? t('No name')} {rules && <small>{localize(rules)}</small>}
          </h2>
          {series !== undefined && <p class="note">{t('Series: {0}', series)}</p>}
        </div>
      )}
      {totals.length > 0 && (
        <ul class="totals">
          {totals.map(({ number, total, isCurrent }) => (
            <li class={classes('game', isCurrent && 'current')}>
              <span class="number">{t('Game {0}', number)}</span> <strong>{total}</strong>
            </li>
          ))}
        </ul>
      )}
      {games.map(
        (game) =>
          game.card && (
            <Card card={game.card} game={game} label={[name, t('Game {0}', game.number)].filter(Boolean).join(', ')} />
          ),
      )}
    </section>
  );
}
