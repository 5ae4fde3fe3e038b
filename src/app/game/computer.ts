import { phrase, replace, type Phrase } from '../../engines/common';
import type { Lexicon } from '../../engines/lexicon';
import {
  chooseMove,
  isMove,
  isOver,
  isPlayedOut,
  LANGUAGE_NAMES,
  playerOnTurn,
  writeTurn,
  type GameRecord,
} from '../../engines/scrabble';
import type { GameAction, GameContext, MoveAction } from './actions';
import { COMPUTER, dealOf, HUMAN, PLACES_NOTE, placesNote, type Match } from './deal';
import { countLastTiles } from './ending';
import { checkMove, placedBy, rackText } from './moves';
import type { Scribe } from './scribe';

/** Writes the person's move and the computer's answer. Returns the reason where it refuses. */
export function playComputer(
  scribe: Scribe,
  match: Match,
  action: GameAction,
  context: GameContext,
): Phrase | undefined {
  const { lexicon, rudeWords } = context;
  if (action.type === 'takeBack') {
    takeBack(scribe, match);
    return undefined;
  }
  const obstacle = obstacleTo(scribe.record, match, lexicon);
  if (obstacle ?? !lexicon) return obstacle;
  if (action.type === 'play' || action.type === 'exchange' || action.type === 'pass') {
    const refusal = moveAsHuman(scribe, match, action, lexicon);
    if (refusal) return refusal;
  }
  if (!isPlayedOut(scribe.record) && playerOnTurn(scribe.record) === COMPUTER)
    answer(scribe, match, lexicon, rudeWords);
  if (isPlayedOut(scribe.record)) finish(scribe, match);
  else showRack(scribe, match);
  return undefined;
}

/** Why the game cannot go on. */
export function obstacleTo(record: GameRecord, match: Match, lexicon: Lexicon | undefined): Phrase | undefined {
  const { stray } = dealOf(record, match);
  if (stray)
    return phrase(
      'Turn {0} does not fit the tiles that were dealt. Take it back to play on.',
      record.turns.indexOf(stray) + 1,
    );
  return lexicon ? undefined : noLexicon(record);
}

export function noLexicon({ tiles }: GameRecord): Phrase {
  return phrase(
    'This needs a lexicon ({0}). Add a word file in the setting “wordlane.scrabble.wordFiles”.',
    LANGUAGE_NAMES[tiles],
  );
}

export function showRack(scribe: Scribe, match: Match): void {
  scribe.setRacks([rackText(dealOf(scribe.record, match).racks[HUMAN], scribe.record)]);
}

function moveAsHuman(scribe: Scribe, match: Match, action: MoveAction, lexicon: Lexicon): Phrase | undefined {
  const { record } = scribe;
  if (playerOnTurn(record) !== HUMAN || isPlayedOut(record)) return phrase('It is not your turn.');
  const rack = dealOf(record, match).racks[HUMAN];
  const move = checkMove(record, action, rack);
  if (!('used' in move)) return move;
  if (move.kind === 'exchange' && move.used.length === 0) return phrase('Choose the tiles to exchange.');
  const unknown = move.play?.words.map(({ word }) => word.toUpperCase()).filter((word) => !lexicon.has(word)) ?? [];
  if (unknown.length > 0) return phrase('Not in the lexicon: {0}. Try another play.', unknown.join(', '));
  scribe.addTurn(HUMAN, { ...move, rack: rackText(rack, record) });
  return undefined;
}

/** The computer is given the board, its own rack and the scores. Its line shows only the tiles that it plays. */
function answer(scribe: Scribe, match: Match, lexicon: Lexicon, rudeWords?: boolean): void {
  const { record } = scribe;
  const { board, totals } = record;
  const rack = dealOf(record, match).racks[COMPUTER];
  const choice = chooseMove(
    { board, rack: rackText(rack, record), totals: [totals[COMPUTER], totals[HUMAN]] },
    lexicon,
    {
      level: match.level,
      seed: String(record.turns.length),
      rudeWords,
    },
  );
  const action: MoveAction = !choice
    ? { type: 'pass' }
    : 'exchange' in choice
      ? { type: 'exchange', tiles: choice.exchange }
      : { type: 'play', placed: placedBy(choice, board, record.tiles) };
  const move = checkMove(record, action, rack);
  if (!('used' in move)) throw new Error(`The computer chose a move that is not allowed: ${JSON.stringify(choice)}`);
  if (move.kind === 'exchange')
    scribe.addTurn(COMPUTER, { ...move, rack: '', tiles: String(move.used.length) }, placesNote(rack, move.used));
  else scribe.addTurn(COMPUTER, { ...move, rack: rackText(move.used, record) });
}

/** With the game over, all racks are written in, so that the computer's turns can be reviewed too. */
function finish(scribe: Scribe, match: Match): void {
  if (isOver(scribe.record)) return;
  const { record, text } = scribe;
  const { racks, turns } = dealOf(record, match);
  scribe.edit(
    record.turns.flatMap((turn, index) => {
      if (!isMove(turn)) return [];
      const [rack, tiles] = [turns[index].rack, turns[index].used].map((each) => rackText(each, record));
      return replace(turn, writeTurn(record.players[turn.player].nick, { ...turn, rack, tiles }));
    }),
  );
  if (text !== scribe.text)
    scribe.removeLines(
      scribe.record.pragmas.filter(({ name, value }) => name === 'note' && PLACES_NOTE.test(value.text)),
    );
  countLastTiles(scribe, racks);
}

/** Back to before the person's last move, or to before a turn that does not fit the deal. */
function takeBack(scribe: Scribe, match: Match): void {
  const { turns } = scribe.record;
  const { stray } = dealOf(scribe.record, match);
  const index = stray ? turns.indexOf(stray) : turns.findLastIndex((turn) => turn.player === HUMAN && isMove(turn));
  if (index < 0) return;
  scribe.cutFrom(index);
  showRack(scribe, match);
}
