import { STATE_VERSION, type PanelMessage, type SavedState } from '../panel/protocol';
import type { WordLayout } from './scrabble/tiles';
import type { Progress } from './wordSearch/game';

/** How many puzzles and words keep their progress. The oldest are forgotten first. */
const MAX_REMEMBERED = 500;

interface Memory {
  /** By the puzzle's fingerprint. */
  progress: Progress;
  /** By the word's place and its tiles. */
  boards: WordLayout;
}

type State = SavedState & { [Kind in keyof Memory]?: Record<string, Memory[Kind] | undefined> };

const api = acquireVsCodeApi<State>();
const saved = api.getState();
let state: State = saved?.version === STATE_VERSION ? saved : { version: STATE_VERSION };

export function post(message: PanelMessage): void {
  api.postMessage(message);
}

export function saveSource(source: SavedState['source']): void {
  api.setState((state = { ...state, source }));
}

export function recall<Kind extends keyof Memory>(kind: Kind, key: string): Memory[Kind] | undefined {
  return state[kind]?.[key] as Memory[Kind] | undefined;
}

/** Keeps a value while the panel is hidden, and across a reload of the window. */
export function remember<Kind extends keyof Memory>(kind: Kind, key: string, value: Memory[Kind]): void {
  const others = Object.entries<unknown>(state[kind] ?? {}).filter(([other]) => other !== key);
  api.setState((state = { ...state, [kind]: Object.fromEntries([...others.slice(1 - MAX_REMEMBERED), [key, value]]) }));
}
