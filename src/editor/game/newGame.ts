import * as vscode from 'vscode';
import { newGame } from '../../app/game/applyAction';
import { TILE_LANGUAGES, tileLanguage, type TileLanguage } from '../../engines/common';
import { LANGUAGE_NAMES, MAX_PLAYERS, newPosition, toNick, type ComputerLevel } from '../../engines/scrabble';
import { defaultTiles } from '../scrabble/tilesAt';
import type { Services } from '../services';
import { localize, t } from '../shared/l10n';
import { isSet } from '../shared/settings';
import { openPosition, openRecord } from './records';

export async function startGame({ panel, lexicons }: Services): Promise<void> {
  const kinds: (vscode.QuickPickItem & { level?: ComputerLevel })[] = [
    { label: t('Keep score at a table'), description: t('for two to four players') },
    { label: t('Play the computer: easy'), description: t('short, everyday words'), level: 'easy' },
    { label: t('Play the computer: medium'), description: t('good plays with everyday words'), level: 'medium' },
    {
      label: t('Play the computer: best'),
      description: t('the whole lexicon, with an eye on its rack'),
      level: 'best',
    },
    { label: t('Play the computer: expert'), description: t('looks ahead for about two seconds'), level: 'expert' },
  ];
  const kind = await vscode.window.showQuickPick(kinds, { title: t('New Scrabble game') });
  if (!kind) return;
  const { level } = kind;
  const names = level ? [t('You'), t('Computer')] : await askNames();
  // The computer needs a lexicon.
  const tiles = names && (await askTiles(level ? lexicons.languages : TILE_LANGUAGES));
  if (!names || !tiles) return;
  await openRecord(panel, newGame(names, tiles, level && { level, seed: crypto.randomUUID().slice(0, 8) }));
  panel.focus();
}

export async function startPosition({ panel }: Services): Promise<void> {
  await openPosition(panel, newPosition(defaultTiles()));
  panel.focus();
}

async function askNames(): Promise<string[] | undefined> {
  const answer = await vscode.window.showInputBox({
    title: t('New Scrabble game'),
    prompt: t('Who plays, and in which order?'),
    placeHolder: 'Ann, Ben',
    validateInput(text) {
      const nicks = namesIn(text).map((name) => toNick(name).toLowerCase());
      if (nicks.length < 2 || nicks.length > MAX_PLAYERS) return t('Type two to four names, with commas between them.');
      return new Set(nicks).size < nicks.length ? t('Each player needs a name of their own.') : undefined;
    },
  });
  return answer === undefined ? undefined : namesIn(answer);
}

function namesIn(text: string): string[] {
  return text
    .split(/[,;]/.test(text) ? /[,;]/ : /\s/)
    .map((name) => name.trim())
    .filter(Boolean);
}

/** The setting's tiles, unless they are not on offer, or nobody has set them and the editor is in another language. */
async function askTiles(offered: readonly TileLanguage[]): Promise<TileLanguage | undefined> {
  const usual = defaultTiles();
  const likely = isSet('scrabble.tiles') ? usual : (tileLanguage(vscode.env.language) ?? usual);
  if (likely === usual && offered.includes(usual)) return usual;
  const choices = offered
    .toSorted((a, b) => Number(b === likely) - Number(a === likely))
    .map((language) => ({ label: localize(LANGUAGE_NAMES[language]), language }));
  const placeHolder = offered.includes(usual)
    ? t('Choose the language of the tiles.')
    : t('There is no lexicon for your tile set. Choose a language to play in.');
  return (await vscode.window.showQuickPick(choices, { title: t('New Scrabble game'), placeHolder }))?.language;
}
