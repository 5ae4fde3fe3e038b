// `npm run leaves [-- language…]` learns the values of leaves by self-play, from nothing and the same in every run.
import { readFileSync, writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { openLexicon, type GraphLexicon } from '../src/engines/lexicon';
import { BLANK, RACK_SIZE, readRack, without } from '../src/engines/scrabble';
import { chooseBest } from '../src/engines/scrabble/moves/choose';
import { MoveFinder } from '../src/engines/scrabble/moves/finder';
import { LeaveModel, WEIGHTS_PER_POINT } from '../src/engines/scrabble/moves/leaves';
import { main } from './launch/main';
import { playGame, type PlayedTurn, type Player } from './selfPlay/game';
import { Regression } from './selfPlay/regression';

const TARGET = 'src/engines/scrabble/moves/leaves.json';
/** The games of each round. The early rounds need only be rough. */
const ROUNDS = [200, 300, 400, 600, 1500, 7000];
/** Single tiles are seen often enough to need hardly any. */
const PENALTIES = { tile: 2, other: 80 };
/** Roughly what a turn is worth. Taken off first, it keeps the penalty from pushing the average into the weights. */
const USUAL_VALUE = 40;

/**
 * One round plays with the values so far, then fits new ones: a leave is worth what the player's next turn scored and
 * left, beyond the average. So each round looks one turn further ahead than the last.
 */
function learnRound(lexicon: GraphLexicon, weights: number[], round: number): number[] {
  const model = new LeaveModel(lexicon.set, weights);
  const player: Player = (seat) => {
    const finder = MoveFinder.of(seat.board, seat.rack, lexicon);
    return finder && chooseBest(finder, seat, model, true);
  };
  // One more feature, which every leave has, takes up the average.
  const regression = new Regression(model.featureCount + 1);
  for (let game = 0; game < ROUNDS[round]; game++) {
    const { turns } = playGame(lexicon.set, `leaves ${round} ${game}`, [player, player]);
    for (const [index, next] of turns.entries()) {
      if (index < 2 || next.inBag < RACK_SIZE) continue;
      const points = next.choice && 'points' in next.choice ? next.choice.points : 0;
      const features = model.features(leaveOf(turns[index - 2]));
      regression.add([...features, model.featureCount], points + model.valueOf(leaveOf(next)) - USUAL_VALUE);
    }
  }
  return regression
    .solve((feature) => (feature <= lexicon.set.tiles.length ? PENALTIES.tile : PENALTIES.other))
    .slice(0, -1)
    .map((weight) => Math.round(weight * WEIGHTS_PER_POINT));
}

function leaveOf({ rack, choice }: PlayedTurn): string[] {
  if (!choice) return readRack(rack);
  return 'exchange' in choice ? without(readRack(rack), readRack(choice.exchange)) : readRack(choice.leave);
}

function learn(language: string): number[] {
  const lexicon = openLexicon(readFileSync(`media/lexicons/${language}.dawg`));
  return ROUNDS.reduce<number[]>((before, games, round) => {
    const weights = learnRound(lexicon, before, round);
    const model = new LeaveModel(lexicon.set, weights);
    const tiles = [BLANK, ...lexicon.set.byText.keys()].map((tile) => `${tile} ${model.valueOf([tile]).toFixed(1)}`);
    console.log(`${language}, ${games} games: ${tiles.join('  ')}`);
    return weights;
  }, []);
}

main(async () => {
  const named = process.argv.slice(2);
  for (const language of named.length > 0 ? named : ['en', 'de']) {
    const weights = learn(language);
    const json = JSON.stringify({ ...(JSON.parse(readFileSync(TARGET, 'utf8')) as object), [language]: weights });
    writeFileSync(TARGET, await format(json, { ...(await resolveConfig(TARGET)), filepath: TARGET }));
  }
});
