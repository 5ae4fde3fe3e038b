import type { VNode } from 'preact';
import type { Suggestion } from '../../app/game/advice';
import type { Review } from '../../app/game/review';
import { signed, turnPhrase } from '../../engines/scrabble';
import type { GameView } from '../../panel/protocol/game';
import { send } from '../host';
import { formatNumber, localize, t } from '../l10n';
import { Button, TableHead } from '../widgets';
import { revealBoard } from './board';

interface AdviceProps {
  view: GameView;
  /** The index of the suggestion that is previewed. */
  chosen?: number;
  onChoose: (index: number | undefined) => void;
}

const tenths = (value: number): string => formatNumber(value, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
const nameOf = ({ at, word }: Pick<Suggestion, 'at' | 'word'>): string =>
  at ? `${at} ${word}` : t('Exchange {0}', word);
const rankingNote = (byPoints: boolean): string =>
  byPoints
    ? t('Ranked by points, as this tile set has no learned values for what stays on the rack.')
    : t('A value is the points, plus what the tiles that stay on the rack are worth.');

/** The best moves for the rack. The chosen one is shown on the board. */
export function BestPlays({ view, chosen, onChoose }: AdviceProps): VNode | null {
  const { advice } = view;
  if (!advice) return null;
  if (!('suggestions' in advice)) return <p class="note">{localize(advice)}</p>;
  const { suggestions, byPoints } = advice;
  return (
    <section class="best">
      <h2>{t('Best plays for {0}', advice.rack)}</h2>
      {suggestions.length === 0 ? (
        <p>{t('This rack has no play.')}</p>
      ) : (
        <>
          <div class="scroller listing">
            <table>
              <TableHead cells={[t('Move'), t('Points'), t('Leave'), ...(byPoints ? [] : [t('Value')])]} />
              <tbody onKeyDown={moveAlongRows} onClick={revealBoard}>
                {suggestions.map((each, index) => (
                  <tr class={index === chosen ? 'chosen' : undefined}>
                    <th scope="row">
                      <Button
                        tabIndex={index === (chosen ?? 0) ? 0 : -1}
                        aria-pressed={index === chosen}
                        onClick={() => onChoose(index === chosen ? undefined : index)}
                      >
                        {nameOf(each)}
                      </Button>
                    </th>
                    <td>{each.points}</td>
                    <td>{each.leave}</td>
                    {!byPoints && <td>{tenths(each.value)}</td>}
                  </tr>
                ))}
              </tbody>
            </table>
          </div>
          <div class="toolbar">
            <PlaySuggestion view={view} suggestion={suggestions[chosen ?? 0]} />
          </div>
        </>
      )}
      <p class="note">
        {advice.isPartial && t('Only part of the rack is known.')} {rankingNote(byPoints)}
      </p>
    </section>
  );
}

/** If the suggestion replaces an earlier turn, it is played in a copy of the game. */
export function PlaySuggestion({ view, suggestion }: { view: GameView; suggestion: Suggestion }): VNode {
  const { turns, step, turnKey } = view;
  const { action } = suggestion;
  return step < turns.length ? (
    <Button onClick={() => send('game', { type: 'vary', turnKey, step, action })}>
      {t('Play {0} in a copy', nameOf(suggestion))}
    </Button>
  ) : (
    <Button onClick={() => send('game', { type: 'act', turnKey, action })}>{t('Play {0}', nameOf(suggestion))}</Button>
  );
}

export function ReviewTable({ view: { turns, players, step }, review }: { view: GameView; review: Review }): VNode {
  const figure = (value: number): string => (review.byPoints ? String(value) : tenths(value));
  const sums = players.flatMap(({ name }, seat) => {
    const own = review.turns.filter((each) => turns[each.step].player === seat);
    return own.length > 0 ? t('{0} gave up {1}', name, figure(own.reduce((sum, { givenUp }) => sum + givenUp, 0))) : [];
  });
  return (
    <section class="review">
      <h2>{t('Review')}</h2>
      {sums.length > 0 && (
        <>
          <p>{sums.join(' · ')}</p>
          <div class="scroller listing">
            <table>
              <TableHead cells={[t('Turn'), t('Best'), t('Given up')]} />
              <tbody onKeyDown={moveAlongRows}>
                {review.turns.map(({ step: own, best, givenUp }, index) => (
                  <tr aria-current={own === step ? 'step' : undefined}>
                    <th scope="row">
                      <Button tabIndex={index === 0 ? 0 : -1} onClick={() => send('game', { type: 'step', step: own })}>
                        {localize(turnPhrase(turns[own]))}{' '}
                        <small>{`${players[turns[own].player].name}, ${signed(turns[own].points)}`}</small>
                      </Button>
                    </th>
                    <td>
                      {best && nameOf(best)} <small>{best && signed(best.points)}</small>
                    </td>
                    <td>{givenUp < 0.05 ? '–' : figure(givenUp)}</td>
                  </tr>
                ))}
              </tbody>
            </table>
          </div>
        </>
      )}
      <p class="note">
        {review.skipped > 0 && t('Turns left out, as their tiles are not all known: {0}.', review.skipped)}{' '}
        {sums.length > 0 ? rankingNote(review.byPoints) : t('No turn has a rack to review.')}
      </p>
    </section>
  );
}

/** The list is a single tab stop. Up and Down move the selection within it. */
function moveAlongRows(event: KeyboardEvent): void {
  if (event.key !== 'ArrowUp' && event.key !== 'ArrowDown') return;
  event.preventDefault();
  const row = event.target instanceof Element ? event.target.closest('tr') : null;
  const button = (event.key === 'ArrowUp' ? row?.previousElementSibling : row?.nextElementSibling)?.querySelector(
    'button',
  );
  button?.focus();
  if (button?.ariaPressed !== 'true') button?.click();
}
