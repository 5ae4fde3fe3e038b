import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { GameView } from '../../panel/protocol/game';
import { send } from '../host';
import { t } from '../l10n';
import { IconButton, type IconName } from '../widgets';
import { stepAfterKey } from './keys';

export function Stepper({ view: { turns, step, lastStep } }: { view: GameView }): VNode {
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
  const button = (icon: IconName, label: string, to: number): VNode => (
    <IconButton {...{ icon, label }} disabled={to === step || to < 0 || to > lastStep} onClick={() => go(to)} />
  );
  return (
    <div class="toolbar stepper" data-repeats role="group" aria-label={t('Step through the game')}>
      {button('first', t('First turn'), 0)}
      {button('chevron-left', t('Previous turn'), step - 1)}
      <span>{step < turns.length ? t('Turn {0} of {1}', step + 1, turns.length) : t('Now')}</span>
      {button('chevron-right', t('Next turn'), step + 1)}
      {button('last', t('Latest position'), lastStep)}
    </div>
  );
}
