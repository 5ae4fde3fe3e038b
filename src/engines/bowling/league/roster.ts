import {
  clip,
  normalizeText,
  phrase,
  problem,
  type ProblemList,
  replace,
  shifted,
  trimSpan,
  type Span,
  type TextSpan,
} from '../../common';
import { SimilarNames } from '../log/similarNames';
import { nameKey, type Log } from '../log/types';
import { MIN_SCORE_AFTER_NAME } from '../notation/names';
import { absenceOf } from '../notation/totals';
import { PERFECT_GAME } from '../types';
import type { Bowler, Team } from './types';

const MAX_NAMES = 2000;
/** A number in a cell of its own belongs to the name before it, as in `Ann, 152`. */
const MEMBER = /[^,;\t]+(?:[,;\t] ?\d{1,3}(?= ?(?:[,;\t]|$)))?/g;

/** Who is in the league: the teams and bowlers of `# team:` and `# substitutes:` lines, and bowlers enrolled later. */
export class Roster {
  readonly teams = new Map<string, Team>();
  readonly bowlers = new Map<string, Bowler>();
  readonly names = new SimilarNames();
  private players?: Set<string>;

  constructor(
    private readonly log: Log,
    private readonly problems: ProblemList,
  ) {
    const teamsFirst = log.rosters.toSorted((a, b) => Number(b.name === 'team') - Number(a.name === 'team'));
    for (const { name, written, valueSpan } of teamsFirst) {
      if (this.bowlers.size + this.teams.size > MAX_NAMES) {
        const text = phrase('A league holds at most {0} teams and bowlers.', MAX_NAMES);
        problems.add([problem('error', 'too-large', valueSpan, text)]);
        break;
      }
      const equals = name === 'team' ? written.indexOf('=') : -1;
      const nameAt = (span: Span): TextSpan => ({
        ...shifted(trimSpan(written, span), valueSpan.start),
        text: normalizeText(written.slice(span.start, span.end)),
      });
      const team = equals < 0 ? undefined : this.addTeam(nameAt({ start: 0, end: equals }));
      for (const { index, 0: cell } of written.slice(equals + 1).matchAll(MEMBER)) {
        const start = equals + 1 + index;
        if (cell.trim() && this.bowlers.size <= MAX_NAMES)
          this.addMember(nameAt({ start, end: start + cell.length }), team);
      }
    }
  }

  /** The bowler of this name, who joins as a substitute if unknown. */
  enrol(name: string, enteringAverage?: number): Bowler {
    const bowler = this.bowlers.get(nameKey(name)) ?? { name };
    bowler.enteringAverage ??= enteringAverage;
    this.bowlers.set(nameKey(name), bowler);
    return bowler;
  }

  /** Splits `Ann 152`, `Ann: 152` or `Ann (152.4)` into the name and the average, which is rounded down. */
  splitAverage(written: string): { name: string; average?: number } {
    const [, name, number] = /^(.*?\S)[:,;]? ?[ (:,;](\d{1,4})(?:[.,]\d\d?)?\)?$/.exec(written) ?? [];
    if (!name || this.bowlers.has(nameKey(written))) return { name: written };
    return { name, average: Number(number) };
  }

  private addTeam(name: TextSpan): Team {
    const team = this.teams.get(nameKey(name.text)) ?? { name: name.text, bowlers: [], vacancies: 0 };
    this.teams.set(nameKey(name.text), team);
    return team;
  }

  private addMember(written: TextSpan, team: Team | undefined): void {
    if (absenceOf(written)?.kind === 'vacant') {
      if (team) team.vacancies++;
      return;
    }
    const split = this.splitAverage(written.text);
    const { name, average } = this.isWholeName(written.text, split)
      ? { name: written.text, average: undefined }
      : split;
    const known = this.bowlers.get(nameKey(name));
    if (known) {
      const text = known.team
        ? phrase('{0} is already on the team {1}. Two bowlers need two names.', clip(name), clip(known.team.name))
        : phrase('{0} is listed twice.', clip(name));
      const fixes = [{ title: phrase('Remove {0} here', clip(name)), edits: [replace(written, '')] }];
      this.problems.add([{ ...problem('error', 'duplicate-bowler', written, text), fixes }]);
      return;
    }
    const isPossible = (average ?? 0) <= PERFECT_GAME;
    if (!isPossible)
      this.problems.add([problem('error', 'bad-average', written, phrase('An average is at most 300.'))]);
    const bowler = this.enrol(name, isPossible ? average : undefined);
    bowler.team = team;
    team?.bowlers.push(bowler);
  }

  /** A small number is part of the name, unless the scores have the name without it. */
  private isWholeName(written: string, { name, average }: { name: string; average?: number }): boolean {
    if (average === undefined) return true;
    this.players ??= new Set(
      [...new Set(this.log.entries.map(({ player }) => player))].map((player) => nameKey(player)),
    );
    return this.players.has(nameKey(written)) || (average < MIN_SCORE_AFTER_NAME && !this.players.has(nameKey(name)));
  }
}
