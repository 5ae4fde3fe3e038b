import * as vscode from 'vscode';
import { EXAMPLE_QUERIES, quizList, shownWords, wordNotes, type ShownLexicon } from '../../app/scrabble/study';
import { replace, type ScoredWord } from '../../engines/common';
import { readQuery, type Query } from '../../engines/lexicon';
import { LANGUAGE_NAMES } from '../../engines/scrabble';
import type { Panel } from '../../panel/panel';
import type { Services } from '../services';
import { guard, Refusal } from '../shared/commands';
import { targetEditor, textWithin, toSpan } from '../shared/documents';
import { editDocument, revisionOf } from '../shared/editing';
import { localize, t } from '../shared/l10n';
import { LIST_LANGUAGE } from '../shared/languages';
import { setting } from '../shared/settings';
import { selectionTiles } from './tilesAt';

const MAX_SHOWN = 200;
const MAX_SELECTED_RACK = 30;

/** Choosing an item inserts its word, tries its example, or opens the words of its query. A note has none of these. */
interface Item extends vscode.QuickPickItem {
  word?: string;
  example?: string;
  query?: Query;
}

export async function findWordsCommand(services: Services, rack: unknown): Promise<ScoredWord[]> {
  const editor = targetEditor(services.panel);
  const language = await selectionTiles(services, editor);
  const lexicon = await services.lexicons.get(language);
  if (!lexicon) {
    throw new Refusal(
      t(
        'There is no lexicon for {0}. Name a word file in the setting “wordlane.scrabble.wordFiles”.',
        localize(LANGUAGE_NAMES[language]),
      ),
    );
  }
  const selected = editor && textWithin(editor.document, editor.selection, MAX_SELECTED_RACK)?.trim();
  const shown = { lexicon, rudeWords: setting('showRudeWords') };
  const picking = pick(shown, typeof rack === 'string' ? rack : (selected ?? ''), editor, services.panel);
  // A program that gave a rack gets its answer at once, while the list stays open for the user.
  const text = typeof rack === 'string' ? rack : await picking;
  const query = readQuery(text, lexicon.set);
  if ('template' in query || !text.trim()) return [];
  return lexicon.findAll(query);
}

/** Shows results while the user types, and resolves to what was typed last. */
function pick(
  shown: ShownLexicon,
  value: string,
  editor: vscode.TextEditor | undefined,
  panel: Panel,
): Promise<string> {
  const { language } = shown.lexicon.set;
  const picker = vscode.window.createQuickPick<Item>();
  // The list would sort itself by label. Every version of VS Code has this switch, but its typings do not name it.
  Object.assign(picker, { sortByLabel: false });
  const update = (text: string): void => {
    const { status, items } = search(shown, text);
    picker.title = [t('Find Words ({0})', localize(LANGUAGE_NAMES[language])), ...status].join(' · ');
    picker.items = items.map((item) => ({ ...item, alwaysShow: true }));
    picker.buttons = items.some(({ query }) => query)
      ? [{ iconPath: new vscode.ThemeIcon('new-file'), tooltip: t('Open all as a word list') }]
      : [];
  };
  const accept = async ({ word, example, query }: Partial<Item> = {}): Promise<void> => {
    if (example) update((picker.value = example));
    if (!word && !query) return;
    const typed = picker.value;
    picker.hide();
    if (word) await insert(word, editor, panel);
    if (!query) return;
    const content = quizList(shownWords(shown, query).words, typed, language);
    await vscode.window.showTextDocument(
      await vscode.workspace.openTextDocument({ language: LIST_LANGUAGE, content }),
      panel.editorColumn,
    );
  };
  picker.placeholder = t('A rack such as AERST??, or a pattern such as c.t');
  picker.value = value;
  update(value);
  picker.onDidChangeValue(update);
  picker.onDidAccept(() => guard(() => accept(picker.activeItems.at(0))));
  picker.onDidTriggerButton(() => guard(() => accept(picker.items.find(({ query }) => query))));
  picker.show();
  return new Promise((resolve) =>
    picker.onDidHide(() => {
      resolve(picker.value);
      picker.dispose();
    }),
  );
}

function search(shown: ShownLexicon, text: string): { status: string[]; items: Item[] } {
  const examples = EXAMPLE_QUERIES.map(({ query, meaning }) => ({
    label: query,
    description: localize(meaning),
    example: query,
  }));
  if (!text.trim()) return { status: [], items: examples };
  const query = readQuery(text, shown.lexicon.set);
  if ('template' in query) return { status: [], items: [{ label: `$(warning) ${localize(query)}` }, ...examples] };

  const { words, count, hidden } = shownWords(shown, query, MAX_SHOWN);
  const rude = hidden > 0 ? [t('rude words left out: {0}', hidden)] : [];
  if (count === 0) {
    const description = query.racks && query.pattern && t('The rack must also hold the letters of the pattern.');
    return { status: rude, items: [{ label: t('No word fits.'), description }] };
  }
  const hasBlanks = words.some(({ word, marked }) => word !== marked);
  return {
    status: [
      count > words.length ? t('only the best {0} of {1} words', words.length, count) : t('words found: {0}', count),
      ...rude,
    ],
    items: [
      ...(hasBlanks ? [separator(t('small letters are blanks, worth 0'))] : []),
      ...words.map((found) => ({
        word: found.word,
        label: found.marked,
        description: wordNotes(shown, found).map(localize).join(' · '),
      })),
      separator(''),
      { label: `$(new-file) ${t('Open all as a word list')}`, description: t('for an anagram quiz'), query },
    ],
  };
}

function separator(label: string): Item {
  return { label, kind: vscode.QuickPickItemKind.Separator };
}

async function insert(word: string, editor: vscode.TextEditor | undefined, panel: Panel): Promise<void> {
  if (editor && !editor.document.isClosed) {
    const { document, selections } = editor;
    const edits = selections.map((selection) => replace(toSpan(document, selection), word));
    try {
      await editDocument(panel, revisionOf(document), edits);
      return;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  }
  await vscode.env.clipboard.writeText(word);
  void vscode.window.showInformationMessage(t('“{0}” is on the clipboard, since no file can take it.', word));
}
