/** How far a pointer moves, in pixels, before a press is a drag. */
const DRAG_THRESHOLD_PX = 4;

/**
 * Tracks a press on a tile, and drags a copy of it. `onDrop` gets the element under the pointer; a press that did not
 * move calls `onTap`. Native drag and drop cannot be used, since the editor treats it as a file being dragged.
 */
export function dragTile(
  press: PointerEvent,
  tile: Element,
  onDrop: (target: Element | null) => void,
  onTap?: () => void,
): void {
  if (press.button !== 0) return;
  const done = new AbortController();
  let ghost: HTMLElement | undefined;
  const listen = (type: 'pointermove' | 'pointerup' | 'pointercancel', listener: (event: PointerEvent) => void): void =>
    window.addEventListener(type, listener, { signal: done.signal });
  const end = (): void => {
    done.abort();
    ghost?.remove();
    tile.removeAttribute('data-dragged');
  };
  listen('pointermove', ({ clientX, clientY }) => {
    if (!ghost && Math.hypot(clientX - press.clientX, clientY - press.clientY) < DRAG_THRESHOLD_PX) return;
    if (!ghost) {
      ghost = document.body.appendChild(tile.cloneNode(true) as HTMLElement);
      ghost.classList.add('ghost');
      tile.setAttribute('data-dragged', '');
    }
    Object.assign(ghost.style, { left: `${clientX}px`, top: `${clientY}px` });
  });
  listen('pointerup', ({ clientX, clientY }) => {
    end();
    if (ghost) onDrop(document.elementFromPoint(clientX, clientY));
    else onTap?.();
  });
  listen('pointercancel', end);
}
