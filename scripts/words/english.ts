// The English words, from SCOWL, whose levels run from 10 for the commonest words to 95.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { FIRST_NAMES, inflect, split, type Vocabulary } from './vocabulary';

const LEVELS = { lexicon: 80, names: 60, plain: 35, everyday: 20 };

/** SCOWL's two-letter entries include letter plurals and units, so these replace them. */
const TWO_LETTERS = `aa ab ad ae ag ah ai al am an ar as at aw ax ay ba be bi bo by da de do ed ef eh el em en er es et ew
  ex fa fe gi go ha he hi hm ho id if in is it jo ka ki la li lo ma me mi mm mo mu my na ne no nu od oe of oh oi ok om on
  op or os ow ox oy pa pe pi po qi re sh si so ta te ti to uh um un up us ut we wo xi xu ya ye yo za`;

/** Abbreviations that only seem to have a plural: CORPS is not one of CORP. */
const NO_SINGULARS = new Set(split('cen circ civ clo com corp emf sep'));

/** SCOWL's commonest words come from what adults write. It ranks these lower, though a child knows them. */
const CHILDRENS_WORDS = `ache acorn acre ad ah ant ape apron aunt axe bake bald bark barn bat bead beak bean bee beet bell
  berry bib bike bin blink boat bone boo broom bud bull bun bunny cab cage cake calf camel candy cane cape cart cave chef
  chew chick chin clap claw clay cliff clown coal cod coin comb cone cork corn cot crab crow crown cub dad daisy dart deer
  den dent desk dew dice dime dip dive dock doll dove drip drum duck dye eagle eel elbow elf fade fairy farm fern fig fin
  fir fist flea flour flu flute foam fog fork fort fox frog gem giant glove glue goat gold goose grape grin gym hare harp
  hen herb hi hike hill hip hive honey hood hoof hoop hop horn hose hug hut icy inn itch ivy jar jaw jeep jelly jog jug
  juice kite kiwi knee knit knot lace lake lamb lamp lane lap lava lawn leaf lemon lick lid lily lime lion loaf mat melon
  mint mole moo moon mop moss moth mow mule nail nap nest nod nose oak oat oil olive onion otter oval oven owl ox pail palm
  panda paw pea peach pear peel peg pen pet pie pine plum pod pond pony pot pup puppy quack queen quiz raft rake ramp rib
  rice rim ripe roar rob robe rope rose ruby rug rust sail sand scarf seal seed sew sheep shell silk sip skate ski skip
  sled slug snail snake snap snow soap sock soda sofa soup sour spoon stew swan swim tan tent tiger toad toast toe tub tug
  tuna twig urn van vase vest vet vine wag wasp wax web weed whale wig wink wolf wool worm yak yarn yawn yell yolk zebra zip
  zoo`;
/** Too odd for a child's opponent to play, or too grown-up. */
const NOT_EVERYDAY = new Set(
  split(`cs eh em hes ho id ken luv nay re sic sod sox thy
    abortion heroin hell murder murdered murders naked sex sexes sexual sexuality sexually sexy suicide torture`),
);

export function english(root: string): Vocabulary {
  const folder = join(root, 'usr/share/dict/scowl');
  const entries = (kind: RegExp, topLevel: number, shape = /^\p{Ll}+$/u): string[] =>
    readdirSync(folder)
      .filter((name) => kind.test(name) && Number(name.split('.')[1]) <= topLevel)
      .flatMap((name) => readFileSync(join(folder, name), 'utf8').split('\n'))
      .filter((entry) => shape.test(entry));

  const words = new Set(entries(/-words\./, LEVELS.lexicon));
  // SCOWL files a clipped word such as APP under abbreviations, and its plural under words.
  const clipped = entries(/-abbreviations\./, 95).filter((word) => words.has(`${word}s`) && !NO_SINGULARS.has(word));
  const standard = /^(english|american|british)-words\./;
  const plain = new Set(entries(standard, LEVELS.plain));
  const childrens = inflect(CHILDRENS_WORDS, ['', 's']).filter((word) => plain.has(word));
  return {
    words: [...words, ...clipped],
    twoLetters: split(TWO_LETTERS),
    everyday: [...entries(standard, LEVELS.everyday), ...childrens].filter((word) => !NOT_EVERYDAY.has(word)),
    names: [...entries(/-(upper|proper-names)\./, LEVELS.names, /^\p{Lu}.*\p{Ll}$/u), ...split(FIRST_NAMES)],
  };
}
