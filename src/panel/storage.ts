import type { Namespaces, SourceOf, StoredSourceOf, ViewKind } from './protocol';

const SOURCE_KEY = 'panel.source.v1';
const NAMESPACES_KEY = 'panel.shelves.v1';
const EARLIER_KEY = 'panel.earlierProgress.v1';
/** The oldest entries of a namespace are dropped first. */
const MAX_PER_NAMESPACE = 500;

export type StoredView<Kind extends ViewKind = ViewKind> = {
  [Each in Kind]: { readonly kind: Each; readonly source: StoredSourceOf<Each> };
}[Kind];

/** A key-value store, as VS Code's `Memento` is. */
export interface Store {
  get<T>(key: string, fallback: T): T;
  update(key: string, value: unknown): PromiseLike<void>;
}

/** What 0.1.0 kept in the webview's own state. Its sources are version 1 of theirs. */
export interface ReleasedPanelState {
  readonly version?: number;
  readonly source?: { readonly kind: ViewKind };
  readonly progress?: Namespaces[string];
  readonly boards?: Namespaces[string];
}

/**
 * What the panel keeps. It is not in the webview's own state, which goes with its tab, and which the web host writes
 * out only every few seconds.
 */
export class PanelStorage {
  constructor(private readonly store: Store) {}

  /** Null is the empty panel. Undefined means that this version has stored no view yet. */
  get view(): StoredView | null | undefined {
    return this.store.get<StoredView | null | undefined>(SOURCE_KEY, undefined);
  }

  get namespaces(): Namespaces {
    return this.store.get<Namespaces>(NAMESPACES_KEY, {});
  }

  /** The keys of the progress that was stored before 0.3.0, less those that have been taken up since. */
  get earlierProgress(): string[] {
    return this.store.get(EARLIER_KEY, Object.keys(this.namespaces.progress ?? {}));
  }

  /** The first call also fixes which keys are earlier. After that, only one of those causes a write. */
  async takeUpProgress(key: string): Promise<void> {
    const earlier = this.earlierProgress;
    const isStored = this.store.get<string[] | undefined>(EARLIER_KEY, undefined) !== undefined;
    if (isStored && !earlier.includes(key)) return;
    await this.store.update(
      EARLIER_KEY,
      earlier.filter((other) => other !== key),
    );
  }

  async saveView<Kind extends ViewKind>(view: { kind: Kind; source: SourceOf<Kind> } | null): Promise<void> {
    if (JSON.stringify(view) !== JSON.stringify(this.view)) await this.store.update(SOURCE_KEY, view);
  }

  async saveValue(namespace: string, key: string, value: unknown): Promise<void> {
    const others = Object.entries(this.namespaces[namespace] ?? {}).filter(([other]) => other !== key);
    const entries = value === undefined ? others : [...others.slice(1 - MAX_PER_NAMESPACE), [key, value] as const];
    await Promise.all([
      // This goes first, so that new progress is never counted as earlier.
      namespace === 'progress' && this.takeUpProgress(key),
      this.store.update(NAMESPACES_KEY, { ...this.namespaces, [namespace]: Object.fromEntries(entries) }),
    ]);
  }

  /** Takes over the state of 0.1.0. Whatever has been stored since is newer, and stays. */
  async migrate(state: ReleasedPanelState | undefined): Promise<void> {
    if (state?.version !== 1) return;
    const { namespaces } = this;
    const [progress, boards] = [
      { ...state.progress, ...namespaces.progress },
      { ...state.boards, ...namespaces.boards },
    ];
    await this.store.update(NAMESPACES_KEY, { ...namespaces, progress, boards });
    if (!state.source || this.view !== undefined) return;
    const { kind, ...source } = state.source;
    await this.store.update(SOURCE_KEY, { kind, source: { ...source, version: 1 } });
  }
}
