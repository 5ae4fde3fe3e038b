import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { progressKey } from '../../app/puzzles/progressKey';
import type { Sheet } from '../../engines/puzzles';
import { namespace } from '../stateStore';

/** What is kept of a puzzle of any kind, beside its moves. It is stored, so a change here needs a migration. */
export type Progress<Moves> = Moves & {
  seconds: number;
  showsSolution: boolean;
  /** What Start over cleared. */
  cleared?: Moves & { seconds: number };
};

export interface Session<Moves> {
  progress: Progress<Moves>;
  isFinished: boolean;
  /** Such as `12:05`. */
  time: () => string;
  /** Starts the clock. It runs from the first input, so that time spent editing the list is not counted. */
  start: () => void;
  move: (changes: Partial<Moves>) => void;
  /** Absent in a page without a key. */
  toggleSolution?: () => void;
  /** Absent while there is nothing to clear. */
  restart?: () => void;
  /** Present from Start over until the next move. */
  undoRestart?: () => void;
}

const SECONDS_BETWEEN_SAVES = 5;

/** A solver's progress in one puzzle. */
export function useSession<Moves extends object>(
  sheet: Sheet,
  hasSolution: boolean,
  noMoves: Moves,
  isSolved: (moves: Moves) => boolean,
): Session<Moves> {
  const key = useMemo(() => progressKey(sheet), [sheet]);
  const store = namespace<Progress<Moves>>('progress');
  const fresh = { ...noMoves, seconds: 0, showsSolution: false };
  const [progress, setProgress] = useState<Progress<Moves>>(() => store.get(key) ?? fresh);
  const [isStarted, setStarted] = useState(progress.seconds > 0);
  const seconds = useRef(progress.seconds);
  const isFinished = isSolved(progress);

  useEffect(() => {
    if (!isStarted || isFinished) return undefined;
    const clock = setInterval(() => {
      if (!document.hidden && ++seconds.current % SECONDS_BETWEEN_SAVES === 0)
        store.set(key, { ...(store.get(key) ?? progress), seconds: seconds.current });
    }, 1000);
    return () => clearInterval(clock);
  }, [isStarted, isFinished]);

  const save = (changed: Progress<Moves>): void => {
    seconds.current = changed.seconds;
    store.set(key, changed);
    setProgress(changed);
  };
  const now = (): Progress<Moves> => ({ ...progress, seconds: seconds.current });
  const isUntouched = Object.entries(noMoves).every(
    ([name, value]) => JSON.stringify(progress[name as keyof Moves]) === JSON.stringify(value),
  );
  const { cleared } = progress;
  return {
    // A copy of the page that has a key stores its progress in the same place.
    progress: { ...progress, showsSolution: hasSolution && progress.showsSolution },
    isFinished,
    time: () => `${Math.floor(seconds.current / 60)}:${String(seconds.current % 60).padStart(2, '0')}`,
    start: () => setStarted(true),
    move(changes) {
      setStarted(true);
      save({ ...now(), ...changes, cleared: undefined });
    },
    toggleSolution: hasSolution ? () => save({ ...now(), showsSolution: !progress.showsSolution }) : undefined,
    restart: isUntouched
      ? undefined
      : () => {
          setStarted(false);
          save({ ...fresh, cleared: now() });
        },
    undoRestart: cleared && (() => save({ ...cleared, showsSolution: false })),
  };
}
