import { phrase, type Edit, type Phrase, type Problem, type PuzzleControl } from '../engines/common';
import type { Paper } from '../export/layout/paper';
import type { Host } from './host';
import type { OptionControl } from './optionControl';
import type { FontSource } from './ownFont';

export const MAX_COPIES = 500;

/** One entry of the export menu. */
export interface ExportOffer {
  /** The file's ending. */
  format: string;
  label: Phrase | string;
  description?: Phrase;
  /** Added to the suggested name, where that would otherwise be another file's. */
  suffix?: string;
  /** Asks how many different copies to make. */
  isClassSet?: boolean;
  isGridOnly?: boolean;
}

/** An option for printing that lives in the file, which the export menu and the page preview offer. */
export interface FileOption extends OptionControl {
  help: Phrase;
  /** Whether it takes more than its choices. */
  isTyped: boolean;
  /** The edits that set it, or why it cannot have this value. */
  set(value: string): Edit[] | Phrase;
}

export interface ExportRequest {
  /** The format of one of the offers. */
  format: string;
  /** For a file that names none. */
  paper: Paper;
  answerKey: boolean;
  /** More than one makes a class set. */
  copies: number;
  /** An SVG of the grids alone. */
  gridOnly?: boolean;
  /** To print with, in place of the built-in one. */
  font?: FontSource;
}

export interface ExportResult {
  /** Absent where a problem is an error. */
  bytes?: Uint8Array;
  problems: Problem[];
}

/** Something that can become a file. The editor and the command line both export through this alone. */
export interface Exportable {
  offers: readonly ExportOffer[];
  hasAnswerKey: boolean;
  fileOptions?: readonly FileOption[];
  /** A problem that stops every format. It is reported before any dialog opens. */
  blockingProblem?: Problem;
  /** Rejects with a `CancelledError` once the signal is aborted. */
  render(request: ExportRequest, host: Host, control: PuzzleControl): Promise<ExportResult>;
}

/** The format that a file's name asks for, or why it is none of those on offer. */
export function formatOf(name: string, { offers }: Exportable): string | Phrase {
  const ending = /\.(\w+)$/.exec(name.toLowerCase())?.[1].replace(/^htm$/, 'html');
  const formats = [...new Set(offers.map(({ format }) => format))];
  return (
    formats.find((format) => format === ending) ??
    phrase('“{0}” needs one of these endings: {1}.', name, formats.map((format) => `.${format}`).join(', '))
  );
}
