import type { BowlingView } from '../../panel/protocol';
import { announce, button, h, type Child } from '../dom';
import { post } from '../host';
import { t } from '../l10n';
import { noticeList } from '../notices';
import { gameCard, pinPad } from './card';
import { seasonSection } from './season';

export function bowlingView({ date, players, hiddenGames, notices, pad, season }: BowlingView): Child {
  const current = players.flatMap(({ games }) => games).find(({ isCurrent }) => isCurrent)?.card;
  if (current?.total !== undefined && document.hasFocus()) announce(t('Total: {0}', current.total));
  const day =
    date &&
    new Date(`${date}T00:00Z`).toLocaleDateString(document.documentElement.lang, {
      dateStyle: 'full',
      timeZone: 'UTC',
    });
  const isEmpty = players.length === 0 && notices.length === 0;

  const playerSection = ({ name, games }: BowlingView['players'][number]): HTMLElement => {
    const series = games.reduce((sum, { card }) => sum + (card.total ?? 0), 0);
    const isHeaded = name !== undefined || games.length > 1 || players.length > 1;
    return h(
      'section',
      { class: 'player' },
      isHeaded &&
        h(
          'div',
          { class: 'heading' },
          h('h2', {}, name ?? t('No name')),
          games.length > 1 && h('p', { class: 'note' }, t('Series: {0}', series)),
        ),
      games.map((game, index) => [
        gameCard(game, [name, t('Game {0}', index + 1)].filter(Boolean).join(', ')),
        game.isCurrent && pad && pinPad(pad),
      ]),
    );
  };
  return [
    h(
      'header',
      {},
      h('h1', {}, day ?? t('Bowling')),
      button('export', t('Export…'), () => post({ type: 'export' }), { disabled: isEmpty }),
    ),
    isEmpty && h('p', {}, t('There is no game yet. Write one a line, such as “2026-03-10 Player A: X 7/ 81”.')),
    noticeList(notices),
    h('div', { class: 'players' }, players.map(playerSection)),
    hiddenGames > 0 && h('p', { class: 'note' }, t('Games not shown: {0}. Move the cursor to see them.', hiddenGames)),
    season && seasonSection(season),
  ];
}
