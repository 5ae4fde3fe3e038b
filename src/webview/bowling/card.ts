import type { CardFrame } from '../../engines/bowling';
import type { BowlingView, GameCard } from '../../panel/protocol';
import { button, classes, h, spokenAs, type Child } from '../dom';
import { post } from '../host';
import { localize, t } from '../l10n';

/** One game's ten frames. The arrow keys move between them, and the one pointed at is explained below. */
export function gameCard({ card, start, isCurrent }: GameCard, label: string): HTMLElement {
  const summary =
    card.complete || card.total === undefined ? '' : t('Unfinished. Highest possible: {0}', card.maxPossible ?? 0);
  const caption = h('p', { class: 'caption note', 'aria-hidden': 'true' }, summary);
  const frames = card.frames.map((frame, index) => {
    const explanation = localize(frame.explanation);
    const explain = (): void => void (caption.textContent = explanation);
    const restore = (): void => void (caption.textContent = summary);
    const step = ({ key }: KeyboardEvent): void =>
      frames[Math.max(0, Math.min(9, index + Number(key === 'ArrowRight') - Number(key === 'ArrowLeft')))].focus();
    return h(
      'button',
      {
        type: 'button',
        class: classes('frame', frame.state, frame.boxes.length > 2 && 'tenth'),
        tabindex: index === 0 ? 0 : -1,
        'data-key': `game${start}:${index}`,
        on: {
          pointerenter: explain,
          focus: explain,
          pointerleave: restore,
          blur: restore,
          keydown: step,
          click: () => isCurrent || post({ type: 'pick', start }),
        },
      },
      spokenAs(
        `${explanation} ${frame.runningTotal === undefined ? '' : t('Total: {0}', frame.runningTotal)}`,
        frameFace(frame, index + 1),
      ),
    );
  });
  const total = h(
    'p',
    { class: 'total' },
    h('span', { class: 'number' }, t('Total')),
    h('strong', {}, card.total ?? '–'),
  );
  return h(
    'div',
    {
      class: classes('game', isCurrent && 'current'),
      role: 'group',
      'aria-label': `${label}. ${summary}`,
      'aria-current': isCurrent && 'true',
    },
    h('div', { class: 'scorecard' }, frames, total),
    caption,
  );
}

function frameFace({ boxes, runningTotal, state }: CardFrame, number: number): Child {
  return [
    h('span', { class: 'number' }, number, state === 'impossible' && ' !'),
    h(
      'span',
      { class: 'balls' },
      boxes.map((mark) =>
        h(
          'span',
          { class: classes('ball', /[X/]/.test(mark?.text ?? '') && 'mark') },
          h('span', { class: mark?.split && 'split' }, mark?.text),
        ),
      ),
    ),
    h('span', { class: 'running' }, runningTotal ?? (state === 'empty' ? '' : '…')),
  ];
}

/** A button for each number of pins. Only those that can fall are enabled. */
export function pinPad({ legal, isFresh }: NonNullable<BowlingView['pad']>): HTMLElement {
  const key = (pins: number): HTMLElement => {
    const clears = pins === legal.at(-1);
    const name = !clears ? t('Pins: {0}', pins) : isFresh ? t('Strike') : t('Spare');
    const attributes = { disabled: !legal.includes(pins), class: clears && 'primary', title: name };
    return button(
      `pad:${pins}`,
      spokenAs(name, !clears ? pins : isFresh ? 'X' : '/'),
      () => post({ type: 'roll', pins }),
      attributes,
    );
  };
  return h(
    'div',
    { class: 'pad', role: 'group', 'aria-label': t('Add the next roll') },
    Array.from({ length: 11 }, (_, pins) => key(pins)),
  );
}
