// The entry of the panel's page.
import { render, type FunctionComponent } from 'preact';
import type { HostMessage, PageData, Shown, ViewKind, ViewOf } from '../panel/protocol';
import { BowlingPage } from './bowling/page';
import { buttonsReleased, ignoreDoubleClicks } from './clicks';
import { listenForDocumentKeys } from './documentKeys';
import { hostStateStore, post } from './host';
import { setTranslations } from './l10n';
import { startPage } from './page';
import { PuzzlePage } from './puzzle/page';
import { ScrabblePage } from './scrabble/page';
import { setStateStore } from './stateStore';
import { WelcomePage } from './welcome';

type View<Kind extends ViewKind> = FunctionComponent<{ view: ViewOf<Kind> }>;

/** A view that is large and not always needed comes through `import()`. */
const VIEWS: { [Kind in ViewKind]: () => View<Kind> | Promise<View<Kind>> } = {
  welcome: () => WelcomePage,
  scrabble: () => ScrabblePage,
  pages: async () => (await import('./pages/page')).PagesPage,
  game: async () => (await import('./game/page')).GamePage,
  position: async () => (await import('./position/page')).PositionPage,
  table: async () => (await import('./table/page')).TablePage,
  puzzle: () => PuzzlePage,
  bowling: () => BowlingPage,
};

const { main, data } = startPage();
setTranslations((data as PageData).translations);
ignoreDoubleClicks(main);
let latest: Shown | undefined;
listenForDocumentKeys(() => latest?.kind);

window.addEventListener('message', ({ data: { shown, namespaces } }: MessageEvent<HostMessage>) => {
  if (namespaces) setStateStore(hostStateStore(namespaces));
  // A view that was sent before the answer to `ready` would not find what is kept for it. It comes again with that.
  if (namespaces ?? latest) void draw((latest = shown));
});
window.addEventListener('error', ({ error }) => report(error));
window.addEventListener('unhandledrejection', ({ reason }) => report(reason));
post({ type: 'ready' });

async function draw<Kind extends ViewKind>(shown: Shown<Kind>): Promise<void> {
  const Page: View<Kind> = await VIEWS[shown.kind]();
  await buttonsReleased();
  if (shown !== latest) return;
  if (main.className !== shown.kind) window.scrollTo(0, 0);
  main.className = shown.kind;
  render(<Page view={shown.view} />, main);
}

/** The browser also reports harmless things, such as a resize that it put off. Those come with no error. */
function report(error: unknown): void {
  if (error instanceof Error) post({ type: 'error', text: error.stack ?? error.message });
}
