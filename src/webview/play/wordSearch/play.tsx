import type { VNode } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Position, Stroke } from '../../../engines/common';
import { instructions, type HiddenWord, type WordSearchSheet } from '../../../engines/wordSearch';
import { localize, t } from '../../l10n';
import { announce } from '../../page';
import { shelf } from '../../shelf';
import { Button, classes } from '../../widgets';
import type { PlayProps } from '..';
import { SelectableGrid, type Capsule } from './grid';
import { fingerprint, newProgress, wordAt, type Progress } from './progress';

/** The stylesheet has so many colours for found words. */
const COLOURS = 6;

/** By the puzzle's fingerprint. */
const kept = shelf<Progress>('progress');

export function WordSearchPlay({ sheet, hasSolution }: PlayProps<WordSearchSheet>): VNode {
  const { words, message } = sheet;
  const key = useMemo(() => fingerprint(sheet), [sheet]);
  const [progress, setProgress] = useState(() => kept.get(key) ?? newProgress());
  // The clock runs from the first touch, so that a puzzle which is only being made does not count as being solved.
  const [isStarted, setStarted] = useState(progress.seconds > 0);
  const [pointer, setPointer] = useState<Position | undefined>(undefined);
  const seconds = useRef(progress.seconds);
  const { found, hinted, showsSolution } = progress;
  const turnOf = new Map(found.map(({ word }, turn) => [word, turn]));
  const missing = words.map((_, word) => word).filter((word) => !turnOf.has(word));
  const isFinished = missing.length === 0;

  useEffect(() => {
    if (!isStarted || isFinished) return undefined;
    const clock = setInterval(() => {
      if (!document.hidden && ++seconds.current % 5 === 0)
        kept.set(key, { ...(kept.get(key) ?? progress), seconds: seconds.current });
    }, 1000);
    return () => clearInterval(clock);
  }, [isStarted, isFinished]);

  const change = (changes: Partial<Progress>): void => {
    const changed = { ...progress, ...changes, seconds: seconds.current };
    kept.set(key, changed);
    setProgress(changed);
  };
  const countText = (count: number): string => t('{0} of {1} found', count, words.length);
  const finishText = (): string =>
    t('All found, in {0}!', `${Math.floor(seconds.current / 60)}:${String(seconds.current % 60).padStart(2, '0')}`);
  const select = (stroke: Stroke): void => {
    const word = wordAt(sheet, progress, stroke);
    if (word === undefined) {
      announce(t('That is not one of the missing words.'));
      return;
    }
    change({ found: [...found, { ...stroke, word }] });
    announce(
      `${t('Found {0}.', words[word].label)} ${missing.length === 1 ? finishText() : countText(found.length + 1)}`,
    );
  };
  const hint = (): void => {
    const word = missing.find((each) => !hinted.includes(each)) ?? missing[0];
    const { label, from } = words[word];
    setStarted(true);
    change({ hinted: [...hinted.filter((each) => each !== word), word] });
    setPointer({ ...from });
    announce(t('{0} starts in row {1}, column {2}.', label, from.row + 1, from.column + 1));
  };
  const restart = (): void => {
    setStarted(false);
    seconds.current = 0;
    change(newProgress());
  };

  const colour = (word: number): string => `colour-${(turnOf.get(word) ?? word) % COLOURS}`;
  const capsules = [
    ...found.map((stroke): Capsule => ({ ...stroke, look: `found ${colour(stroke.word)}` })),
    ...missing.flatMap((word): Capsule[] => {
      const { from, to } = words[word];
      if (showsSolution) return [{ from, to, look: `solution ${colour(word)}` }];
      return hinted.includes(word) ? [{ from, to: from, look: `hint ${colour(word)}` }] : [];
    }),
  ];
  const item = ({ label, from }: HiddenWord, word: number): VNode => {
    const isShown = showsSolution || hinted.includes(word);
    const state = turnOf.has(word) ? t('found') : isShown && t('row {0}, column {1}', from.row + 1, from.column + 1);
    return (
      <li class={classes(colour(word), turnOf.has(word) ? 'found' : hinted.includes(word) && 'hinted')}>
        <span class="label">{label}</span>
        {state && <span class="unseen">, {state}</span>}
      </li>
    );
  };

  return (
    <section class="play">
      <div class="play-bar">
        <p class="count">{countText(found.length)}</p>
        <Button disabled={isFinished} onClick={hint}>
          {t('Hint')}
        </Button>
        {hasSolution && (
          <Button onClick={() => change({ showsSolution: !showsSolution })}>
            {showsSolution ? t('Hide Solution') : t('Show Solution')}
          </Button>
        )}
        <Button disabled={found.length + hinted.length === 0} onClick={restart}>
          {t('Start over')}
        </Button>
      </div>
      <p class="note">
        {localize(instructions(sheet))} {message && t('The letters left over spell a message.')}
      </p>
      {isFinished && <p class="verdict">{finishText()}</p>}
      {message && (isFinished || showsSolution) && <p class="verdict">{t('Hidden message: {0}', message.text)}</p>}
      <div class="board" onPointerDown={() => setStarted(true)} onKeyDown={() => setStarted(true)}>
        <SelectableGrid sheet={sheet} capsules={capsules} pointer={pointer} onSelect={select} />
        <ul class="words" aria-label={t('Words to find')}>
          {words.map(item)}
        </ul>
      </div>
    </section>
  );
}
