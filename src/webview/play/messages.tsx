import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { t } from '../l10n';
import { Button, classes } from '../widgets';
import type { Flash } from './flash';

/** What is said of a puzzle that has nothing left to fill in. */
export interface Verdict {
  text: string;
  /** Such as a hidden message. */
  detail?: string;
  /** A button for the next step, since the puzzle's own may be out of view. */
  action?: ComponentChildren;
}

interface MessagesProps {
  flash?: Flash;
  verdict?: Verdict;
  isSolved: boolean;
}

/** The flash and the verdict, one above the other at the foot of what can be seen. They move nothing on the page. */
export function Messages({ flash, verdict, isSolved }: MessagesProps): VNode {
  const layer = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => (layer.current ? followVisualViewport(layer.current) : undefined), []);
  return (
    <div ref={layer} class="play-messages">
      {flash && (
        <p class="flash" aria-hidden="true">
          {flash.text}
        </p>
      )}
      <div aria-live="polite">{verdict && <VerdictBanner key={isSolved} {...verdict} isSolved={isSolved} />}</div>
    </div>
  );
}

/** It lies over the board, so it can be closed. */
function VerdictBanner({ text, detail, action, isSolved }: Verdict & { isSolved: boolean }): VNode | null {
  const [isOpen, setOpen] = useState(true);
  useEffect(() => {
    const closeOnEscape = ({ key }: KeyboardEvent): void => {
      if (key === 'Escape') setOpen(false);
    };
    window.addEventListener('keydown', closeOnEscape);
    return () => window.removeEventListener('keydown', closeOnEscape);
  }, []);
  if (!isOpen) return null;
  return (
    // A press leaves the focus in the board, or a phone would lower its keyboard and move the button from the finger.
    <div class={classes('verdict', !isSolved && 'unsolved')} onMouseDown={(event) => event.preventDefault()}>
      <div class="verdict-text">
        <p>{text}</p>
        {detail && (
          <p class="detail" dir="auto">
            {detail}
          </p>
        )}
      </div>
      {action}
      <Button class="close" aria-label={t('Close')} onClick={() => setOpen(false)} />
    </div>
  );
}

/** A phone's keyboard and a pinch hide part of the window, and `position: fixed` knows of neither. */
function followVisualViewport({ style }: HTMLElement): (() => void) | undefined {
  const viewport = window.visualViewport;
  if (!viewport) return undefined;
  const place = (): void => {
    const { offsetLeft, offsetTop, width, height, scale } = viewport;
    style.width = `${width * scale}px`;
    style.height = `${height * scale}px`;
    style.transform = `translate(${offsetLeft}px, ${offsetTop}px) scale(${1 / scale})`;
  };
  const events = ['resize', 'scroll'];
  place();
  for (const type of events) viewport.addEventListener(type, place);
  return () => {
    for (const type of events) viewport.removeEventListener(type, place);
  };
}
