import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { GameCard } from '../../app/bowling/day';
import type { CardFrame, Scorecard } from '../../engines/bowling';
import { send } from '../host';
import { localize, t } from '../l10n';
import { Button, classes, Spoken } from '../widgets';

/** One game's ten frames. The arrow keys move between them, and the hovered or focused one is explained below. */
export function Card({
  card,
  game: { start, isCurrent },
  label,
}: {
  card: Scorecard;
  game: GameCard;
  label: string;
}): VNode {
  const [highlighted, setHighlighted] = useState<number | undefined>(undefined);
  const summary =
    card.complete || card.total === undefined ? '' : t('Unfinished. Highest possible: {0}', card.maxPossible ?? 0);
  const step = ({ key }: KeyboardEvent, frame: HTMLElement): void => {
    const next = key === 'ArrowRight' ? frame.nextElementSibling : key === 'ArrowLeft' && frame.previousElementSibling;
    if (next instanceof HTMLButtonElement) next.focus();
  };
  return (
    <div
      class={classes('game', isCurrent && 'current')}
      role="group"
      aria-label={`${label}. ${summary}`}
      aria-current={isCurrent || undefined}
    >
      <div class="scorecard">
        {card.frames.map((frame, index) => (
          <Button
            class={classes('frame', frame.state, frame.boxes.length > 2 && 'tenth')}
            tabIndex={index === 0 ? 0 : -1}
            onPointerEnter={() => setHighlighted(index)}
            onFocus={() => setHighlighted(index)}
            onPointerLeave={() => setHighlighted(undefined)}
            onBlur={() => setHighlighted(undefined)}
            onKeyDown={(event) => step(event, event.currentTarget)}
            onClick={() => isCurrent || send('bowling', { type: 'pick', start })}
          >
            <FrameFace frame={frame} number={index + 1} />
          </Button>
        ))}
        <p class="total">
          <span class="number">{t('Total')}</span>
          <strong>{card.total ?? '–'}</strong>
        </p>
      </div>
      <p class="caption note" aria-hidden="true">
        {highlighted === undefined ? summary : localize(card.frames[highlighted].explanation)}
      </p>
    </div>
  );
}

function FrameFace({
  frame: { boxes, runningTotal, state, explanation },
  number,
}: {
  frame: CardFrame;
  number: number;
}): VNode {
  return (
    <Spoken as={`${localize(explanation)} ${runningTotal === undefined ? '' : t('Total: {0}', runningTotal)}`}>
      <span class="number">
        {number}
        {state === 'impossible' && ' !'}
      </span>
      <span class="balls">
        {boxes.map((mark) => (
          <span class={classes('ball', /[X/]/.test(mark?.text ?? '') && 'mark')}>
            <span class={classes(mark?.split && 'split')}>{mark?.text}</span>
          </span>
        ))}
      </span>
      <span class="running">{runningTotal ?? (state === 'empty' ? '' : '…')}</span>
    </Spoken>
  );
}
