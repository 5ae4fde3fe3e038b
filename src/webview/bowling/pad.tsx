import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Pad } from '../../app/bowling/pad';
import type { BowlingMessage } from '../../panel/protocol/bowling';
import { commandFor } from '../documentKeys';
import { send } from '../host';
import { t } from '../l10n';
import { isShortcut } from '../play/arrows';
import { Button, classes, Spoken } from '../widgets';

interface PadProps {
  pad: Pad;
  canAddGames: boolean;
}

/** A button for each number of pins, of which only those that can fall are enabled. The keyboard does the same. */
export function PinPad({ pad: { player, frame, legal, isFresh, lastBall }, canAddGames }: PadProps): VNode {
  useEffect(() => {
    const listen = (event: KeyboardEvent): void => {
      const message = messageFor(event);
      if (!message) return;
      event.preventDefault();
      // VS Code would take Ctrl+Z for its own undo as well.
      event.stopPropagation();
      send('bowling', message);
    };
    document.addEventListener('keydown', listen);
    return () => document.removeEventListener('keydown', listen);
  }, []);
  const key = (pins: number): VNode => {
    const clears = pins === legal.at(-1);
    const name = !clears ? t('Pins: {0}', pins) : isFresh ? t('Strike') : t('Spare');
    return (
      <Button
        disabled={!legal.includes(pins)}
        class={classes(clears && 'primary')}
        title={name}
        onClick={() => send('bowling', { type: 'roll', pins })}
      >
        <Spoken as={name}>{!clears ? pins : isFresh ? 'X' : '/'}</Spoken>
      </Button>
    );
  };
  return (
    <div class="console">
      <div class="toolbar">
        <p class="turn">
          {player && <strong>{player}</strong>} <span class="note">{legal.length > 0 && t('Frame {0}', frame)}</span>
        </p>
        {canAddGames && <Button onClick={() => send('bowling', { type: 'addGames' })}>{t('Next game')}</Button>}
        <Button
          data-repeats
          disabled={!lastBall}
          aria-keyshortcuts="Backspace Control+Z"
          title={[lastBall?.player, lastBall && t('Frame {0}', lastBall.frame), t('Backspace or Ctrl+Z')]
            .filter(Boolean)
            .join(' · ')}
          onClick={() => send('bowling', { type: 'takeBack' })}
        >
          {t('Take a ball back')}
        </Button>
      </div>
      {legal.length > 0 && (
        <div class="pad" data-repeats role="group" aria-label={t('Add the next roll')}>
          {Array.from({ length: 11 }, (_, pins) => key(pins))}
        </div>
      )}
    </div>
  );
}

/** Keys can arrive faster than the page is redrawn, so the extension decides how many pins `X` and `/` mean. */
function messageFor(event: KeyboardEvent): BowlingMessage | undefined {
  const { key } = event;
  if (isShortcut(event)) return commandFor(event) === 'undo' ? { type: 'takeBack' } : undefined;
  if (key === 'Backspace') return { type: 'takeBack' };
  if (/^[x/]$/i.test(key)) return { type: 'roll', pins: 'all' };
  return /^[\d-]$/.test(key) ? { type: 'roll', pins: key === '-' ? 0 : Number(key) } : undefined;
}
