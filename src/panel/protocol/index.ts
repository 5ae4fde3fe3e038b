// What the extension and the panel's page say to each other. Every text in a view is already translated.
import type { Span } from '../../engines/common';
import type { BowlingProtocol } from './bowling';
import type { GameProtocol } from './game';
import type { PagesProtocol } from './pages';
import type { PositionProtocol } from './position';
import type { PuzzleProtocol } from './puzzle';
import type { ScrabbleProtocol } from './scrabble';
import type { TableProtocol } from './table';
import type { NoticeFix } from './viewParts';
import type { WelcomeProtocol } from './welcome';

/**
 * Every view. A protocol names four types: the `view` that the page draws, the `message` that it sends back, the
 * `source` from which the view is made again after a reload, and `stored`, which is every version of that source.
 */
interface Protocols {
  welcome: WelcomeProtocol;
  scrabble: ScrabbleProtocol;
  game: GameProtocol;
  position: PositionProtocol;
  puzzle: PuzzleProtocol;
  pages: PagesProtocol;
  bowling: BowlingProtocol;
  table: TableProtocol;
}

export type ViewKind = keyof Protocols;
export type ViewOf<Kind extends ViewKind> = Protocols[Kind]['view'];
export type MessageOf<Kind extends ViewKind> = Protocols[Kind]['message'];
export type SourceOf<Kind extends ViewKind> = Protocols[Kind]['source'];
export type StoredSourceOf<Kind extends ViewKind> = Protocols[Kind]['stored'];

/** A view with its kind. Indexing a mapped type lets the compiler see that the two belong together. */
export type Shown<Kind extends ViewKind = ViewKind> = {
  [Each in Kind]: { readonly kind: Each; readonly view: ViewOf<Each> };
}[Kind];

export type ViewMessage<Kind extends ViewKind = ViewKind> = {
  [Each in Kind]: { readonly type: 'view'; readonly kind: Each; readonly message: MessageOf<Each> };
}[Kind];

/** The page's stored state, such as a puzzle's progress: by namespace, then by key. Only the page reads a value. */
export type Namespaces = Readonly<Record<string, Readonly<Record<string, unknown>> | undefined>>;

/** What any view may ask for. Each is about the document that it shows. */
export type PanelRequest =
  { readonly type: 'export' } | { readonly type: 'save' } | { readonly type: 'reveal'; readonly span: Span };

export type PageMessage =
  | ViewMessage
  | PanelRequest
  | { readonly type: 'fix'; readonly fix: NoticeFix }
  | { readonly type: 'ready' }
  /** Without a `value`, the key is deleted. */
  | { readonly type: 'remember'; readonly namespace: string; readonly key: string; readonly value?: unknown }
  | { readonly type: 'error'; readonly text: string };

export interface HostMessage {
  readonly shown: Shown;
  /** Sent once, in answer to `ready`. */
  readonly namespaces?: Namespaces;
}

/** What the page is given before it starts. */
export interface PageData {
  readonly translations: Readonly<Record<string, string>>;
}
