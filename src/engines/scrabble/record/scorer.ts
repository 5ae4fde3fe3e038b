import { phrase, problem, type Phrase, type Problem, type TileSet } from '../../common';
import { writeStart } from '../board';
import { RACK_SIZE } from '../play';
import { rackTiles, without, writeTiles } from '../rack';
import { bagSize } from './bag';
import { faceValue, readWord, readWrittenRack } from './letters';
import { checkPlacement } from './playCheck';
import { checkRemark } from './remarks';
import type { Step } from './replay';
import { RunningTotal } from './runningTotal';
import { TileCheck, type LineTiles } from './tileCheck';
import type { Turn, TurnLine } from './types';

/** The bonus for a play that survives a challenge, unless the line gives another. */
export const CHALLENGE_BONUS = 5;
const TIME_PENALTY = -10;

/** Converts the steps of a game to turns, with correct points and totals, and at most one problem of each sort. */
export class Scorer {
  readonly turns: Turn[] = [];
  readonly lines: TurnLine[] = [];
  readonly problems: Problem[] = [];
  readonly held: number[];
  private readonly runningTotals: RunningTotal[];
  private readonly tileCheck: TileCheck;

  constructor(
    private readonly set: TileSet,
    private readonly players: number,
    /** Whether players lose their own last tiles, so that the one who is out gets them only once. */
    private readonly hasLosses: boolean,
  ) {
    this.held = Array<number>(players).fill(RACK_SIZE);
    this.runningTotals = this.held.map(() => new RunningTotal());
    this.tileCheck = new TileCheck(set, players);
  }

  get totals(): number[] {
    return this.runningTotals.map(({ total }) => total);
  }

  add(step: Step, player: number | undefined, isLastPlay: boolean): void {
    const { line, play, gap } = step;
    if (gap) {
      const message = phrase(
        'A turn of {0} points seems to be missing above this one. Later plays are checked once it is there.',
        gap.points,
      );
      this.problems.push(problem('error', 'missing-turn', line, message));
      this.runningTotals[gap.player].markOutOfSync();
    }
    if (!line.kind) {
      const message = phrase(
        'This turn cannot be read. Write it as “Ann: 8D WORD”, or as “>Ann: RACK 8D WORD +32 32”.',
      );
      this.problems.push(problem('error', 'bad-turn', line, message));
    }
    if (player === undefined || !line.kind) {
      for (const runningTotal of player === undefined ? this.runningTotals : [this.runningTotals[player]])
        runningTotal.markOutOfSync();
      return;
    }
    const tiles = this.tilesOf(step);
    const withdrawn = step.withdraws && this.turns[this.lines.lastIndexOf(step.withdraws)];
    const tileProblem = this.tileCheck.check(step, tiles);
    const fault = checkPlacement(step, isLastPlay) ?? checkWithdrawal(step, withdrawn, player) ?? tileProblem;
    const expectedPoints = this.expectedPoints(step, player, tiles, withdrawn);
    // If the tiles are uncertain, so is their score, and the written points are used.
    const isUnchecked = !step.isBoardSure && !withdrawn && line.kind !== 'pass' && line.kind !== 'exchange';
    const isTrusted = fault !== undefined || isUnchecked || step.usesSuspectTile;
    const points = (isTrusted ? line.points?.value : undefined) ?? expectedPoints;
    const scoreProblem = this.runningTotals[player].addTurn(
      line,
      points,
      wrongScore(step, points, this.hasLosses),
      step.withdraws,
    );
    for (const found of [fault, scoreProblem, checkRemark(line)]) if (found) this.problems.push(found);

    this.lines.push(line);
    this.turns.push({
      start: line.start,
      end: line.end,
      player,
      kind: line.kind,
      rack: writeTiles(tiles.rack),
      held: withdrawn?.held ?? this.held[player],
      ...turnDetails(step, tiles),
      points,
      total: this.runningTotals[player].total,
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
    if (line.kind === 'play') return holding(rackTiles(play?.placed ?? []));
    if (line.kind !== 'exchange' && line.kind !== 'end') return holding([]);
    // Only the rack or the written points show whether a bare CH is one tile or two.
    const apart = holding(readWrittenRack(line.what.text, this.set));
    const joined = readWord(line.what.text.toUpperCase(), this.set).filter((tile) => tile !== null);
    const isJoined =
      line.kind === 'end'
        ? [1, 2, -1].includes((line.points?.value ?? 0) / faceValue(joined, this.set))
        : apart.rack.length > RACK_SIZE || (line.rack && without(apart.used, apart.rack).length > 0);
    return isJoined && joined.length < apart.used.length ? holding(joined) : apart;
  }

  private expectedPoints({ line, play }: Step, player: number, { used }: LineTiles, withdrawn?: Turn): number {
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
    if (this.hasLosses) return value;
    if (written === value || written === 2 * value) return written;
    // With two players, the value is doubled to cover the opponent's loss too.
    return this.players > 2 ? value : 2 * value;
  }
}

function checkWithdrawal(
  { line, isBoardSure }: Step,
  withdrawn: Turn | undefined,
  player: number,
): Problem | undefined {
  if (line.kind !== 'withdrawn' || withdrawn?.player === player || !isBoardSure) return undefined;
  const message = phrase('“--” withdraws the play above it, and this player has none there.');
  return problem('error', 'bad-withdrawal', line.what, message);
}

function turnDetails({ line, play }: Step, { used }: LineTiles): Pick<Turn, 'at' | 'word' | 'tiles' | 'play'> {
  if (play) return { at: writeStart(play.start), word: play.letters.join(''), play };
  if (line.at) return { at: line.at.text, word: line.what.text };
  if (line.kind === 'other') return { word: line.what.text };
  return line.kind === 'exchange' || line.kind === 'end' ? { tiles: writeTiles(used) || line.what.text } : {};
}

function wrongScore({ line, play }: Step, points: number, hasLosses: boolean): Phrase {
  const written = line.points?.value ?? 0;
  if (line.kind === 'end' && hasLosses && points > 0 && written === 2 * points)
    return phrase('These tiles count {0}, not {1}, since another line takes them off too.', points, written);
  if (line.kind !== 'play' || !play) return phrase('This turn counts {0}, not {1}.', points, written);
  const parts = play.words.map((word) => `${word.word} ${word.points}`);
  const sum = [...parts, ...(play.bonus > 0 ? [play.bonus] : [])].join(' + ');
  return phrase('This play scores {0}, not {1}: {2}.', points, written, sum);
}
