// Finds a night or a match that stands in the text twice, and the edits that remove the second.
import {
  byPosition,
  clip,
  groupBy,
  isBlank,
  lineFrom,
  phrase,
  problem,
  replace,
  type Edit,
  type Fix,
  type Problem,
  type ProblemList,
  type Span,
  type Work,
} from '../../common';
import {
  finalScore,
  hasBegun,
  indexAfter,
  isGame,
  matchKey,
  nameKey,
  pinsOf,
  type Dated,
  type Log,
  type LogEntry,
  type WrittenMatch,
} from './types';

/** How many lines that equal a night's first are tried as the start of its copy. The cap keeps this linear. */
const MAX_STARTS = 10;

interface Repeat {
  match: WrittenMatch;
  original: WrittenMatch;
}

/** Also marks each repeated match, which a league then leaves out. */
export function* checkRepeats(text: string, log: Log, problems: ProblemList): Work<void> {
  for (const run of repeatedMatches(log.matches)) problems.addLazily('error', () => matchesTwice(text, log, run));
  const dated = log.entries.filter(({ day, match }) => day && !match);
  for (const night of groupBy(dated, ({ day }) => day).values()) {
    yield;
    const copy = copyIn(night, log);
    if (copy) problems.addLazily('warning', () => nightTwice(text, log, copy));
  }
}

/** Repeats that follow one another on one day are one run, since they were pasted together. */
function repeatedMatches(matches: readonly WrittenMatch[]): Repeat[][] {
  const seen = new Map<string, WrittenMatch>();
  const runs: Repeat[][] = [];
  matches.forEach((match, index) => {
    const key = `${match.day ?? ''}\n${matchKey(match)}`;
    const original = seen.get(key);
    if (!original) {
      seen.set(key, match);
      return;
    }
    if (match.countsFor && haveOtherBowlers(match, original)) return;
    match.isRepeat = true;
    const above = matches[index - 1];
    if (above.isRepeat && above.day === match.day) runs[runs.length - 1].push({ match, original });
    else runs.push([{ match, original }]);
  });
  return runs;
}

/** Two teams that bowl early or late on one day may each have an entry of their own. */
function haveOtherBowlers(...matches: WrittenMatch[]): boolean {
  const [own, others] = matches.map(({ entries }) => entries.filter(hasBegun).map(({ player }) => nameKey(player)));
  return own.length > 0 && !own.some((name) => others.includes(name));
}

/** The whole lines that say again what the night has said so far. */
function copyIn(night: readonly LogEntry[], log: Log): LogEntry[] | undefined {
  const startsLine = (index: number): boolean => night.at(index)?.origin !== night[index - 1].origin;
  for (let length = 1, tried = 0; 2 * length <= night.length && tried < MAX_STARTS; length++) {
    if (!startsLine(length) || !areSame(night[0], night[length])) continue;
    tried++;
    const copy = night.slice(length, 2 * length);
    if (!startsLine(2 * length) || !copy.every((entry, index) => areSame(entry, night[index]))) continue;
    // One score comes twice by chance, so it is a copy only where its date is taken up again.
    const scores = new Set(copy.flatMap((entry) => finalScore(entry) ?? []));
    if (scores.size > 1 || (scores.size === 1 && isDateTakenUp(log, night[length - 1], copy[0]))) return copy;
  }
  return undefined;
}

function areSame(a: LogEntry, b: LogEntry): boolean {
  if (a.outcome.kind !== b.outcome.kind || finalScore(a) !== finalScore(b)) return false;
  return nameKey(a.player) === nameKey(b.player) && (!isGame(a) || !isGame(b) || pinsOf(a).join() === pinsOf(b).join());
}

/** Whether a date stands between two lines of a night: on a line of its own, or with another night's games. */
function isDateTakenUp({ dates }: Log, above: LogEntry, below: LogEntry): boolean {
  return (dates.at(indexAfter(dates, above.origin, ({ origin }) => origin))?.origin ?? Infinity) < below.origin;
}

function matchesTwice(text: string, log: Log, run: readonly Repeat[]): Problem {
  const first = run[0].match;
  const [home, away] = first.teams.map((team) => clip(team.text));
  const [message, title] =
    run.length === 1
      ? [
          phrase(
            '{0} vs {1} is already entered on this night, so this entry is left out. Is the date right?',
            home,
            away,
          ),
          phrase('Remove this second entry of the match'),
        ]
      : [
          phrase(
            'These {0} matches are already entered on this night, so they are left out. Is the date right?',
            run.length,
          ),
          phrase('Remove this second entry of the night'),
        ];
  const remove = (matches: readonly WrittenMatch[], how: Fix['title']): Fix => {
    const lines = matches.flatMap((match) => [match, ...lineSpans(match.entries), ...match.rulings]);
    return removal(text, log, lines.sort(byPosition), first, how);
  };
  const [repeats, originals] = [run.map(({ match }) => match), run.map(({ original }) => original)];
  const [again, before] = [scoresIn(repeats), scoresIn(originals)];
  const fix =
    again === '' || again === before
      ? remove(repeats, title)
      : before === ''
        ? remove([...new Set(originals)], phrase('Remove the first entry, which has no scores'))
        : remove(repeats, phrase('Remove this second entry, although its scores differ'));
  return { ...problem('error', 'entered-twice', first, message), fixes: [fix] };
}

/** Who bowled what, in any order, as a text to compare. */
function scoresIn(matches: readonly WrittenMatch[]): string {
  return matches
    .flatMap(({ entries }) => entries)
    .filter((entry) => !isGame(entry) || hasBegun(entry))
    .map((entry) => `${nameKey(entry.player)} ${isGame(entry) ? entry.outcome.score.total : entry.outcome.kind}`)
    .concat(matches.flatMap(({ rulings }) => rulings.map(({ value }) => value.text)))
    .sort()
    .join('\n');
}

function nightTwice(text: string, log: Log, copy: readonly LogEntry[]): Problem {
  const [first] = copy;
  const lines = lineSpans(copy);
  const message = phrase(
    'The games of {0} stand here a second time, with the same scores, and count twice.',
    first.day ?? '',
  );
  const fixes = [removal(text, log, lines, first, phrase('Remove this second entry of the night'))];
  return { ...problem('warning', 'entered-twice', lines[0], message), fixes };
}

export function lineSpans(entries: readonly LogEntry[]): Span[] {
  const lines = groupBy(entries, ({ origin }) => origin);
  return Array.from(lines, ([start, line]) => ({ start, end: line[line.length - 1].end }));
}

/** Removes the lines and their date, unless a line that stays takes its date from there. */
function removal(text: string, log: Log, lines: readonly Span[], { day }: Dated, title: Fix['title']): Fix {
  const { dates, headings, entries, matches } = log;
  const [from, to] = [lines[0].start, lines[lines.length - 1].end];
  const neighbours = [entries, matches].map((all) => {
    const [above, below] = [from - 1, to].map((offset) => indexAfter<Span>(all, offset, ({ start }) => start));
    return { above: above > 0 ? all[above - 1].start : -1, below: all.at(below) };
  });
  const next = indexAfter(dates, to, ({ origin }) => origin);
  const nextDate = dates.at(next)?.origin ?? Infinity;
  const isDateNeeded =
    !log.isTable && neighbours.some(({ below }) => below && below.day === day && below.start < nextDate);
  const date = next > 0 ? dates[next - 1] : undefined;

  const heading = headings.findLast((start) => start < from && neighbours.every(({ above }) => above < start));
  const isOwnHeading = heading !== undefined && dates.findLast(({ origin }) => origin === heading)?.iso === day;
  const removed = isOwnHeading && !isDateNeeded ? [lineFrom(text, heading), ...lines] : lines;
  const edits = removed.map((line) => withBlankLinesAbove(text, line));
  if (isDateNeeded && date && date.origin >= from) edits[0] = replace(lines[0], date.written.text);
  return { title, edits };
}

/** Takes the line breaks above a line, not the one below, so that the gap to the next night stays. */
function withBlankLinesAbove(text: string, { start, end }: Span): Edit {
  while (start > 0 && isBlank(text[start - 1])) start--;
  return replace({ start: lineFrom(text, start).end, end: lineFrom(text, end).end }, '');
}
