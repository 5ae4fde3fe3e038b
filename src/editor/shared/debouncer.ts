import type * as vscode from 'vscode';
import { guard } from './commands';

/** Long enough to skip the keystrokes within a word, short enough to feel live. */
const TYPING_PAUSE_MS = 200;

/** Runs an action once the requests for it have paused. */
export class Debouncer implements vscode.Disposable {
  private timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly action: () => unknown) {}

  request(delay = TYPING_PAUSE_MS): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void guard(this.action), delay);
  }

  cancel(): void {
    clearTimeout(this.timer);
  }

  dispose(): void {
    this.cancel();
  }
}
