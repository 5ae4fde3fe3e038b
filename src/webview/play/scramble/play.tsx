import type { VNode } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import type { ScrambleSheet } from '../../../engines/scramble';
import { hintOf } from '../../../export/labels';
import { t } from '../../l10n';
import { announce } from '../../page';
import { Button } from '../../widgets';
import { useFlash } from '../flash';
import { PlayFrame, labelsOf, languageAttributes, solvedCount, type PlayProps } from '../frame';
import { useSession } from '../progress';
import { Typing } from '../typing';
import { WordBank } from '../words';
import { solvedRows, type Answers } from './answers';
import { ScrambleRow } from './row';

export function ScramblePlay({ sheet, hasSolution }: PlayProps<ScrambleSheet>): VNode {
  const { words } = sheet;
  const typing = useMemo(() => new Typing(sheet), [sheet]);
  // An answer may be typed as the key prints it, with what stands in brackets.
  const lettersIn = ({ texts }: Answers): string[][] =>
    words.map(({ label, letters }, row) => {
      const typed = typing.read(texts[row] ?? '');
      return label.includes('(') && typed.join() === typing.read(label).join() ? [...letters] : typed;
    });
  const isSolved = (answers: Answers): boolean => solvedRows(sheet, lettersIn(answers)).size === words.length;
  const session = useSession<Answers>(sheet, hasSolution, { texts: {} }, isSolved);
  const [flash, showFlash] = useFlash();
  const list = useRef<HTMLUListElement>(null);
  const current = useRef(0);
  const { texts, showsSolution } = session.progress;
  const written = lettersIn(session.progress);
  const solved = solvedRows(sheet, written);
  const isFilled = (row: number): boolean => written[row].length >= words[row].letters.length;

  /** The first row from this one on that is still open, going round. */
  const openFrom = (row: number): number | undefined =>
    words.map((_, i) => (row + i) % words.length).find((each) => !solved.has(each));
  const write = (row: number, text: string): void => {
    const changed = { texts: Object.fromEntries(Object.entries({ ...texts, [row]: text }).filter(([, each]) => each)) };
    const letters = lettersIn(changed);
    const now = solvedRows(sheet, letters);
    const label = now.get(row);
    session.move(changed);
    showFlash(
      !label && letters[row].length === words[row].letters.length ? { text: t('That is not the word.') } : undefined,
    );
    if (label) announce(`${t('Found {0}.', label)} ${solvedCount(now.size, sheet)}`);
  };
  const hint = (): void => {
    const row = openFrom(current.current) ?? 0;
    // If this row's word was used to solve an anagram's row, the hint is for the anagram that is left.
    const used = new Set(solved.values());
    const anagrams = words.filter(({ label }) => words[row].alsoFits.includes(label));
    const { letters } = [words[row], ...anagrams].find(({ label }) => !used.has(label)) ?? words[row];
    const known = letters.findIndex((letter, i) => letter !== written[row][i]);
    const start = letters.slice(0, known < 0 ? undefined : known + 1);
    announce(t('Word {0} starts with {1}.', row + 1, start.join(' ')));
    write(row, start.join(''));
  };
  const next = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' || event.isComposing) return;
    list.current?.querySelectorAll('input')[openFrom(current.current + 1) ?? current.current].focus();
  };

  const row = (word: ScrambleSheet['words'][number], index: number): VNode => {
    const state = solved.has(index) ? 'solved' : showsSolution ? 'shown' : isFilled(index) ? 'wrong' : undefined;
    const clue = hintOf(word, sheet.show);
    const solution = [word.label, ...(clue ? [] : word.alsoFits)].join(` ${labelsOf(sheet).or} `);
    return (
      <ScrambleRow
        {...{ word, clue, state }}
        number={index + 1}
        text={solved.get(index) ?? (showsSolution ? solution : (texts[index] ?? ''))}
        letters={written[index]}
        marksFirstLetter={sheet.marksFirstLetters}
        onWrite={(text) => write(index, text)}
        onFocus={() => (current.current = index)}
      />
    );
  };
  return (
    <PlayFrame
      {...{ sheet, session, flash }}
      count={solvedCount(solved.size, sheet)}
      fullButWrong={
        words.every((_, each) => isFilled(each))
          ? { text: t('Every word is filled in, but not all are right.') }
          : undefined
      }
      revealTools={
        <Button data-repeats disabled={session.isFinished || showsSolution} onClick={hint}>
          {t('Hint')}
        </Button>
      }
      lists={sheet.show !== 'clues' && <WordBank sheet={sheet} solved={new Set(solved.values())} />}
    >
      <ul ref={list} class="scrambles" {...languageAttributes(sheet)} onKeyDown={next}>
        {words.map(row)}
      </ul>
    </PlayFrame>
  );
}
