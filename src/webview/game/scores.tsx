import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { groupBy, tileSet } from '../../engines/common';
import { signed, turnPhrase, type Turn } from '../../engines/scrabble';
import type { GameView } from '../../panel/protocol/game';
import { FoldedSection } from '../disclosure';
import { send } from '../host';
import { localize, t } from '../l10n';
import { Button, classes, Spoken, TableHead } from '../widgets';
import { spokenTile, TileFace } from './tile';

/** Each player's score and rack. */
export function Players({ view: { players, turns, step, nextTurn, tiles } }: { view: GameView }): VNode {
  const active = turns.at(step)?.player ?? nextTurn?.player;
  // The rack of the player to move is shown under the board instead.
  const isRackUnderBoard = (seat: number): boolean =>
    step === turns.length && seat === nextTurn?.player && nextTurn.isRackKnown;
  return (
    <ul class="rivals" aria-label={t('Scores')}>
      {players.map(({ name, total, rack }, seat) => (
        <li class={classes('card', seat === active && 'active')}>
          <p>
            <span>{name}</span> <strong>{total}</strong>
          </p>
          {/* It is there without a rack too, or the board and its buttons would move from turn to turn. */}
          <p class="held">
            {rack.length > 0 && !isRackUnderBoard(seat) && (
              <Spoken as={`${t('Rack')}: ${rack.map(spokenTile).join(', ')}`}>
                {rack.map((tile) => (
                  <TileFace tile={tile} set={tileSet(tiles)} />
                ))}
              </Spoken>
            )}
          </p>
        </li>
      ))}
    </ul>
  );
}

/** How a turn's score adds up, word by word. */
export function TurnCard({ turn, name }: { turn: Turn; name: string }): VNode {
  const play = turn.kind === 'play' ? turn.play : undefined;
  return (
    <section class="card turn-card">
      <div class="heading">
        <h2>
          {name}: {localize(turnPhrase(turn))}
        </h2>
        <strong>{signed(turn.points)}</strong>
      </div>
      {play && (
        <table class="word-sums">
          <tbody>
            {play.words.map(({ word, arithmetic, points }) => (
              <tr>
                <th scope="row">{word}</th>
                <td>{arithmetic} =</td>
                <td>{points}</td>
              </tr>
            ))}
            {play.bonus > 0 && (
              <tr>
                <th scope="row">{t('Bingo')}</th>
                <td>{t('all seven tiles')}</td>
                <td>{play.bonus}</td>
              </tr>
            )}
          </tbody>
        </table>
      )}
      {turn.note && <p class="note remark">{turn.note}</p>}
    </section>
  );
}

export function Unseen({ view: { unseen, inBag } }: { view: { unseen: readonly string[]; inBag: number } }): VNode {
  return (
    <FoldedSection name="unseen" title={t('Unseen tiles: {0}', unseen.length)} note={t('In the bag: {0}', inBag)}>
      <ul class="pool">
        {Array.from(
          groupBy(unseen, (tile) => tile),
          ([tile, { length }]) => (
            <li>
              <Spoken as={`${length} × ${spokenTile(tile)}`}>
                <b>{tile}</b>
                {length}
              </Spoken>
            </li>
          ),
        )}
      </ul>
    </FoldedSection>
  );
}

/** Lists every turn. It scrolls its own list, not the page, to keep the current turn visible. */
export function ScoreSheet({ view: { turns, players, step } }: { view: GameView }): VNode {
  const list = useRef<HTMLDivElement>(null);
  const shown = Math.min(step, turns.length - 1);
  useEffect(() => {
    const row = list.current?.querySelector<HTMLElement>('[aria-current]');
    if (row) list.current?.scrollTo({ top: row.offsetTop - list.current.clientHeight / 2 });
  }, [shown]);
  return (
    <section>
      <h2>{t('Score sheet')}</h2>
      <div class="scroller listing" ref={list}>
        <table>
          <TableHead cells={[t('Turn'), t('Player'), t('Points'), t('Total')]} />
          <tbody>
            {turns.map((turn, index) => (
              <tr aria-current={index === shown ? 'step' : undefined}>
                <th scope="row">
                  <Button
                    tabIndex={index === shown ? 0 : -1}
                    onClick={() => send('game', { type: 'step', step: index })}
                  >
                    {localize(turnPhrase(turn))}
                  </Button>
                </th>
                <td class="name">{players[turn.player].name}</td>
                <td>{signed(turn.points)}</td>
                <td>{turn.total}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </section>
  );
}
