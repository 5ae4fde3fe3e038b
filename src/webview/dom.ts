export type Child = Node | string | number | false | undefined | readonly Child[];

type Listeners = { [Name in keyof HTMLElementEventMap]?: (event: HTMLElementEventMap[Name]) => void };

/** Attributes by name, and listeners under `on`. A false or absent value sets nothing. */
export interface Attributes {
  on?: Listeners;
  [name: string]: string | number | boolean | Listeners | undefined;
}

/** Makes an element. Strings become text nodes, so nothing that a user wrote can turn into markup. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  return furnish(document.createElement(tag), attributes, children);
}

export function svg<Tag extends keyof SVGElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): SVGElementTagNameMap[Tag] {
  return furnish(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);
}

/** Replaces what an element holds. The focus returns to the element with the same `data-key`. */
export function redraw(parent: Element, ...children: Child[]): void {
  const focused =
    document.hasFocus() && parent.contains(document.activeElement)
      ? document.activeElement?.getAttribute('data-key')
      : undefined;
  parent.replaceChildren(...toNodes(children));
  if (!focused) return;
  const usable = Array.from(parent.querySelectorAll<HTMLElement>('[data-key]:not(:disabled)'));
  // A button that has just been disabled hands the focus to another of its group, whose key differs after the colon.
  const heir =
    usable.find(({ dataset }) => dataset.key === focused) ??
    usable.findLast(({ dataset }) => dataset.key?.split(':')[0] === focused.split(':')[0]);
  heir?.focus({ preventScroll: true });
}

export function button(key: string, label: Child, click: () => void, attributes: Attributes = {}): HTMLButtonElement {
  return h('button', { type: 'button', 'data-key': key, ...attributes, on: { click } }, label);
}

/** A labelled drop-down list of values and their names. */
export function select<Value extends string>(
  key: string,
  label: string,
  options: readonly (readonly [Value, string])[],
  value: string | undefined,
  change: (value: Value) => void,
): HTMLElement {
  const list: HTMLSelectElement = h(
    'select',
    { 'data-key': key, on: { change: () => change(options[list.selectedIndex][0]) } },
    options.map(([each, name]) => h('option', { value: each, selected: each === value }, name)),
  );
  return h('label', { class: 'field' }, h('span', {}, label), list);
}

/** Class names, leaving out those that are switched off. */
export function classes(...names: (string | false | undefined)[]): string {
  return names.filter(Boolean).join(' ');
}

/** Content for the eye, and the words that a screen reader says in its place. */
export function spokenAs(words: string, ...content: Child[]): Child {
  return [h('span', { class: 'face', 'aria-hidden': 'true' }, content), h('span', { class: 'unseen' }, words)];
}

/** Has a screen reader say something, without moving the focus. */
export function announce(text: string): void {
  const region = document.getElementById('announcer');
  if (region) region.textContent = text;
}

/** Sets up a page, and returns its main element and the data that it was given. */
export function startPage(): { main: HTMLElement; data: unknown } {
  const main = document.querySelector('main') ?? document.body;
  document.body.append(h('div', { id: 'announcer', class: 'unseen', role: 'status' }));
  return { main, data: JSON.parse(document.getElementById('data')?.textContent ?? '{}') };
}

function furnish<E extends Element>(element: E, { on = {}, ...attributes }: Attributes, children: Child[]): E {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === 'string' || typeof value === 'number') element.setAttribute(name, String(value));
    else if (value === true) element.setAttribute(name, '');
  }
  for (const [name, listener] of Object.entries(on)) element.addEventListener(name, listener as EventListener);
  for (const node of toNodes(children)) element.append(node);
  return element;
}

function toNodes(children: readonly Child[]): (Node | string)[] {
  return children.flatMap((child) => {
    if (child === false || child === undefined) return [];
    if (child instanceof Node) return child;
    return typeof child === 'object' ? toNodes(child) : String(child);
  });
}
