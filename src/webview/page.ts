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
  passOnFocus(main);
  return { main, data: JSON.parse(document.getElementById('data')?.textContent ?? '{}') };
}

/** Has a screen reader say something, without moving the focus. */
export function announce(text: string): void {
  const region = document.getElementById('announcer');
  if (region) region.textContent = text;
}

/**
 * A button that is disabled while it has the focus hands that to its group, or the keyboard would lose its place. A
 * neighbour would not do: a second Enter would press it.
 */
function passOnFocus(root: HTMLElement): void {
  new MutationObserver(() => {
    const focused = document.activeElement;
    const group = focused?.matches('button:disabled') && document.hasFocus() ? focused.parentElement : null;
    if (!group) return;
    group.tabIndex = -1;
    group.focus({ preventScroll: true });
  }).observe(root, { subtree: true, attributeFilter: ['disabled'] });
}
