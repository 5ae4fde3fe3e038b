import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { signed, turnPhrase } from '../../engines/scrabble';
import type { GameView } from '../../panel/protocol/game';
import { ExportButton } from '../exportButton';
import { send } from '../host';
import { localize, t } from '../l10n';
import { NoticeList } from '../notices';
import { announce } from '../page';
import { BestPlaysList, useChoice, WorkButton } from './advice';
import { PlayArea, PlaySuggestion } from './playArea';
import { ReviewTable } from './review';
import { Players, ScoreSheet, TurnCard, Unseen } from './scores';

export function GamePage({ view }: { view: GameView }): VNode {
  const { players, turns, step, review, reviewProgress, result } = view;
  // A hint is shown on the board at once.
  const choice = useChoice(view, view.nextTurn?.isAgainstComputer && step === turns.length);
  const { plays, chosen } = choice;
  const preview = plays && chosen && { board: plays.position.board, suggestion: chosen };
  const showHint = (): void => {
    choice.reset();
    send('game', { type: 'hint' });
  };

  const turn = turns.at(Math.min(step, turns.length - 1));
  const announcement =
    turn &&
    `${players[turn.player].name}: ${localize(turnPhrase(turn))}, ${signed(turn.points)}. ${t('Total')}: ${turn.total}`;
  useEffect(() => announce([announcement, result && localize(result)].filter(Boolean).join('. ')), [announcement]);
  const canRefine =
    players.length === 2 && review !== undefined && review.turns.length > 0 && review.basis !== 'simulation';
  const [hasReview, isReviewing] = [review !== undefined, reviewProgress !== undefined];
  useEffect(() => {
    const shown = isReviewing ? '.details > .toolbar progress' : '.review';
    document.querySelector(shown)?.scrollIntoView({ block: 'nearest' });
  }, [hasReview, isReviewing]);

  return (
    <>
      <header>
        <h1>{view.title ?? t('Scrabble game')}</h1>
        <ExportButton />
      </header>
      <NoticeList notices={view.notices} />
      <div class="game-layout">
        <Players view={view} />
        <PlayArea view={view} preview={preview} onMoveChange={() => choice.choose(undefined)} onHint={showHint} />
        <div class="details">
          {turn && <TurnCard turn={turn} name={players[turn.player].name} />}
          <BestPlaysList
            view={view}
            choice={choice}
            ask={(message) => send('game', message)}
            playButton={(suggestion) => <PlaySuggestion view={view} suggestion={suggestion} />}
          />
          {review && <ReviewTable view={view} review={review} />}
          {turns.length > 0 && (canRefine || !review) && (
            <div class="toolbar">
              <WorkButton
                label={review ? t('Review by looking ahead') : t('Review game')}
                progress={reviewProgress}
                onStart={() => send('game', { type: 'review', think: canRefine })}
                onCancel={() => send('game', { type: 'cancelReview' })}
              />
            </div>
          )}
          {turns.length > 0 && <ScoreSheet view={view} />}
          <Unseen view={view} />
        </div>
      </div>
    </>
  );
}
