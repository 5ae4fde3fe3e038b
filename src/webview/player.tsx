// The entry of an exported HTML page.
import { render, type VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { keyOf } from '../app/puzzles/progressKey';
import type { Sheet } from '../engines/puzzles';
import { sheetTitle } from '../export/labels';
import { setTranslations, t } from './l10n';
import { startPage } from './page';
import { PlayView } from './play';
import { labelsOf } from './play/frame';
import { Pager } from './play/pager';
import { namespace, setStateStore, type StateStore } from './stateStore';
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
setStateStore(browserStateStore());
render(<PlayerPage />, main);

function PlayerPage(): VNode {
  const [page, turnTo] = useStoredPage();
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

/** The sheet that is open, from 0. It is kept for each pack. */
function useStoredPage(): [number, (page: number) => void] {
  const store = namespace<unknown>('page');
  const key = useMemo(() => keyOf(sheets), []);
  const [page, setPage] = useState(() => {
    const stored = store.get(key);
    return typeof stored === 'number' && stored in sheets ? stored : 0;
  });
  return [
    page,
    (next) => {
      store.set(key, next);
      setPage(next);
    },
  ];
}

/** A browser may refuse storage to a local file. Progress then lasts as long as the page is open. */
function browserStateStore(): StateStore {
  const inMemory = new Map<string, unknown>();
  const nameOf = (namespace: string, key: string): string => `wordlane ${namespace} ${key}`;
  const ifAllowed = (use: () => unknown): unknown => {
    try {
      return use();
    } catch (error) {
      console.warn('Progress is not kept.', error);
      return undefined;
    }
  };
  return {
    get: (namespace, key) =>
      inMemory.get(nameOf(namespace, key)) ??
      ifAllowed(() => JSON.parse(localStorage.getItem(nameOf(namespace, key)) ?? 'null') ?? undefined),
    set(namespace, key, value) {
      inMemory.set(nameOf(namespace, key), value);
      ifAllowed(() => localStorage.setItem(nameOf(namespace, key), JSON.stringify(value ?? null)));
    },
  };
}
