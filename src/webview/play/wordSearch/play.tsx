import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { cellsOf, type Position, type Stroke } from '../../../engines/common';
import type { WordSearchSheet } from '../../../engines/wordSearch';
import { clueOf } from '../../../export/labels';
import { t } from '../../l10n';
import { announce } from '../../page';
import { Button, classes } from '../../widgets';
import { useFlash } from '../flash';
import { PlayFrame, labelsOf, type PlayProps } from '../frame';
import { useSession } from '../progress';
import { colour } from '../words';
import { SelectableGrid, type WordMark } from './grid';
import { WordsToFind } from './list';
import { wordAt, type Finds } from './progress';

export function WordSearchPlay({ sheet, hasSolution }: PlayProps<WordSearchSheet>): VNode {
  const { words, message, marksFirstLetters } = sheet;
  const session = useSession<Finds>(
    sheet,
    hasSolution,
    { found: [], hinted: [] },
    ({ found }) => found.length === words.length,
  );
  const [focusCell, setFocusCell] = useState<Position | undefined>(undefined);
  const [isZoomed, setZoomed] = useState(false);
  const [flash, showFlash] = useFlash<Stroke>();
  const { found, hinted, showsSolution } = session.progress;
  const foundOrder = new Map(found.map(({ word }, turn) => [word, turn]));
  const missing = words.map((_, word) => word).filter((word) => !foundOrder.has(word));

  const countText = (count: number): string => t('{0} of {1} found', count, words.length);
  const select = (stroke: Stroke): void => {
    const word = wordAt(sheet, session.progress, stroke);
    showFlash(word === undefined ? { text: t('That is not one of the missing words.'), mark: stroke } : undefined);
    if (word === undefined) return;
    session.move({ found: [...found, { ...stroke, word }] });
    announce(`${t('Found {0}.', words[word].label)} ${countText(found.length + 1)}`);
  };
  const hint = (): void => {
    const word = missing.find((each) => !hinted.includes(each)) ?? missing[0];
    const { label, from } = words[word];
    const name = sheet.show === 'none' ? t('A word') : (clueOf(words[word], sheet.show) ?? label);
    session.move({ hinted: [...hinted.filter((each) => each !== word), word] });
    setFocusCell({ ...from });
    announce(t('{0} starts in row {1}, column {2}.', name, from.row + 1, from.column + 1));
  };

  const colourOf = (word: number): string => colour(foundOrder.get(word) ?? word);
  const capsules = [
    ...found.map((stroke): WordMark => ({ ...stroke, className: `found ${colourOf(stroke.word)}` })),
    ...missing.flatMap((word): WordMark[] => {
      const { from, to } = words[word];
      if (showsSolution) return [{ from, to, className: `solution ${colourOf(word)}` }];
      // Where the first letter is marked anyway, a hint adds the second.
      const hintEnd = marksFirstLetters ? cellsOf(words[word])[1] : from;
      if (hinted.includes(word)) return [{ from, to: hintEnd, className: `hint ${colourOf(word)}` }];
      return marksFirstLetters ? [{ from, to: from, className: 'first' }] : [];
    }),
    ...(flash?.mark ? [{ ...flash.mark, className: 'wrong' }] : []),
  ];
  const labels = labelsOf(sheet);
  const hiddenMessage = message && labels.hiddenMessage(message.text);
  const showsMessage = session.isFinished || showsSolution;

  return (
    <PlayFrame
      {...{ sheet, session, flash }}
      count={countText(found.length)}
      whenSolved={{ text: t('All found, in {0}!', session.time()), detail: hiddenMessage }}
      tools={
        <>
          <Button class="zoom" aria-pressed={isZoomed} onClick={() => setZoomed(!isZoomed)}>
            {t('Larger letters')}
          </Button>
          <Button data-repeats disabled={session.isFinished} onClick={hint}>
            {t('Hint')}
          </Button>
        </>
      }
      lists={<WordsToFind sheet={sheet} progress={session.progress} colourOf={colourOf} />}
    >
      <SelectableGrid {...{ sheet, capsules, focusCell, isZoomed }} onSelect={select} />
      {message && (
        <p class={classes('hidden-message', !showsMessage && 'note')} dir="auto">
          {showsMessage ? hiddenMessage : `${labels.messageBlank(message.length)} …`}
        </p>
      )}
    </PlayFrame>
  );
}
