import { phrase, problem, type Phrase, type TileSet } from '../../common';
import { writeStart } from '../board';
import { RACK_SIZE } from '../play';
import { onRack, without, writeTiles } from '../rack';
import { bagSize } from './bag';
import { Ledger } from './ledger';
import { readWord, readWrittenRack, faceValue } from './letters';
import { checkPlacement } from './playCheck';
import type { Step } from './replay';
import { TileCheck, type LineTiles } from './tileCheck';
import type { RecordProblem, Turn, TurnLine } from './types';

/** What a play that stood up to a challenge earns, unless the line says otherwise. */
export const CHALLENGE_BONUS = 5;
const TIME_PENALTY = -10;

/** Turns the steps of a game into turns, with their right figures and at most one problem of each sort. */
export class Scorer {
  readonly turns: Turn[] = [];
  readonly lines: TurnLine[] = [];
  readonly problems: RecordProblem[] = [];
  readonly held: number[];
  private readonly ledgers: Ledger[];
  private readonly tileCheck: TileCheck;

  constructor(
    private readonly set: TileSet,
    private readonly players: number,
  ) {
    this.held = Array<number>(players).fill(RACK_SIZE);
    this.ledgers = this.held.map(() => new Ledger());
    this.tileCheck = new TileCheck(set, players);
  }

  get totals(): number[] {
    return this.ledgers.map(({ total }) => total);
  }

  add(step: Step, player: number | undefined, isLastPlay: boolean): void {
    const { line, play, gap } = step;
    if (gap) {
      const message = phrase(
        'A turn of {0} points seems to be missing above this one. Later plays are checked once it is there.',
        gap.points,
      );
      this.problems.push(problem('error', 'missing-turn', line, message));
      this.ledgers[gap.player].lose();
    }
    if (!line.kind) {
      const message = phrase(
        'This turn cannot be read. Write it as “Ann: 8D WORD”, or as “>Ann: RACK 8D WORD +32 32”.',
      );
      this.problems.push(problem('error', 'bad-turn', line, message));
    }
    if (player === undefined || !line.kind) {
      for (const ledger of player === undefined ? this.ledgers : [this.ledgers[player]]) ledger.lose();
      return;
    }
    const tiles = this.tilesOf(step);
    const withdrawn = step.withdraws && this.turns[this.lines.lastIndexOf(step.withdraws)];
    const ofTiles = this.tileCheck.check(step, tiles);
    const fault = checkPlacement(step, isLastPlay) ?? checkWithdrawal(step, withdrawn, player) ?? ofTiles;
    const worth = this.worth(step, player, tiles, withdrawn);
    // Where the tiles are in doubt, so is what they score, and the written figure stands.
    const isUnchecked = !step.isSure && !withdrawn && line.kind !== 'pass' && line.kind !== 'exchange';
    const isTrusted = fault !== undefined || isUnchecked || step.restsOnDoubt;
    const points = (isTrusted ? line.points?.value : undefined) ?? worth;
    const figure = this.ledgers[player].enter(line, points, wrongScore(step, points), step.withdraws);
    for (const found of [fault, figure]) if (found) this.problems.push(found);

    this.lines.push(line);
    this.turns.push({
      start: line.start,
      end: line.end,
      player,
      kind: line.kind,
      rack: writeTiles(tiles.rack),
      held: withdrawn?.held ?? this.held[player],
      ...subjectOf(step, tiles),
      points,
      total: this.ledgers[player].total,
      ...(line.note !== undefined && { note: line.note }),
    });
    if (withdrawn) this.held[withdrawn.player] = withdrawn.held;
    else if (play) this.held[player] -= Math.max(0, play.placed.length - bagSize(step.before, this.players, this.set));
  }

  private tilesOf({ line, play }: Step): LineTiles {
    const holding = (used: string[]): LineTiles => ({
      used,
      rack: readWrittenRack(line.rack?.text ?? '', this.set, used),
    });
    if (line.kind === 'play') return holding(play?.placed.map(({ tile }) => onRack(tile)) ?? []);
    if (line.kind !== 'exchange' && line.kind !== 'end') return holding([]);
    // Only the rack or the figure tells whether a bare CH is one tile or two.
    const apart = holding(readWrittenRack(line.what.text, this.set));
    const joined = readWord(line.what.text.toUpperCase(), this.set).filter((tile) => tile !== null);
    const isJoined =
      line.kind === 'end'
        ? [1, 2, -1].includes((line.points?.value ?? 0) / faceValue(joined, this.set))
        : apart.rack.length > RACK_SIZE || (line.rack && without(apart.used, apart.rack).length > 0);
    return isJoined && joined.length < apart.used.length ? holding(joined) : apart;
  }

  private worth({ line, play }: Step, player: number, { used }: LineTiles, withdrawn?: Turn): number {
    const written = line.points?.value;
    if (line.kind === 'play') return play?.points ?? 0;
    if (line.kind === 'withdrawn') return 0 - (withdrawn?.points ?? 0);
    if (line.kind === 'pass' || line.kind === 'exchange') return 0;
    if (line.kind === 'challenge') return written ?? CHALLENGE_BONUS;
    if (line.kind === 'time') return written === undefined ? TIME_PENALTY : 0 - Math.abs(written);
    if (line.kind !== 'end') return written ?? 0;

    const value = faceValue(used, this.set);
    const isOwn = written === undefined || written === 0 ? this.held[player] > 0 : written < 0;
    if (isOwn) return 0 - value;
    if (written === value || written === 2 * value) return written;
    // Twice the value stands for both sides of the count, where the other player's has no line of its own.
    return this.players > 2 || this.turns.some(({ kind }) => kind === 'end') ? value : 2 * value;
  }
}

function checkWithdrawal(
  { line, isSure }: Step,
  withdrawn: Turn | undefined,
  player: number,
): RecordProblem | undefined {
  if (line.kind !== 'withdrawn' || withdrawn?.player === player || !isSure) return undefined;
  const message = phrase('“--” withdraws the play above it, and this player has none there.');
  return problem('error', 'bad-withdrawal', line.what, message);
}

function subjectOf({ line, play }: Step, { used }: LineTiles): Pick<Turn, 'at' | 'word' | 'tiles' | 'play'> {
  if (play) return { at: writeStart(play.start), word: play.letters.join(''), play };
  if (line.at) return { at: line.at.text, word: line.what.text };
  if (line.kind === 'other') return { word: line.what.text };
  return line.kind === 'exchange' || line.kind === 'end' ? { tiles: writeTiles(used) || line.what.text } : {};
}

function wrongScore({ line, play }: Step, points: number): Phrase {
  const written = line.points?.value ?? 0;
  if (line.kind !== 'play' || !play) return phrase('This turn counts {0}, not {1}.', points, written);
  const parts = play.words.map((word) => `${word.word} ${word.points}`);
  const sum = [...parts, ...(play.bonus > 0 ? [play.bonus] : [])].join(' + ');
  return phrase('This play scores {0}, not {1}: {2}.', points, written, sum);
}
