// The entry of an exported HTML page.
import { render, type VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Sheet } from '../engines/puzzles';
import { sheetTitle } from '../export/labels';
import { setTranslations, t } from './l10n';
import { startPage } from './page';
import { PlayView } from './play';
import { labelsOf } from './play/frame';
import { Pager } from './play/pager';
import { keepShelvesWith, type Keeper } from './shelf';
import { Button } from './widgets';

/** What the export writes into the page. */
interface PlayerData {
  sheets: readonly Sheet[];
  answerKey: boolean;
  translations: Readonly<Record<string, string>>;
}

const { main, data } = startPage();
const { sheets, answerKey, translations } = data as PlayerData;
setTranslations(translations);
keepShelvesWith(browserKeeper());
render(<PlayerPage />, main);

function PlayerPage(): VNode {
  const [page, turnTo] = useState(0);
  const titles = sheets.map((sheet) => sheetTitle({ ...sheet, number: undefined }, labelsOf(sheet)));
  return (
    <>
      <header>
        <h1 dir="auto">{titles[page]}</h1>
        <Button onClick={() => window.print()}>{t('Print')}</Button>
      </header>
      <Pager titles={titles} page={page} onTurn={turnTo} />
      <PlayView sheet={sheets[page]} hasSolution={answerKey} />
    </>
  );
}

/** A browser may refuse storage to a local file. Progress then lasts as long as the page is open. */
function browserKeeper(): Keeper {
  const own = new Map<string, unknown>();
  const nameOf = (shelf: string, key: string): string => `wordlane ${shelf} ${key}`;
  const ifAllowed = (use: () => unknown): unknown => {
    try {
      return use();
    } catch (error) {
      console.warn('Progress is not kept.', error);
      return undefined;
    }
  };
  return {
    get: (shelf, key) =>
      own.get(nameOf(shelf, key)) ??
      ifAllowed(() => JSON.parse(localStorage.getItem(nameOf(shelf, key)) ?? 'null') ?? undefined),
    set(shelf, key, value) {
      own.set(nameOf(shelf, key), value);
      ifAllowed(() => localStorage.setItem(nameOf(shelf, key), JSON.stringify(value ?? null)));
    },
  };
}
