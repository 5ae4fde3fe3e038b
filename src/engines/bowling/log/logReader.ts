import {
  commentSpan,
  findOption,
  lineFrom,
  normalizeText,
  optionFixes,
  ProblemList,
  readOption,
  shifted,
  slice,
  splitOptionLine,
  trimSpan,
  type Line,
  type OptionLine,
  type Problem,
  type Span,
} from '../../common';
import type { WrittenDate } from '../notation/dates';
import { readLine, type Statement } from '../notation/line';
import type { MatchLine } from '../notation/match';
import { splitSubstitute } from '../notation/names';
import { spanOf, tokensOfLine } from '../notation/tokens';
import { leagueWordOf } from '../notation/words';
import { handicapOf, LOG_OPTIONS, rulesOf, type LogOptions } from '../options';
import type { BowlingOptions } from '../types';
import { optionWithoutColon } from './optionWithoutColon';
import { isGame, isLeague, type Dated, type Log, type LogEntry, type WrittenMatch } from './types';
import { looksLikeRule, resultAsComment, unknownRule } from './unknownOptions';

/** Reads a text line by line, and tracks the options, the date and the match that are in force. */
export class LogReader {
  readonly log: Log;
  readonly problems = new ProblemList();
  private readonly isOnlyLine: boolean;
  private rules: BowlingOptions = {};
  private rulesKey = '';
  private when: Dated = {};
  private match?: WrittenMatch;
  /** Prose above the first game. It is the title if a game, match or roster follows, else an unreadable game. */
  private title?: { line: Line; statement: Statement };
  /** These are warnings in a league, which a later line may show the text to be. Elsewhere they get only their hints. */
  private readonly unknownRules: { line: OptionLine; hints: Problem[] }[] = [];

  constructor(
    private readonly text: string,
    defaults: LogOptions,
    private readonly earlier?: Log,
  ) {
    this.log = {
      options: rulesOf(defaults),
      handicap: handicapOf(defaults),
      entries: [],
      games: [],
      matches: [],
      headings: [],
      dates: [],
      rosters: [],
      segments: [],
      problems: [],
      isTable: false,
      statements: new Map(),
    };
    const content = trimSpan(text, { start: 0, end: text.length });
    this.isOnlyLine = lineFrom(text, content.start).end >= content.end;
    this.updateRules();
  }

  /** Returns where the next line starts, since an array may span several lines. */
  addLine(first: Line): number {
    const comment = commentSpan(this.text, first);
    if (comment) {
      this.addComment(comment);
      return first.next;
    }
    const statement = this.statementOf(first);
    const last = statement.arrayEnd === undefined ? first : lineFrom(this.text, first.start + statement.arrayEnd);
    const line = { start: first.start, end: last.end, next: last.next };
    const { entries, matches, isTable } = this.log;
    if (statement.prose && !this.title && entries.length + matches.length === 0) {
      this.title = { line, statement };
      this.log.options.title ??= statement.prose;
    } else if (!isTable || statement.outcomes.length === 0) {
      this.addStatement(line, statement);
    }
    return line.next;
  }

  /** A row with no date takes the date above the table, not the previous row's. */
  addRow(row: Span, statement: Statement, rules: BowlingOptions): void {
    const above = this.when;
    this.rules = rules;
    this.addStatement(row, statement);
    this.when = above;
  }

  reportUnknownRules(): void {
    const isRuled = isLeague(this.log);
    for (const { line, hints } of this.unknownRules)
      if (isRuled) this.problems.addLazily('warning', () => unknownRule(line));
      else this.problems.add(hints);
  }

  resolveTitle(): void {
    if (!this.title || this.log.games.length + this.log.matches.length + this.log.rosters.length > 0) return;
    const below = this.log.entries.splice(0);
    this.addStatement(this.title.line, this.title.statement);
    this.log.entries = this.log.entries.concat(below);
  }

  private statementOf(line: Line): Statement {
    const { rules, rulesKey, isOnlyLine } = this;
    const written = slice(this.text, line);
    const known = this.log.statements.get(rulesKey);
    const statement =
      known?.get(written) ??
      this.earlier?.statements.get(rulesKey)?.get(written) ??
      readLine(written, { rules, isOnlyLine });
    known?.set(written, statement);
    return statement.dependsOnLinesBelow ? readLine(this.text.slice(line.start), { rules, isOnlyLine }) : statement;
  }

  private addStatement(line: Span, statement: Statement): void {
    const { date: written, match: matchLine, name, outcomes } = statement;
    const origin = line.start;
    this.problems.add(statement.problems, origin);
    if (written?.iso) this.log.dates.push({ iso: written.iso, origin, written });
    if (written && dayOf(written).day !== this.when.day) {
      this.when = dayOf(written);
      this.match = undefined;
    }
    if ((written ?? matchLine) && outcomes.length === 0) this.log.headings.push(origin);
    if (matchLine) this.addMatch(line, matchLine);
    const { match, rules } = this;
    if (match && name && leagueWordOf(name.text) === 'points') {
      match.rulings.push(this.rulingOn(line, origin + name.end));
      return;
    }
    const { date, day } = this.when;
    const named = name && match ? splitSubstitute(name).bowler.text : name?.text;
    outcomes.forEach((outcome, index) => {
      const start = index === 0 ? origin : origin + outcome.start;
      const end = index === outcomes.length - 1 ? line.end : origin + outcome.end;
      const player = statement.players?.[index] ?? named;
      const entry: LogEntry = { start, end, player, date, day, rules, match, origin, outcome, statement };
      this.log.entries.push(entry);
      match?.entries.push(entry);
      if (isGame(entry)) this.log.games.push(entry);
      if ('problems' in outcome) this.problems.add(outcome.problems, origin);
    });
  }

  private addMatch({ start, end }: Span, { teams, words, countsFor, lanes, round }: MatchLine): void {
    this.match = {
      start,
      end,
      ...this.when,
      teams: [shifted(teams[0], start), shifted(teams[1], start)],
      words: words.map((word) => shifted(word, start)),
      countsFor: countsFor && shifted(countsFor, start),
      lanes,
      round,
      night: countsFor ? dayOf(countsFor) : this.when,
      entries: [],
      rulings: [],
    };
    this.log.matches.push(this.match);
  }

  private rulingOn({ start, end }: Span, nameEnd: number): WrittenMatch['rulings'][number] {
    const tokens = tokensOfLine(this.text, nameEnd).filter(({ kind }, index) => index > 0 || kind === 'word');
    const value = tokens.length > 0 ? spanOf(tokens) : { start: end, end };
    return { start, end, value: { ...value, text: normalizeText(slice(this.text, value)) } };
  }

  private addComment(comment: Span): void {
    const line = splitOptionLine(this.text, comment);
    if (!line) {
      this.problems.add(optionWithoutColon(this.text, comment));
      return;
    }
    const result = this.match && resultAsComment(line, this.match);
    if (result) {
      this.problems.add([result]);
      return;
    }
    const found: Problem[] = [];
    const options = readOption(LOG_OPTIONS, line, found);
    const name = findOption(LOG_OPTIONS, line.name)?.name;
    // `# roster: see the board` lists nobody, and is a remark.
    if (name === 'roster' && !/[=,]/.test(line.value)) return;
    const problems = found.map((each) => ({
      ...each,
      fixes: name === 'team' || name === 'roster' ? [] : optionFixes(LOG_OPTIONS, line),
    }));
    if (!name && looksLikeRule(line)) this.unknownRules.push({ line, hints: problems });
    else this.problems.add(problems);
    if (options && (name === 'team' || name === 'substitutes' || name === 'roster'))
      this.log.rosters.push({ ...line, name, written: slice(this.text, line.valueSpan) });
    if (name === 'segment') this.log.segments.push(line);
    Object.assign(this.log.options, options);
    this.log.handicap = handicapOf(this.log.options, this.log.handicap);
    if (options) this.updateRules();
  }

  private updateRules(): void {
    this.rules = rulesOf(this.log.options);
    this.rulesKey = JSON.stringify([this.rules, this.isOnlyLine]);
    if (!this.log.statements.has(this.rulesKey)) this.log.statements.set(this.rulesKey, new Map());
  }
}

function dayOf({ iso, text }: WrittenDate): Dated {
  return { date: iso, day: iso ?? text };
}
