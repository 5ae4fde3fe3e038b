import * as vscode from 'vscode';
import type { ScoredWord } from '../../engines/common';
import { readQuery, type GraphLexicon } from '../../engines/lexicon';
import { LANGUAGE_NAMES, pointsPhrase } from '../../engines/scrabble';
import type { Services } from '../services';
import { Refusal } from '../shared/commands';
import { targetEditor, textWithin } from '../shared/documents';
import { localize, t } from '../shared/l10n';
import { tilesIn } from './tilesAt';

const MAX_SHOWN = 200;
const MAX_SELECTED_RACK = 30;

interface Item extends vscode.QuickPickItem {
  /** What choosing the item inserts. Absent on notes. */
  word?: string;
}

export async function findWordsCommand(services: Services, rack: unknown): Promise<ScoredWord[]> {
  const editor = targetEditor(services.panel);
  const language = tilesIn(services.lists, editor);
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
  const picking = pick(lexicon, typeof rack === 'string' ? rack : (selected ?? ''), editor);
  // A program that gave a rack gets its answer at once, while the list stays open for the user.
  const text = typeof rack === 'string' ? rack : await picking;
  const query = readQuery(text, lexicon.set);
  if ('template' in query || !text.trim()) return [];
  return lexicon.findAll(query);
}

/** Shows results while the user types, and resolves to what was typed last. */
function pick(lexicon: GraphLexicon, value: string, editor: vscode.TextEditor | undefined): Promise<string> {
  const picker = vscode.window.createQuickPick<Item>();
  const update = (text: string): void => {
    const { status, items } = search(lexicon, text);
    picker.title = `${t('Find Words ({0})', localize(LANGUAGE_NAMES[lexicon.set.language]))}${status && ` · ${status}`}`;
    picker.items = items.map((item) => ({ ...item, alwaysShow: true }));
  };
  picker.placeholder = t('A rack such as AERST??, or a pattern such as c.t');
  picker.value = value;
  update(value);
  picker.onDidChangeValue(update);
  picker.onDidAccept(async () => {
    const word = picker.activeItems.at(0)?.word;
    if (!word) return;
    picker.hide();
    await insert(word, editor);
  });
  picker.show();
  return new Promise((resolve) =>
    picker.onDidHide(() => {
      resolve(picker.value);
      picker.dispose();
    }),
  );
}

function search(lexicon: GraphLexicon, text: string): { status: string; items: Item[] } {
  if (!text.trim()) return { status: '', items: help() };
  const query = readQuery(text, lexicon.set);
  if ('template' in query) return { status: '', items: [{ label: `$(warning) ${localize(query)}` }, ...help()] };
  const { best, count } = lexicon.find(query, MAX_SHOWN);
  if (count === 0) return { status: '', items: [{ label: t('No word fits.') }] };
  const items = best.map(({ word, points, marked }): Item => {
    const blanks = Array.from(marked.matchAll(/\p{Ll}/gu), ([letter]) => letter.toUpperCase()).join(' ');
    return {
      word,
      label: marked,
      description: `${localize(pointsPhrase(points))}${blanks && ` · ${t('blank: {0}', blanks)}`}`,
    };
  });
  return {
    status:
      count > best.length ? t('only the best {0} of {1} words', best.length, count) : t('words found: {0}', count),
    items,
  };
}

function help(): Item[] {
  return [
    { label: 'AERST??', description: t('a rack; ? is a blank') },
    { label: 'c.t  qu*', description: t('a pattern; . is one letter and * any number') },
    { label: '=listen', description: t('exact anagrams') },
    { label: 'AERST?? *ing 5-7', description: t('together, with a length: 5, 5-7 or 5+') },
  ];
}

async function insert(word: string, editor: vscode.TextEditor | undefined): Promise<void> {
  if (editor && (await editor.edit((edit) => editor.selections.forEach((selection) => edit.replace(selection, word)))))
    return;
  await vscode.env.clipboard.writeText(word);
  vscode.window.setStatusBarMessage(t('“{0}” is on the clipboard.', word), 4000);
}
