import type { ComponentChildren, VNode } from 'preact';
import type { Sheet } from '../../engines/puzzles';
import { instructionsOf, labelsFor, paragraphsOf, type Labels } from '../../export/labels';
import { t } from '../l10n';
import { Button, classes } from '../widgets';
import type { Flash } from './flash';
import { Messages, type Verdict } from './messages';
import type { Session } from './progress';

export interface PlayProps<S extends Sheet> {
  sheet: S;
  hasSolution: boolean;
}

interface FrameProps<Moves> {
  sheet: Sheet;
  session: Session<Moves>;
  /** How far the solver has come. */
  count: string;
  /** In place of the usual verdict. */
  whenSolved?: Verdict;
  /** Present while everything is filled in. It is said unless the puzzle is solved. */
  fullButWrong?: Verdict;
  /** The buttons of this kind of puzzle. */
  tools?: ComponentChildren;
  /** Those that write answers. A page without a key has none. */
  revealTools?: ComponentChildren;
  flash?: Flash;
  /** The words and clues. They go beside the board, or below it in a narrow panel. */
  lists?: ComponentChildren;
  /** The board. */
  children: ComponentChildren;
}

/** The same labels as in the printed puzzle. */
export function labelsOf({ language }: Sheet): Labels {
  return labelsFor(language, document.documentElement.lang);
}

/** The attributes of an element that holds the list's own words. */
export function languageAttributes({ language, rightToLeft }: Sheet): { lang?: string; dir: 'rtl' | 'ltr' } {
  return { lang: language, dir: rightToLeft ? 'rtl' : 'ltr' };
}

export function solvedCount(count: number, { words }: Sheet): string {
  return t('{0} of {1} solved', count, words.length);
}

/** What stands around the board of every kind of puzzle. */
export function PlayFrame<Moves>(props: FrameProps<Moves>): VNode {
  const { sheet, session } = props;
  const { isFinished, progress, toggleSolution, restart, undoRestart } = session;
  const solved = props.whenSolved ?? { text: t('All solved, in {0}!', session.time()) };
  const verdict = isFinished ? solved : progress.showsSolution ? undefined : props.fullButWrong;
  // A flash that outlasts the last move, such as Check’s count of wrong letters, would contradict the verdict.
  const flash = isFinished ? undefined : props.flash;
  const inPlay = { 'data-repeats': true, onPointerDown: session.start, onKeyDown: session.start };
  return (
    <>
      <section class={classes('play', sheet.kind, isFinished && 'finished')}>
        <p class="note" dir="auto" lang={sheet.language}>
          {instructionsOf(sheet, labelsOf(sheet))}
        </p>
        <div class="play-area">
          <div class="play-board" {...inPlay}>
            {props.children}
          </div>
          <div class="play-bar">
            <p class="count">{props.count}</p>
            <div class="toolbar">
              {props.tools}
              {toggleSolution && (
                <>
                  {props.revealTools}
                  <Button onClick={toggleSolution}>
                    {progress.showsSolution ? t('Hide Solution') : t('Show Solution')}
                  </Button>
                </>
              )}
              <Button disabled={!restart && !undoRestart} onClick={undoRestart ?? restart}>
                {undoRestart ? t('Undo start over') : t('Start over')}
              </Button>
            </div>
          </div>
          <div class="lists" {...inPlay} {...languageAttributes(sheet)}>
            {props.lists}
          </div>
        </div>
        {paragraphsOf(sheet.note).map((text) => (
          <p class="sheet-note" dir="auto" lang={sheet.language}>
            {text}
          </p>
        ))}
      </section>
      <Messages flash={flash} verdict={verdict} isSolved={isFinished} />
    </>
  );
}
