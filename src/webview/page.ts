// What the panel's page and an exported page have in common.

/** Sets up a page, and returns its main element and the data that it was given. */
export function startPage(): { main: HTMLElement; data: unknown } {
  const main = document.querySelector('main') ?? document.body;
  const announcer = Object.assign(document.createElement('div'), {
    id: 'announcer',
    className: 'unseen',
    role: 'status',
  });
  document.body.append(announcer);
  keepFocus(main);
  return { main, data: JSON.parse(document.getElementById('data')?.textContent ?? '{}') };
}

/** Has a screen reader say something, without moving the focus. */
export function announce(text: string): void {
  const region = document.getElementById('announcer');
  if (region) region.textContent = text;
}

/**
 * Keeps the keyboard's place. A control that is disabled or removed hands the focus to what was around it, and not to a
 * neighbour, which a second Enter would press. After a menu of the editor's, the focus goes back to where it was.
 */
function keepFocus(root: HTMLElement): void {
  /** The element that last had the focus, and then those around it. */
  let path: HTMLElement[] = [];
  const restore = (): void => {
    const focused = document.activeElement;
    if (!document.hasFocus() || (focused !== document.body && !focused?.matches(':disabled'))) return;
    const nearest = path.find((element) => element.isConnected && !element.matches(':disabled'));
    // An element that cannot take the focus reports -1 too, and setting that lets it.
    if (nearest && nearest.tabIndex < 0) nearest.tabIndex = -1;
    nearest?.focus({ preventScroll: true });
  };
  root.addEventListener('focusin', (event) => {
    path = event
      .composedPath()
      .filter((each): each is HTMLElement => each instanceof HTMLElement && root.contains(each));
  });
  // A click on the background gives the place up.
  document.addEventListener('pointerdown', ({ target }) => {
    if (!(target instanceof Node && path.at(0)?.contains(target))) path = [];
  });
  window.addEventListener('focus', restore);
  new MutationObserver(restore).observe(root, { subtree: true, childList: true, attributeFilter: ['disabled'] });
}
