// Keeps a click on the panel's page from being lost or counted twice while the views change under the pointer.

/**
 * Makes a double click on a button one click. By its second half the view may be new, so the extension could not
 * tell it from a deliberate one. Buttons inside a `data-repeats` element, such as the pin pad's, count every click.
 */
export function ignoreDoubleClicks(root: HTMLElement): void {
  let didRepeat = false;
  const listen = (event: MouseEvent): void => {
    const button = event.target instanceof Element ? event.target.closest('button') : null;
    const repeats = Boolean(button?.closest('[data-repeats]'));
    if (event.detail <= 1) didRepeat = repeats;
    if (event.detail <= 1 || !button || (repeats && didRepeat)) return;
    event.stopPropagation();
    // The second press must not take the focus either, which would close a menu that the first one opened.
    event.preventDefault();
  };
  for (const type of ['mousedown', 'click'] as const) root.addEventListener(type, listen, { capture: true });
}

/** Resolves once no button is held down. A button that moves between the press and the release gets no click. */
export async function buttonsReleased(): Promise<void> {
  while (document.querySelector('button:active')) await new Promise(requestAnimationFrame);
}
