import { useEffect, useRef, useState } from 'preact/hooks';
import { shelf } from '../shelf';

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
  /** The clock runs from the first touch, so that a puzzle which is only being made does not count as being solved. */
  start: () => void;
  move: (changes: Partial<Moves>) => void;
  toggleSolution: () => void;
  /** Absent while there is nothing to clear. */
  restart?: () => void;
  /** Present from Start over until the next move. */
  undoRestart?: () => void;
}

const SECONDS_BETWEEN_SAVES = 5;

/** A key for whatever makes a puzzle this one, in any case of letters. */
export function keyOf(parts: unknown): string {
  const text = JSON.stringify(parts).toUpperCase();
  let hash = 0;
  for (let i = 0; i < text.length; i++) hash = (Math.imul(hash, 31) + text.charCodeAt(i)) | 0;
  return `${text.length}:${hash}`;
}

/** A solver's way through one puzzle, which is kept under `key`. */
export function useSession<Moves extends object>(
  key: string,
  none: Moves,
  isSolved: (moves: Moves) => boolean,
): Session<Moves> {
  const kept = shelf<Progress<Moves>>('progress');
  const fresh = { ...none, seconds: 0, showsSolution: false };
  const [progress, setProgress] = useState<Progress<Moves>>(() => kept.get(key) ?? fresh);
  const [isStarted, setStarted] = useState(progress.seconds > 0);
  const seconds = useRef(progress.seconds);
  const isFinished = isSolved(progress);

  useEffect(() => {
    if (!isStarted || isFinished) return undefined;
    const clock = setInterval(() => {
      if (!document.hidden && ++seconds.current % SECONDS_BETWEEN_SAVES === 0)
        kept.set(key, { ...(kept.get(key) ?? progress), seconds: seconds.current });
    }, 1000);
    return () => clearInterval(clock);
  }, [isStarted, isFinished]);

  const keep = (changed: Progress<Moves>): void => {
    seconds.current = changed.seconds;
    kept.set(key, changed);
    setProgress(changed);
  };
  const now = (): Progress<Moves> => ({ ...progress, seconds: seconds.current });
  const isUntouched = Object.entries(none).every(
    ([name, value]) => JSON.stringify(progress[name as keyof Moves]) === JSON.stringify(value),
  );
  const { cleared } = progress;
  return {
    progress,
    isFinished,
    time: () => `${Math.floor(seconds.current / 60)}:${String(seconds.current % 60).padStart(2, '0')}`,
    start: () => setStarted(true),
    move(changes) {
      setStarted(true);
      keep({ ...now(), ...changes, cleared: undefined });
    },
    toggleSolution: () => keep({ ...now(), showsSolution: !progress.showsSolution }),
    restart: isUntouched
      ? undefined
      : () => {
          setStarted(false);
          keep({ ...fresh, cleared: now() });
        },
    undoRestart: cleared && (() => keep({ ...cleared, showsSolution: false })),
  };
}
