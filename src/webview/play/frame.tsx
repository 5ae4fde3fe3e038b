import type { ComponentChildren, VNode } from 'preact';
import type { Sheet } from '../../engines/puzzles';
import { instructionsOf, labelsFor, type Labels } from '../../export/labels';
import { t } from '../l10n';
import { Button } from '../widgets';
import type { Flash } from './flash';
import type { Session } from './progress';

export interface PlayProps<S extends Sheet> {
  sheet: S;
  hasSolution: boolean;
}

interface FrameProps<Moves> extends PlayProps<Sheet> {
  session: Session<Moves>;
  /** How far the solver has come, or that they have finished. */
  count: string;
  finishedText?: string;
  /** The buttons of this kind of puzzle. */
  tools?: ComponentChildren;
  /** What follows the instructions. */
  notes?: ComponentChildren;
  flash?: Flash;
  children: ComponentChildren;
}

/** The same labels as in the printed puzzle. */
export function labelsOf({ language }: Sheet): Labels {
  return labelsFor(language, document.documentElement.lang);
}

export function solvedCount(count: number, { words }: Sheet): string {
  return t('{0} of {1} solved', count, words.length);
}

export function allSolved({ time }: Pick<Session<unknown>, 'time'>): string {
  return t('All solved, in {0}!', time());
}

/** What stands around the board of every kind of puzzle. */
export function PlayFrame<Moves>(props: FrameProps<Moves>): VNode {
  const { sheet, session, flash } = props;
  const { restart, undoRestart } = session;
  return (
    <>
      <section class={`play ${sheet.kind}`}>
        <div class="play-bar">
          <p class="count">{props.count}</p>
          {props.tools}
          {props.hasSolution && (
            <Button onClick={session.toggleSolution}>
              {session.progress.showsSolution ? t('Hide Solution') : t('Show Solution')}
            </Button>
          )}
          <Button disabled={!restart && !undoRestart} onClick={undoRestart ?? restart}>
            {undoRestart ? t('Undo start over') : t('Start over')}
          </Button>
        </div>
        <p class="note" dir="auto" lang={sheet.language}>
          {instructionsOf(sheet, labelsOf(sheet))}
        </p>
        {session.isFinished && <p class="verdict">{props.finishedText ?? allSolved(session)}</p>}
        {props.notes}
        <div class="play-area" data-repeats onPointerDown={session.start} onKeyDown={session.start}>
          {props.children}
        </div>
      </section>
      {flash && (
        <p class="flash" aria-hidden="true">
          {flash.text}
        </p>
      )}
    </>
  );
}
