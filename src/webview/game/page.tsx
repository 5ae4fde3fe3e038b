import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { signed, turnPhrase } from '../../engines/scrabble';
import type { GameView } from '../../panel/protocol/game';
import { post, send } from '../host';
import { localize, t } from '../l10n';
import { NoticeList } from '../notices';
import { announce } from '../page';
import { Button } from '../widgets';
import { BestPlays, ReviewTable } from './advice';
import { stepAfterKey } from './keys';
import { PlayArea } from './playArea';
import { Players, ScoreSheet, TurnCard, Unseen } from './scores';

export function GamePage({ view }: { view: GameView }): VNode {
  const { players, turns, step, version, review, result } = view;
  const advice = view.advice && 'suggestions' in view.advice ? view.advice : undefined;
  const listKey = `${version} ${step} ${advice?.rack}`;
  const [choice, setChoice] = useState<{ listKey: string; index?: number }>();
  // A hint is shown on the board at once.
  const isHint = view.nextTurn?.isAgainstComputer && step === turns.length;
  const chosen = choice?.listKey === listKey ? choice.index : isHint ? 0 : undefined;
  const suggestion = chosen === undefined ? undefined : advice?.suggestions.at(chosen);
  const preview = advice && suggestion && { board: advice.board, suggestion };
  const showHint = (): void => {
    setChoice(undefined);
    send('game', { type: 'hint' });
  };

  const turn = turns.at(Math.min(step, turns.length - 1));
  const announcement =
    turn &&
    `${players[turn.player].name}: ${localize(turnPhrase(turn))}, ${signed(turn.points)}. ${t('Total')}: ${turn.total}`;
  useEffect(() => announce([announcement, result && localize(result)].filter(Boolean).join('. ')), [announcement]);
  const hasReview = review !== undefined;
  useEffect(() => {
    document.querySelector('.review')?.scrollIntoView({ block: 'nearest' });
  }, [hasReview]);

  return (
    <>
      <header>
        <h1>{view.title ?? t('Scrabble game')}</h1>
        {turns.length > 0 && <Stepper view={view} />}
      </header>
      <NoticeList notices={view.notices} />
      {result && <p class="verdict">{localize(result)}</p>}
      <div class="game-layout">
        <Players view={view} />
        <PlayArea view={view} preview={preview} onMoveChange={() => setChoice({ listKey })} onHint={showHint} />
        <div class="details">
          {turn && <TurnCard turn={turn} name={players[turn.player].name} />}
          <BestPlays view={view} chosen={chosen} onChoose={(index) => setChoice({ listKey, index })} />
          {review && <ReviewTable view={view} review={review} />}
          <Unseen view={view} />
          {turns.length > 0 && <ScoreSheet view={view} />}
          <div class="toolbar">
            <Button disabled={turns.length === 0} onClick={() => send('game', { type: 'review' })}>
              {t('Review game')}
            </Button>
            <Button onClick={() => post({ type: 'export' })}>{t('Export…')}</Button>
          </div>
        </div>
      </div>
    </>
  );
}

function Stepper({ view: { turns, step, lastStep } }: { view: GameView }): VNode {
  // Keys can arrive faster than new views, so each key counts from the last requested step.
  const wanted = useRef(step);
  useLayoutEffect(() => void (wanted.current = step), [step]);
  const go = (to: number): void => send('game', { type: 'step', step: (wanted.current = to) });
  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      const to = stepAfterKey(event, wanted.current, lastStep);
      if (to === undefined) return;
      event.preventDefault();
      go(to);
    };
    document.addEventListener('keydown', onKeyDown);
    return () => document.removeEventListener('keydown', onKeyDown);
  }, [lastStep]);
  const button = (sign: string, label: string, to: number): VNode => (
    <Button aria-label={label} title={label} disabled={to === step || to < 0 || to > lastStep} onClick={() => go(to)}>
      {sign}
    </Button>
  );
  return (
    <div class="toolbar stepper" data-repeats role="group" aria-label={t('Step through the game')}>
      {button('«', t('First turn'), 0)}
      {button('‹', t('Previous turn'), step - 1)}
      <span>{step < turns.length ? t('Turn {0} of {1}', step + 1, turns.length) : t('Now')}</span>
      {button('›', t('Next turn'), step + 1)}
      {button('»', t('Latest position'), lastStep)}
    </div>
  );
}
