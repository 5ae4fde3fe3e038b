// Identifies a table's columns by their headers, in English or German.
import { stripAccents } from '../../common';
import { FRAMES } from '../types';

/** Each is a column's index. */
export interface Layout {
  /** A name, or a first name and a last. */
  name: number[];
  date?: number;
  total?: number;
  rolls?: number;
  /** `status` and `rules` are columns of Wordlane's own CSV. */
  status?: number;
  rules?: number;
  /** Where there is one, a total may include it. */
  handicap?: number;
  games: number[];
  /** Each holds the games of the bowler that its header names. */
  bowlers: number[];
  /** For each frame its column, or the columns of its balls. */
  frames: number[][];
  /** One column per ball, not grouped by frame. */
  balls: number[];
  /** Frames or balls, whichever a row's cells look like. */
  cells: number[];
}

// Where several match, the earlier pattern wins: a “Total” beside a “Score” has the handicap in it.
const NAME = [/^(bowler|player|spieler|spielerin)(name)?$/, /^(full)?name$/, /^(person|teilnehmer|member|who)$/];
const DATE = [
  /^(game|spiel)?(date|datum)$/,
  /^(date|datum)|(date|datum)$/,
  /^(day|tag|spieltag|played(on|at)?|timestamp|when)$/,
];
const TOTAL = [
  /^scratch(score|total|pins|series)?$/,
  /^((final|game|total)?score|(gesamt|end)?ergebnis|result)$/,
  /^((total)?pins|pinfall|holz)$/,
  /^(total|gesamt|summe|sum|series|serie|punkte|points)$/,
];
const ROLLS = [/^(rolls|wu[e]?rfe|throws|balls|marks|frames|line(score)?|shots)$/];
const GAME = /^(?:game|spiel|gm|sp|g|score)(\d+)(?:score)?$|^(\d+)(?:st|nd|rd|th)?(?:game|spiel)$/;
const FRAME = /^(?:frame|fr|f)(\d+)$|^(\d+)(?:st|nd|rd|th)?frame$/;
const BALL = /^(?:roll|ball|throw|wurf|shot|r|b|w)(\d+)$|^(\d+)(?:st|nd|rd|th)?(?:roll|ball|wurf)$/;
const BALL_OF_FRAME = /^(?:frame|fr|f)(\d+)(?:(?:roll|ball|throw|wurf|shot|[rbtw_])([123])|([abc]))$/;

export function layoutByNames(headers: readonly string[]): Layout {
  const keys = headers.map(keyOf);
  const find = (patterns: readonly RegExp[]): number | undefined =>
    patterns.map((pattern) => keys.findIndex((key) => pattern.test(key))).find((index) => index >= 0);
  const [first, last] = [find([/^(firstname|vorname)$/]), find([/^(lastname|surname|nachname|name)$/])];
  // Columns that are only numbered are frames if there are ten, balls if there are more, and otherwise games.
  const bare = numbered(keys, /^(\d\d?)$/);
  const or = (named: number[], areBare: boolean): number[] => (named.length === 0 && areBare ? bare : named);
  const ballsByFrame = ballsOfFrames(keys);
  const frames = or(numbered(keys, FRAME), bare.length === FRAMES).map((column) => [column]);
  return {
    name: (first === undefined ? [find(NAME) ?? last] : [first, last]).filter((index) => index !== undefined),
    date: find(DATE),
    total: find(TOTAL),
    rolls: find(ROLLS),
    status: find([/^status$/]),
    rules: find([/^(rules|regeln)$/]),
    handicap: find([/^(handicap|hdcp?|hcp|vorgabe)$/]),
    games: or(numbered(keys, GAME), bare.length < FRAMES),
    frames: ballsByFrame.length > 0 ? ballsByFrame : frames.length >= FRAMES ? frames : [],
    balls: or(numbered(keys, BALL), bare.length > FRAMES),
    bowlers: [],
    cells: [],
  };
}

export function hasScores(layout: Layout): boolean {
  return layout.total !== undefined || layout.games.length + layout.bowlers.length + rollColumns(layout).length > 0;
}

/** Whether a header is a day, such as `1/5` or `2026-01-05`. */
export function isDay(header: string): boolean {
  return /^\d{1,4}[-./]\d\d?(?:[-./]\d{0,4})?$/.test(header);
}

export function rollColumns({ rolls, frames, balls, cells }: Layout): number[] {
  return [...(rolls === undefined ? [] : [rolls]), ...frames.flat(), ...balls, ...cells];
}

/** `Frame 1 (pins)` and `frame_1` both give `frame1`. A separator between two numbers becomes `_`. */
export function keyOf(header: string): string {
  return stripAccents(header.slice(0, 80).toLowerCase())
    .replace(/(?<=\S.*)[([].*|[/*:]in(nen)?$/, '')
    .replace(/(?<=\d)[^a-z\d]+(?=\d)/g, '\0')
    .replace(/[^a-z\d\0]/g, '')
    .replaceAll('\0', '_');
}

/** The columns that a pattern numbers, in the order of their numbers. */
function numbered(keys: readonly string[], pattern: RegExp): number[] {
  return keys
    .flatMap((key, column) => {
      const number = pattern.exec(key)?.slice(1).find(Boolean);
      return number ? { column, number: Number(number) } : [];
    })
    .sort((a, b) => a.number - b.number)
    .map(({ column }) => column);
}

function ballsOfFrames(keys: readonly string[]): number[][] {
  const balls = keys.flatMap((key, column) => {
    const match = BALL_OF_FRAME.exec(key);
    return match ? { column, frame: Number(match[1]), ball: match.at(2) ?? match[3] } : [];
  });
  const frames = Array.from({ length: FRAMES }, (_, index) =>
    balls
      .filter(({ frame }) => frame === index + 1)
      .sort((a, b) => a.ball.localeCompare(b.ball))
      .map(({ column }) => column),
  );
  return balls.length > 0 ? frames : [];
}
