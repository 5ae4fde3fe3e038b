import * as vscode from 'vscode';
import { MAX_TEXT_LENGTH, textTooLarge, type TileLanguage } from '../../engines/common';
import { duel, scoreWord, type Duel, type Score } from '../../engines/scrabble';
import type { ScrabbleSource } from '../../panel/protocol/scrabble';
import type { Services } from '../services';
import { warn } from '../shared/commands';
import { readText, targetEditor } from '../shared/documents';
import { localize, t } from '../shared/l10n';
import { ScrabblePresenter } from './presenter';
import { scoreHeading } from './scoreHeading';
import { chooseTiles, chosenTiles, selectionTiles, tilesIn } from './tilesAt';

const WORD = /\p{L}[\p{L}\p{M}\u00ad]*(?:['’]\p{L}+)?/u;

export async function scoreSelection(services: Services, argument: unknown): Promise<Score | undefined> {
  const editor = targetEditor(services.panel);
  const texts = typeof argument === 'string' ? [argument] : editor ? textsAtCursors(editor) : [];
  if (texts.length === 0) {
    // The panel takes the focus back late when the palette closes, which would dismiss the box.
    const typed = await vscode.window.showInputBox({
      title: t('Scrabble score'),
      prompt: t('Type a word or a text to score.'),
      ignoreFocusOut: true,
    });
    if (typed === undefined) return undefined;
    texts.push(typed);
  }
  const tiles = await showScores(services, texts, false, typeof argument === 'string' ? undefined : editor);
  return scoreWord(texts.join(' '), { tiles });
}

export async function runDuel(services: Services, first: unknown, second: unknown): Promise<Duel | undefined> {
  const editor = typeof first === 'string' ? undefined : targetEditor(services.panel);
  const selected =
    editor?.selections.filter(({ isEmpty }) => !isEmpty).map((selection) => readText(editor.document, selection)) ?? [];
  const given = selected.length === 2 ? selected : [first, second];
  const texts: string[] = [];
  for (const [index, prompt] of [t('Player 1: '), t('Player 2: ')].entries()) {
    const argument = given[index];
    const value = index === 0 && selected.length === 1 ? selected[0].slice(0, 100) : undefined;
    const text =
      typeof argument === 'string'
        ? argument
        : await vscode.window.showInputBox({ title: t('Scrabble duel'), prompt, value, ignoreFocusOut: true });
    if (text === undefined) return undefined;
    texts.push(text);
  }
  const tiles = await showScores(services, texts, true, editor);
  return duel(texts[0], texts[1], { tiles });
}

/** The selections or, where there is none, the word at each cursor. */
function textsAtCursors({ document, selections }: vscode.TextEditor): string[] {
  const selected = selections.filter(({ isEmpty }) => !isEmpty);
  const ranges =
    selected.length > 0
      ? selected
      : selections.flatMap(({ active }) => document.getWordRangeAtPosition(active, WORD) ?? []);
  return ranges.map((range) => readText(document, range));
}

/** Returns the tile set that the texts are scored with. */
async function showScores(
  services: Services,
  texts: readonly string[],
  isDuel: boolean,
  editor: vscode.TextEditor | undefined,
): Promise<TileLanguage> {
  const usualTiles = await tilesIn(services, editor);
  const tiles = chosenTiles() ?? usualTiles;
  if (texts.reduce((sum, { length }) => sum + length, 0) > MAX_TEXT_LENGTH) {
    warn(localize(textTooLarge().phrase));
  } else {
    const showing = Math.random().toString(36).slice(2);
    await present(services, { version: 1, texts, isDuel, tiles, usualTiles, isChosen: !!chosenTiles(), showing });
    services.panel.reveal();
  }
  return tiles;
}

/** Shows the scores of before a reload, and takes up the tile set that was chosen for them. */
export function restore(services: Services, source: ScrabbleSource): Promise<unknown> {
  if (source.isChosen) chooseTiles(source.tiles);
  return present(services, source);
}

function present(services: Services, source: ScrabbleSource): Promise<unknown> {
  return services.panel.present('scrabble', (show) => new ScrabblePresenter(services, show, source)).update();
}

/** What the status bar says of the selected texts, as a click on it would score them. Nothing where that is 0. */
export async function scoreLabel(
  services: Services,
  texts: readonly string[],
  editor: vscode.TextEditor,
): Promise<string | undefined> {
  const tiles = await selectionTiles(services, editor);
  const { total } = scoreWord(texts.join(' '), { tiles });
  return total === 0 ? undefined : scoreHeading(total, tiles);
}
