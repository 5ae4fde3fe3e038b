import type { OptionSpec, Problem, Span } from '../common';
import type { ListOptions } from './options';
import type { ListStructure, Section } from './reading/structure';

export interface Word extends Span {
  /** With any part in round brackets, which is printed but not hidden. */
  text: string;
  clue?: string;
}

/** A word whose `text` is still as it was typed. */
export interface TypedWord extends Word {
  /** It stands before another form of itself, which has the line's clue. */
  isOtherForm?: boolean;
}

/** A word that can go into a puzzle. */
export interface SpelledWord extends TypedWord {
  letters: string[];
}

/** What a kind of puzzle asks of its words, beyond being words. */
export interface WordChecks {
  /** An error that keeps this word out of the puzzle. */
  each?(word: SpelledWord): Problem | undefined;
  /** Problems of the remaining words as a group. */
  together?(words: readonly SpelledWord[]): Problem[];
}

/** What the reader of a list is told about the puzzles that are made from it. */
export interface ListRules<Options extends ListOptions> {
  options: readonly OptionSpec<Options>[];
  checks(options: Options): WordChecks;
  /** The defaults that still apply, given the options that a list sets itself. If this is absent, all of them do. */
  defaultsFor?(written: Partial<Options>, defaults: Options): Options;
}

export interface ReadList<Options extends ListOptions> {
  words: Word[];
  options: Options;
  problems: Problem[];
}

/** A list together with where it stands in its file, which fixes and edits need. */
export interface SourceList<Options extends ListOptions = ListOptions> extends ReadList<Options> {
  /** Where its heading and its own options are. */
  section: Section;
  /** Where its words are: the same section, or the one above the first heading. */
  source: Section;
}

export interface SourceBook<Options extends ListOptions = ListOptions> extends ListStructure {
  /** The definitions of the options that it may set. */
  specs: readonly OptionSpec<Options>[];
  /** The options that apply above the first heading. */
  options: Options;
  title?: string;
  /** Never empty. */
  lists: SourceList<Options>[];
}
