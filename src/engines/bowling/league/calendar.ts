// Puts a league's days in order, and says to which night and segment each match belongs.
import { groupBy } from '../../common';
import { hasBegun, matchFrom, type Dated, type Log, type LogEntry, type WrittenMatch } from '../log/types';
import type { Match, Night, Segment } from './types';

interface Day extends Dated {
  /** Those bowled on this day. */
  matches: WrittenMatch[];
  /** Its lines under no match. */
  others: LogEntry[];
}

export class Calendar {
  /** Sorted by date, undated first. If any date is unreadable, the days stay in their written order. */
  readonly days: Day[];
  private readonly indexes: Map<string | undefined, number>;

  constructor(private readonly log: Log) {
    const unmatched = log.entries.filter(({ match }) => !match);
    const others = groupBy(unmatched, ({ day }) => day);
    const matches = groupBy(log.matches, ({ day }) => day);
    const firsts = [...matches.values(), ...others.values()].map(([first]) => first).sort((a, b) => a.start - b.start);
    const all: Dated[] = [...firsts, ...log.matches.map(({ night }) => night)];
    const days = [...new Map(all.map(({ date, day }) => [day, { date, day }])).values()];
    if (firsts.every(({ date, day }) => date === day))
      days.sort(({ day: a = '' }, { day: b = '' }) => (a < b ? -1 : 1));
    this.days = days.map(({ date, day }) => ({
      date,
      day,
      matches: matches.get(day) ?? [],
      others: others.get(day) ?? [],
    }));
    this.indexes = new Map(days.map(({ day }, index) => [day, index]));
  }

  /** A match that is bowled early neither opens its night nor fills it, unless every team does the same. */
  stateOf(matches: readonly Match[], teamCount: number): Night['state'] {
    const due = matches.flatMap(({ parts }) => parts).filter((part) => this.indexOf(part) >= this.indexOf(part.night));
    const isSettled = matches.every(({ state, sides }) => state === 'finished' || sides.length === 1);
    if (due.length === 0 && !(isSettled && 2 * matches.length >= teamCount - 1)) return 'reserved';
    const isBowled =
      due.some(({ entries }) => entries.some(hasBegun)) ||
      (isSettled && matches.some(({ state }) => state === 'finished'));
    return isBowled ? 'bowled' : 'planned';
  }

  /** A segment starts with the first night below its line, and has every later night up to the next one. */
  segmentsOf(nights: readonly Night[]): Segment[] {
    const starts = this.log.segments
      .map(({ value, start }) => ({ title: value || undefined, from: this.firstNightBelow(start) }))
      .sort((a, b) => a.from - b.from);
    if (starts.length === 0 || nights.some((night) => this.indexOf(night) < starts[0].from))
      starts.unshift({ title: undefined, from: 0 });
    const bySegment = groupBy(nights, (night) => starts.findLast(({ from }) => from <= this.indexOf(night)));
    return starts.map((start) => ({ title: start.title, nights: bySegment.get(start) ?? [] }));
  }

  /** The match from which a `# roster:` line holds, in the order of bowling. */
  firstBowledBelow(offset: number): WrittenMatch | undefined {
    return this.firstBelow(offset, (match) => this.indexOf(match), 0);
  }

  private firstNightBelow(offset: number): number {
    const first = this.firstBelow(offset, ({ night }) => this.indexOf(night), 1);
    return first ? this.indexOf(first.night) : this.days.length;
  }

  /**
   * The earliest of the matches below an offset, up to the first that is on its own night. It passes over those that only
   * complete what stands above: they come less than `gap` days of the calendar after the last match there.
   */
  private firstBelow(offset: number, indexOf: (match: WrittenMatch) => number, gap: number): WrittenMatch | undefined {
    const { matches } = this.log;
    const start = matchFrom(this.log, offset);
    let above = start - 1;
    while (above >= 0 && matches[above].countsFor) above--;
    let first: WrittenMatch | undefined;
    for (let index = start; index < matches.length; index++) {
      const match = matches[index];
      const opener = this.days[this.indexOf(match)].matches.find(({ countsFor }) => !countsFor) ?? match;
      const isBegunAbove = opener.start < matches[start].start;
      if (above >= 0 && indexOf(match) < this.indexOf(matches[above]) + gap && (match.countsFor ?? isBegunAbove))
        continue;
      if (!first || indexOf(match) < indexOf(first)) first = match;
      if (!match.countsFor) break;
    }
    return first;
  }

  private indexOf({ day }: Dated): number {
    return this.indexes.get(day) ?? 0;
  }
}
