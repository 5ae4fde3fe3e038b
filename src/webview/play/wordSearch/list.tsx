import type { ComponentChildren, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { WordSearchSheet } from '../../../engines/wordSearch';
import { clueOf, wordBankOf } from '../../../export/labels';
import { t } from '../../l10n';
import { classes } from '../../widgets';
import { labelsOf } from '../frame';
import type { Progress } from '../progress';
import { Clue } from '../words';
import type { Finds } from './progress';

interface ListProps {
  sheet: WordSearchSheet;
  progress: Progress<Finds>;
  colourOf: (word: number) => string;
}

/** The clues and the words that the sheet shows. A word that it keeps back appears once it has been found. */
export function WordsToFind({ sheet, progress, colourOf }: ListProps): VNode {
  const { words, show } = sheet;
  const { hinted, showsSolution } = progress;
  const found = new Set(progress.found.map(({ word }) => word));
  const all = words.map((_, word) => word);
  const clued = all.filter((word) => clueOf(words[word], show));
  const bank = useMemo(() => {
    const indexes = new Map(words.map(({ label }, word) => [label, word]));
    return wordBankOf(sheet).flatMap((label) => indexes.get(label) ?? []);
  }, [sheet]);
  // Beside clues the words are sorted, since their order would give the answers away.
  const listed = show === 'none' ? (showsSolution ? all : [...found]) : clued.length > 0 ? bank : all;

  const item = (word: number, content: ComponentChildren, canPointOut = true): VNode => {
    const { row, column } = words[word].from;
    const isHinted = canPointOut && hinted.includes(word);
    const isPointedOut = showsSolution || isHinted || (canPointOut && sheet.marksFirstLetters);
    const state = found.has(word) ? t('found') : isPointedOut && t('row {0}, column {1}', row + 1, column + 1);
    return (
      <li class={classes(colourOf(word), found.has(word) ? 'found' : isHinted && 'hinted')}>
        {content}
        {state && <span class="unseen">, {state}</span>}
      </li>
    );
  };
  const clue = (word: number, index: number): VNode =>
    item(
      word,
      <>
        <b class="ordinal">{index + 1}</b>
        <span>
          <span class="label">
            <Clue text={clueOf(words[word], show)} word={words[word]} />
          </span>{' '}
          {(found.has(word) || showsSolution) && <bdi class="answer">{words[word].label}</bdi>}
        </span>
      </>,
    );
  const labels = labelsOf(sheet);
  return (
    <>
      {clued.length > 0 && (
        <ul class="words clues" aria-label={labels.clues}>
          {clued.map(clue)}
        </ul>
      )}
      {listed.length > 0 && (
        <ul class="words" aria-label={labels.wordsToFind}>
          {listed.map((word) => item(word, <span class="label">{words[word].label}</span>, !clueOf(words[word], show)))}
        </ul>
      )}
    </>
  );
}
