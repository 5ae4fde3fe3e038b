import * as vscode from 'vscode';
import { hookPhrases } from '../../app/scrabble/study';
import { splitWords, type TileLanguage } from '../../engines/common';
import type { GraphLexicon } from '../../engines/lexicon';
import { scoreWord, tileNotes, verdictPhrase } from '../../engines/scrabble';
import { bareWord } from '../../engines/wordList';
import type { Services } from '../services';
import { toRange, visibleEditorOf } from '../shared/documents';
import { localize } from '../shared/l10n';
import { BOWLING_LANGUAGE } from '../shared/languages';
import { hoveredSelection, markdownTable } from '../shared/selectionHover';
import { setting } from '../shared/settings';
import { bookOf } from '../wordList/books';
import type { WordLists } from '../wordList/wordLists';
import { scoreHeading } from './scoreHeading';
import { selectionTiles, tilesAt } from './tilesAt';

/** The mouse crosses a large selection all the time, and nobody hovers over one for its score. */
const MAX_SELECTION = 100_000;
const MAX_COLUMNS = 24;
const MAX_WORDS = 10;

export async function scrabbleHover(
  services: Services,
  document: vscode.TextDocument,
  position: vscode.Position,
): Promise<vscode.Hover | undefined> {
  const { lists, lexicons } = services;
  const selection = hoveredSelection(document, position, MAX_SELECTION);
  const target = selection ?? hoveredEntry(lists, document, position);
  const words = splitWords(target?.text ?? '');
  // The X and F of a bowler's log are no words.
  if (
    !target ||
    words.length === 0 ||
    (document.languageId === BOWLING_LANGUAGE && words.every((word) => /^[xfs]+$/i.test(word)))
  )
    return undefined;
  // An entry that is not selected keeps its list's tiles, as its inlay hint does.
  const language = await (selection
    ? selectionTiles(services, visibleEditorOf(document))
    : tilesAt(services, document, position));
  return new vscode.Hover(describe(words, language, await lexicons.get(language)), target.range);
}

function hoveredEntry(
  lists: WordLists,
  document: vscode.TextDocument,
  position: vscode.Position,
): { text: string; range: vscode.Range } | undefined {
  if (!lists.has(document)) return undefined;
  const offset = document.offsetAt(position);
  const word = bookOf(document)
    .lists.flatMap(({ words }) => words)
    .find(({ start, end }) => start <= offset && offset <= end);
  return word && { text: bareWord(word.text), range: toRange(document, word) };
}

/** Only letters reach the Markdown, so the user's text cannot become a link or a picture. */
function describe(
  words: readonly string[],
  language: TileLanguage,
  lexicon: GraphLexicon | undefined,
): vscode.MarkdownString {
  const { total, tiles } = scoreWord(words.join(' '), { tiles: language });
  const parts = [`**${scoreHeading(total, language)}**`];
  const first = words.slice(0, MAX_WORDS);
  if (tiles.length <= MAX_COLUMNS) {
    parts.push(
      markdownTable(
        tiles.map(({ text }) => text),
        tiles.map(({ points }) => points),
      ),
    );
  } else {
    parts.push(
      first.map((word) => spelledOut(word, language)).join('  \n') + (words.length > MAX_WORDS ? '  \n…' : ''),
    );
  }
  if (lexicon && words.length <= MAX_WORDS) {
    const unknown = words.filter((word) => !lexicon.has(word)).map((word) => word.slice(0, MAX_COLUMNS));
    const verdict = localize(verdictPhrase(unknown.length === 0, language));
    parts.push(
      unknown.length === 0
        ? `$(pass) ${verdict}`
        : `$(question) ${verdict}${words.length > 1 ? `: ${unknown.join(', ')}` : ''}`,
    );
  }
  if (lexicon && words.length === 1) {
    const hooks = hookPhrases({ lexicon, rudeWords: setting('showRudeWords') }, words[0]).map(localize);
    if (hooks.length > 0) parts.push(hooks.join('  \n'));
  }
  parts.push(...tileNotes(tiles, language, words.length === 1).map(localize));
  return new vscode.MarkdownString(parts.join('\n\n'), true);
}

/** `C₃ A₁ T₁ = 5` */
function spelledOut(word: string, language: TileLanguage): string {
  const { total, tiles } = scoreWord(word, { tiles: language });
  const lowered = (points: number): string => String(points).replace(/\d/g, (digit) => '₀₁₂₃₄₅₆₇₈₉'[Number(digit)]);
  const letters = tiles.slice(0, MAX_COLUMNS).map(({ text, points }) => text + lowered(points));
  return `${letters.join(' ')}${tiles.length > MAX_COLUMNS ? ' …' : ''} = **${total}**`;
}
