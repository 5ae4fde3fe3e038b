import { phrase } from './phrase';
import { problem, type Problem } from './problem';

export interface PuzzleControl {
  signal?: AbortSignal;
  /** Called now and then with a share from 0 to 1 that never falls. */
  onProgress?(done: number): void;
}

/** A computation that can be paused. Each pause may report how far it has come, from 0 to 1. */
export type Work<T> = Generator<number | undefined, T, undefined>;

const SLICE_MS = 5;

/** Runs work to its end, in slices. The clock decides only when it yields, never what is computed. */
export async function run<T>(work: Work<T>, control: PuzzleControl): Promise<T | undefined> {
  let sliceStart = performance.now();
  let done = 0;
  while (!control.signal?.aborted) {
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
  return undefined;
}

/** Like `run`, for work that answers with problems. Being cancelled is one. */
export async function runOrCancel<T>(work: Work<T>, control: PuzzleControl): Promise<T | { problems: Problem[] }> {
  const result = await run(work, control);
  return (
    result ?? { problems: [problem('error', 'cancelled', { start: 0, end: 0 }, phrase('The search was cancelled.'))] }
  );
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
