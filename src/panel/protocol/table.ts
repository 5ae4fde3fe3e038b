import type { Choices } from '../../app/tables/conversion';
import type { Control, Notice } from './viewParts';

export interface TableSource {
  readonly version: 1;
  readonly uri: string;
  readonly choices: Choices;
  /** Whether it stands in for a list's puzzle, which comes back when the list no longer has a table. */
  readonly isForPuzzle?: boolean;
}

export interface TableView {
  readonly fileName: string;
  readonly controls: readonly Control[];
  /** Each role that a column can have, with its name. */
  readonly roles: Control['choices'];
  /** A name is empty where there is no header. */
  readonly columns: readonly { readonly name: string; readonly role: string }[];
  /** The first few. */
  readonly rows: readonly (readonly string[])[];
  readonly rowCount: number;
  /** The first words or games, under their count. */
  readonly result: { readonly title: string; readonly head: readonly string[]; readonly rows: TableView['rows'] };
  readonly notices: readonly Notice[];
  /** The button that accepts the reading, and what it will do. */
  readonly action: { readonly label: string; readonly effect: string; readonly isEnabled: boolean };
}

export type TableMessage =
  | { readonly type: 'option'; readonly name: string; readonly value: string }
  | { readonly type: 'role'; readonly column: number; readonly role: string }
  | { readonly type: 'accept' };

export interface TableProtocol {
  view: TableView;
  message: TableMessage;
  source: TableSource;
  stored: TableSource;
}
