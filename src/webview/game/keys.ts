import { recallTile, NO_DRAFT, typeLetter, type DraftPlay, type BoardAndRack } from '../../app/game/draft';
import { BOARD_SIZE, type Start } from '../../engines/scrabble';
import { commandFor } from '../documentKeys';
import { t } from '../l10n';
import { announce } from '../page';
import { ARROWS } from '../play/arrows';

export const TILE_KEY = /^[\p{L}?]$/u;

/** The draft after a key press; undefined for an unhandled key. Without `boardAndRack`, the board is read-only. */
export function draftAfterKey(
  draft: DraftPlay,
  event: KeyboardEvent,
  boardAndRack?: BoardAndRack,
): DraftPlay | undefined {
  const { caret, placed } = draft;
  const { key } = event;
  if (placed.length > 0 && commandFor(event) === 'undo') return recallTile(draft);
  if (!caret || isShortcut(event)) return undefined;
  if (key === 'Escape') return NO_DRAFT;
  const moved = key === ' ' && !boardAndRack ? undefined : caretAfterKey(caret, key);
  if (moved) return { placed, caret: moved };
  if (!boardAndRack) return undefined;
  // A letter that was refused is the first to go.
  if (key === 'Backspace') return draft.refusal ? { placed, caret } : recallTile(draft);
  if (key === 'Delete') return recallTile(draft, caret);
  return TILE_KEY.test(key) ? typeLetter(draft, key, boardAndRack) : undefined;
}

/** Polish letters are typed with AltGr, which Windows reports as Ctrl and Alt. */
export function isShortcut(event: KeyboardEvent): boolean {
  return (event.ctrlKey || event.metaKey) && !event.getModifierState('AltGraph');
}

/** An arrow moves the caret, and Space turns it. Undefined for any other key. */
export function caretAfterKey(caret: Start, key: string): Start | undefined {
  if (key === ' ') {
    announce(caret.down ? t('across') : t('down'));
    return { ...caret, down: !caret.down };
  }
  const arrow = ARROWS[key];
  const within = (index: number): number => Math.max(0, Math.min(BOARD_SIZE - 1, index));
  return arrow && { ...caret, row: within(caret.row + arrow[0]), column: within(caret.column + arrow[1]) };
}

/** The step that a key goes to. Up and Down are left to scroll the page. */
export function stepAfterKey(
  { key, target, altKey, ctrlKey, metaKey, defaultPrevented }: KeyboardEvent,
  step: number,
  lastStep: number,
): number | undefined {
  const isTyping = target instanceof Element && target.matches('input, select');
  if (defaultPrevented || isTyping || altKey || ctrlKey || metaKey) return undefined;
  const steps: Partial<Record<string, number>> = { ArrowLeft: step - 1, ArrowRight: step + 1, Home: 0, End: lastStep };
  const next = steps[key];
  return next === undefined ? undefined : Math.max(0, Math.min(lastStep, next));
}
