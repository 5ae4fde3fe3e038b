import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { CrosswordEntry, CrosswordSheet } from '../../../engines/crossword';
import { clueOf, lengthLabel } from '../../../export/labels';
import { t } from '../../l10n';
import { Button, classes } from '../../widgets';
import { useFlash } from '../flash';
import { PlayFrame, labelsOf, languageAttributes, type PlayProps } from '../frame';
import { useSession } from '../progress';
import { Typing } from '../typing';
import { Clue, WordBank } from '../words';
import { CrosswordGrid } from './grid';
import { Squares, type Change, type Cursor, type CrosswordMoves } from './squares';

export function CrosswordPlay({ sheet, hasSolution }: PlayProps<CrosswordSheet>): VNode {
  const { words, show } = sheet;
  const [squares, typing] = useMemo(() => [new Squares(sheet), new Typing(sheet)] as const, [sheet]);
  const isSolved = (moves: CrosswordMoves): boolean => squares.solved(moves).size === words.length;
  const session = useSession<CrosswordMoves>(sheet, hasSolution, { letters: {}, wrong: [] }, isSolved);
  const [cursor, setCursor] = useState(() => squares.startOf(0));
  const [flash, showFlash] = useFlash();
  const { progress, isFinished } = session;
  const labels = labelsOf(sheet);
  const confirmed = squares.confirmed(progress);

  // Only Check tells right from wrong, so the count goes by what is filled in.
  const isFilled = (entry: number): boolean => squares.paths[entry].every((square) => squares.letter(progress, square));
  const write = (changes: Change[], next: Cursor): void => {
    setCursor({ ...next });
    if (progress.showsSolution) showFlash({ text: t('Hide the solution to write in the grid.') });
    else session.move(squares.write(progress, changes));
  };
  const type = (text: string): void => {
    const { changes, next } = squares.type(progress, cursor, text, (each) => typing.read(each));
    write(changes, next);
  };
  const check = (): void => {
    const { wrong, right } = squares.check(progress);
    session.move({ wrong, right });
    showFlash({ text: wrong.length > 0 ? t('Wrong letters: {0}', wrong.length) : t('All is right so far.') });
  };
  const reveal = (): void => {
    setCursor({ ...cursor });
    session.move(squares.reveal(progress, cursor.entry));
  };

  const headOf = ({ number, axis }: CrosswordEntry): string => `${number} ${labels[axis]}`;
  const nameOf = (entry: number): string =>
    `${headOf(words[entry])}: ${clueOf(words[entry], show) ?? ''} ${lengthLabel(words[entry])}`;
  const classOf = (square: number): string | false => {
    if (squares.isGiven(square)) return 'given';
    if (progress.showsSolution) return squares.letter(progress, square) !== squares.answer(square) && 'shown';
    return progress.wrong.includes(square) && 'wrong';
  };
  const clueList = (axis: CrosswordEntry['axis']): VNode | false => {
    const entries = [...words.keys()].filter((entry) => words[entry].axis === axis && clueOf(words[entry], show));
    const item = (entry: number): VNode => (
      <li
        class={classes(
          entry === cursor.entry && 'current',
          confirmed.has(entry) ? 'right' : isFilled(entry) && 'filled',
        )}
      >
        <Button tabIndex={-1} onClick={() => setCursor(squares.startOf(entry))}>
          <b class="ordinal">{words[entry].number}</b>
          <span>
            <Clue text={clueOf(words[entry], show)} word={words[entry]} />
          </span>
          {confirmed.has(entry) && <span class="unseen">, {t('solved')}</span>}
        </Button>
      </li>
    );
    return (
      entries.length > 0 && (
        <div>
          <h2>{labels[axis]}</h2>
          <ul class="entries">{entries.map(item)}</ul>
        </div>
      )
    );
  };
  const written = new Set(squares.paths.map((each) => each.map((square) => squares.letter(progress, square)).join()));
  const used = new Set(words.filter(({ letters }) => written.has(letters.join())).map(({ label }) => label));

  const checkButton = (
    <Button disabled={isFinished || Object.keys(progress.letters).length === 0} onClick={check}>
      {t('Check')}
    </Button>
  );
  const filled = words.filter((_, entry) => isFilled(entry)).length;
  return (
    <PlayFrame
      {...{ sheet, session, flash }}
      count={t('{0} of {1} filled in', filled, words.length)}
      fullButWrong={
        filled === words.length
          ? { text: t('The grid is full, but not all is right.'), action: checkButton }
          : undefined
      }
      tools={checkButton}
      revealTools={
        <Button disabled={isFinished || progress.showsSolution} onClick={reveal}>
          {t('Reveal word')}
        </Button>
      }
      lists={
        <>
          {clueList('across')}
          {clueList('down')}
          <WordBank sheet={sheet} used={used} solved={new Set([...confirmed.values()].map(({ label }) => label))} />
        </>
      }
    >
      <p class="current-clue" {...languageAttributes(sheet)}>
        <b>{headOf(words[cursor.entry])}</b>
        <span>
          <Clue text={clueOf(words[cursor.entry], show)} word={words[cursor.entry]} />
        </span>
      </p>
      <CrosswordGrid
        {...{ sheet, squares, typing, cursor, classOf, nameOf }}
        letterAt={(square) => (progress.showsSolution ? squares.answer(square) : squares.letter(progress, square))}
        onMove={setCursor}
        onType={type}
        onErase={(at) => write([[at.square, '']], at)}
      />
      {typing.rareLetters.length > 0 && (
        <div class="toolbar rare-letters" role="group" aria-label={t('Special letters')}>
          {typing.rareLetters.map((letter) => (
            <Button onClick={() => type(letter)}>{letter}</Button>
          ))}
        </div>
      )}
    </PlayFrame>
  );
}
