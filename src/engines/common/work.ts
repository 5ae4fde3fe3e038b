import { CancelledError } from './cancelledError';
import { phrase } from './phrase';
import { problem, type Problem } from './problem';
import { UNPLACED } from './span';

export interface PuzzleControl {
  signal?: AbortSignal;
  /** Called now and then with a share from 0 to 1 that never falls. */
  onProgress?(done: number): void;
}

/** A computation that can be paused. Each pause may report how far it has come, from 0 to 1. */
export type Work<T> = Generator<number | undefined, T, undefined>;

const SLICE_MS = 5;

/** Runs work to its end, in slices. The clock decides only when it yields, never what is computed. */
export async function run<T>(work: Work<T>, control: PuzzleControl): Promise<T> {
  let sliceStart = performance.now();
  for (let done = 0; ;) {
    throwIfCancelled(control);
    const step = work.next();
    if (step.done) {
      control.onProgress?.(1);
      return step.value;
    }
    done = Math.max(done, step.value ?? 0);
    if (performance.now() - sliceStart >= SLICE_MS) {
      control.onProgress?.(Math.min(done, 0.99));
      await yieldToEventLoop();
      sliceStart = performance.now();
    }
  }
}

/** The same work, with each report of its progress changed. */
export function* mapProgress<T>(work: Work<T>, change: (done: number) => number | undefined): Work<T> {
  for (let step = work.next(); ; step = work.next()) {
    if (step.done) return step.value;
    yield change(step.value ?? 0);
  }
}

/** Work whose progress is the stretch of a larger one's between two shares. */
export function partOf<T>(work: Work<T>, from: number, to: number): Work<T> {
  return mapProgress(work, (done) => from + done * (to - from));
}

export function throwIfCancelled({ signal }: PuzzleControl): void {
  if (signal?.aborted) throw new CancelledError();
}

/** The work's result, or that of `fallback` if the work is cancelled. */
export function ifCancelled<T, Fallback>(work: Promise<T>, fallback: () => Fallback): Promise<T | Fallback> {
  return work.catch((error: unknown) => {
    if (error instanceof CancelledError) return fallback();
    throw error;
  });
}

export function cancelled(): Problem {
  return problem('error', 'cancelled', UNPLACED, phrase('The search was cancelled.'));
}

/** Lets waiting events run. A timer would do, but browsers stretch each one to 4 ms. */
export function yieldToEventLoop(): Promise<void> {
  const { setImmediate } = globalThis as { setImmediate?: (callback: () => void) => void };
  return new Promise((resolve) => {
    if (setImmediate) {
      setImmediate(resolve);
      return;
    }
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(undefined);
  });
}

/** Runs work to its end without a pause. */
export function finish<T>(work: Work<T>): T {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}
