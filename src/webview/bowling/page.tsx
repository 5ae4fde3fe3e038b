import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { BowlingView } from '../../panel/protocol/bowling';
import { post } from '../host';
import { t } from '../l10n';
import { NoticeList } from '../notices';
import { announce } from '../page';
import { Button } from '../widgets';
import { Card, PinPad } from './card';
import { SeasonSection } from './season';

export function BowlingPage({ view }: { view: BowlingView }): VNode {
  const { date, players, hiddenGames, notices, pad, season } = view;
  const total = players.flatMap(({ games }) => games).find(({ isCurrent }) => isCurrent)?.card.total;
  useEffect(() => {
    if (total !== undefined && document.hasFocus()) announce(t('Total: {0}', total));
  }, [view]);
  const day =
    date &&
    new Date(`${date}T00:00Z`).toLocaleDateString(document.documentElement.lang, {
      dateStyle: 'full',
      timeZone: 'UTC',
    });
  const isEmpty = players.length === 0 && notices.length === 0;
  return (
    <>
      <header>
        <h1>{day ?? t('Bowling')}</h1>
        <Button disabled={isEmpty} onClick={() => post({ type: 'export' })}>
          {t('Export…')}
        </Button>
      </header>
      {isEmpty && <p>{t('There is no game yet. Write one a line, such as “2026-03-10 Player A: X 7/ 81”.')}</p>}
      <NoticeList notices={notices} />
      <div class="players">
        {players.map(({ name, series, games }) => (
          <section class="player">
            {(name !== undefined || games.length > 1 || players.length > 1) && (
              <div class="heading">
                <h2>{name ?? t('No name')}</h2>
                {games.length > 1 && <p class="note">{t('Series: {0}', series)}</p>}
              </div>
            )}
            {games.map((game, index) => (
              <>
                <Card game={game} label={[name, t('Game {0}', index + 1)].filter(Boolean).join(', ')} />
                {game.isCurrent && pad && <PinPad {...pad} />}
              </>
            ))}
          </section>
        ))}
      </div>
      {hiddenGames > 0 && <p class="note">{t('Games not shown: {0}. Move the cursor to see them.', hiddenGames)}</p>}
      {season && <SeasonSection {...season} />}
    </>
  );
}
