// match = team "vs" team { "," note }
// note  = "lanes" number ["-" number] | "for" date | "position round" | "playoff"
import type { Span, TextSpan } from '../../common';
import { readDate, type WrittenDate } from './dates';
import { nameAt } from './names';
import { matchAt, spanOf, type Token } from './tokens';
import { leagueWordOf, type LeagueWord } from './words';

interface MatchNotes {
  /** The first lane, and the last where there are several. */
  lanes?: number[];
  /** The night in whose standings it counts. */
  countsFor?: WrittenDate;
  round?: 'position' | 'playoff';
}

export interface MatchLine extends MatchNotes {
  teams: [TextSpan, TextSpan];
  /** Where `vs` and each note stand. */
  words: (Span & { word: LeagueWord })[];
}

type Note = MatchNotes & MatchLine['words'][number];

const GAP = /[\s,;|()–—-]*/y;
const ONE_OR_TWO_WORDS = /(\p{L}+(?:-\p{L}+)?)(?:\s+\p{L}+)?/uy;
const LANES = /[\s:]*(\d{1,3})(?:\s*(?:[-–—/&+,]|and|und)\s*(\d{1,3}))?(?!\d)/iy;

export function readMatch(text: string, line: readonly Token[]): MatchLine | undefined {
  const all = line.at(-1)?.kind === 'colon' ? line.slice(0, -1) : line;
  // A capital `V` is an initial or a number.
  const versus = all.findIndex(
    ({ text }, index) => index > 0 && leagueWordOf(text) === 'versus' && text !== 'V' && text !== 'V.',
  );
  if (versus < 0 || versus === all.length - 1) return undefined;
  const { count, notes } = splitNotes(text, all, versus + 2);
  const tokens = all.slice(0, count);
  if (tokens.some(({ kind }) => kind === 'colon' || kind === 'equals')) return undefined;
  const [home, away] = [tokens.slice(0, versus), tokens.slice(versus + 1)].map((words) => nameAt(text, spanOf(words)));
  if (!home || !away) return undefined;

  const match: MatchLine = { teams: [home, away], words: [{ ...spanOf([all[versus]]), word: 'versus' }] };
  for (const { word, start, end, ...note } of notes) Object.assign(match, note).words.push({ word, start, end });
  return match;
}

/** The notes that end the line, and the number of tokens before them. A team's name may have a comma of its own. */
function splitNotes(text: string, tokens: readonly Token[], from: number): { count: number; notes: Note[] } {
  const line = text.slice(0, spanOf(tokens).end).replace(/[()]/g, ',');
  for (let count = from; count < tokens.length; count++) {
    const { end } = tokens[count - 1];
    const notes = readNotes(line, end);
    if (!notes?.length) continue;
    // Without a sign before it, `Lanes 2` or `Playoff` ends the name of a team.
    const [{ start, lanes, countsFor }] = notes;
    if (line.slice(end, start).trim() || lanes?.length === 2 || countsFor) return { count, notes };
  }
  return { count: tokens.length, notes: [] };
}

/** Undefined unless the line has only notes from here on. */
function readNotes(line: string, from: number): Note[] | undefined {
  const notes: Note[] = [];
  for (let at = from; ;) {
    at += matchAt(GAP, line, at)?.[0].length ?? 0;
    if (at >= line.length) return notes;
    const note = readNote(line, at);
    if (!note) return undefined;
    notes.push(note);
    at = note.end;
  }
}

function readNote(line: string, start: number): Note | undefined {
  const spellings = [...(matchAt(ONE_OR_TWO_WORDS, line, start) ?? [])];
  const spelling = spellings.find(leagueWordOf) ?? '';
  const [word, end] = [leagueWordOf(spelling), start + spelling.length];
  if (word === 'position' || word === 'playoff') return { word, start, end, round: word };
  if (word === 'for') {
    const countsFor = readDate(line, end + (matchAt(/\s*/y, line, end)?.[0].length ?? 0));
    return countsFor && { word, start, end: countsFor.end, countsFor };
  }
  const found = word === 'lanes' && matchAt(LANES, line, end);
  if (!found) return undefined;
  return { word, start, end: end + found[0].length, lanes: found.slice(1).filter(Boolean).map(Number) };
}
