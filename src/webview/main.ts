// The entry of the panel's page.
import type { HostMessage, PageData, View } from '../panel/protocol';
import { bowlingView } from './bowling/view';
import { redraw, startPage, type Child } from './dom';
import { post, saveSource } from './host';
import { useTranslations } from './l10n';
import { scrabbleView } from './scrabble/view';
import { welcomeView } from './welcome';
import { puzzleView } from './wordSearch/view';

const { main, data } = startPage();
useTranslations((data as PageData).translations);

window.addEventListener('message', ({ data: { view, source } }: MessageEvent<HostMessage>) => {
  if (source) saveSource(source);
  if (main.className !== view.kind) window.scrollTo(0, 0);
  main.className = view.kind;
  redraw(main, draw(view));
});
post({ type: 'ready' });

function draw(view: View): Child {
  switch (view.kind) {
    case 'welcome':
      return welcomeView();
    case 'scrabble':
      return scrabbleView(view);
    case 'puzzle':
      return puzzleView(view);
    case 'bowling':
      return bowlingView(view);
  }
}
