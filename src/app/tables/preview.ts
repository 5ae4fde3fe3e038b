// What the panel shows of a conversion.
import { rollsText } from '../../engines/bowling';
import { clip, phrase, type Choice, type Phrase } from '../../engines/common';
import { JSON_SEPARATOR, SEPARATORS } from '../../engines/table';
import { bracketArticle } from '../../engines/wordList';
import type { OptionControl } from '../optionControl';
import type { Choices, Conversion, Target } from './conversion';

const MAX_ROWS = 6;
const MAX_RESULTS = 12;
const MAX_CELL_LENGTH = 120;
const YES_OR_NO = Object.entries({ yes: phrase('Yes'), no: phrase('No') });

export function tableControls({ target, table, words }: Conversion, choices: Choices): OptionControl[] {
  const { separator, header } = table;
  const targets = Object.entries({ list: phrase('Word list'), log: phrase('Bowling log') });
  const own: Choice[] = SEPARATORS.some(([known]) => known === separator) ? [] : [[separator, `“${separator}”`]];
  const articles = Object.entries({ no: phrase('Part of the word'), yes: phrase('Only printed') });
  const { bracketsArticles } = choices;
  const hasArticles = bracketsArticles ?? words.some(({ word }) => bracketArticle(word) !== word);
  return [
    { name: 'target', label: phrase('Make'), value: target, choices: targets },
    ...(separator === JSON_SEPARATOR && table.header?.isHeader
      ? []
      : [{ name: 'header', label: phrase('Header row'), value: header ? 'yes' : 'no', choices: YES_OR_NO }]),
    ...(hasArticles
      ? [{ name: 'articles', label: phrase('Articles'), value: bracketsArticles ? 'yes' : 'no', choices: articles }]
      : []),
    ...(separator === JSON_SEPARATOR
      ? []
      : [{ name: 'separator', label: phrase('Separator'), value: separator, choices: [...SEPARATORS, ...own] }]),
  ];
}

/** A new separator or target makes other columns, whose roles are proposed anew. */
export function withControl(choices: Choices, name: string, value: string): Choices {
  const { target, separator, section } = choices;
  if (name === 'target') return { target: value as Target, separator, section };
  if (name === 'separator') return { target, separator: value, section };
  return name === 'header'
    ? { ...choices, hasHeader: value === 'yes' }
    : { ...choices, bracketsArticles: value === 'yes' || undefined };
}

/**
 * One choice brings along what follows from it. Rolls run on over the columns that were skipped. Where one word has one
 * clue, choosing either swaps the two, a theme leaves the other as the word, and a puzzle makes both puzzles.
 */
export function withRole(roles: readonly string[], column: number, role: string): string[] {
  if (roles[column] === role) return [...roles];
  const pair = ['word', 'clue'];
  const isOfPair =
    pair.includes(roles[column]) &&
    roles
      .filter((each) => pair.includes(each))
      .sort()
      .join() === 'clue,word';
  const partners: Partial<Record<string, string>> = { word: 'clue', clue: 'word', theme: 'word', puzzle: 'puzzle' };
  return roles.map((old, index) => {
    if (index === column || (role === 'rolls' && index > column && old === 'skip')) return role;
    if (role === 'date' && old === 'date') return 'skip';
    return isOfPair && pair.includes(old) ? (partners[role] ?? old) : old;
  });
}

export function firstRows({ table: { rows, columns } }: Conversion): string[][] {
  return rows
    .slice(0, MAX_ROWS)
    .map(({ cells }) => columns.map((_, index) => clip(cells.at(index)?.text ?? '', MAX_CELL_LENGTH)));
}

/** The first words or games as a table, without the columns that would be empty. */
export function firstResults({ target, words, games }: Conversion): { head: Phrase[]; rows: string[][] } {
  const head =
    target === 'list'
      ? [phrase('Puzzle'), phrase('Word'), phrase('Clue')]
      : [phrase('Date'), phrase('Bowler'), phrase('Score'), phrase('Rolls')];
  const rows = [
    ...words.slice(0, MAX_RESULTS).map(({ title, word, clue }) => [title, word, clue]),
    ...games
      .slice(0, MAX_RESULTS)
      .map((game) => [game.day ?? '', game.player ?? '', String(game.outcome.score.total ?? ''), rollsText(game)]),
  ];
  const isUsed = (_: unknown, column: number): boolean => rows.some((row) => row[column]);
  return {
    head: head.filter(isUsed),
    rows: rows.map((row) => row.filter(isUsed).map((cell) => clip(cell, MAX_CELL_LENGTH))),
  };
}

export function resultCount({ target, words, games }: Conversion): Phrase {
  if (target === 'log') return phrase('Games: {0}', games.length);
  const puzzles = new Set(words.map(({ title }) => title)).size;
  return puzzles > 1 ? phrase('Words: {0}, in {1} puzzles', words.length, puzzles) : phrase('Words: {0}', words.length);
}
