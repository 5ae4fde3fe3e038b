import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { isRude, isRudeScramble } from '../../src/engines/common/rudeFilter';
import { openLexicon } from '../../src/engines/lexicon';

const CASES = {
  en: {
    rude: 'nigger Niggers FUCK motherfucking bitch bitches shitty bullshit cunts kike wogs faggots arse wanker sluts',
    harmless: `after assess assassin class cocktail peacock Dickens titer title spices snigger Niger mishit kumquat
      flange welfare jigs butter hello scrap grape therapist analysis cumin japan jewel raccoon pansy hoes sextant`,
  },
  de: {
    rude: 'Neger Arschlöcher Scheiße SCHEISSE gefickt Fotzen Hure Wichser Kanake verarschen fuck Nutten',
    harmless: 'dick dicke Marsch Märsche Barsch Vögel Sack Mist Eichel Schwanz Puffer Möhre Titel hurtig Muckefuck',
  },
  fr: {
    rude: 'merde enculés Nègre putains niquait chiaient',
    harmless: 'chien chiot école concert pissenlit culture salopette',
  },
  es: {
    rude: 'mierda coño CABRÓN putas jodieron follaban cagué',
    harmless: 'follaje folleto cono martillo pollo cerveza',
  },
  it: { rude: 'cazzo stronzi', harmless: 'regina pesce finocchio' },
  nl: { rude: 'klootzakken hoer neukte kutwijf', harmless: 'negeren strontium asbak nicht hoera' },
  pl: { rude: 'kurwa gówno pierdolić dupą chujem zjebał', harmless: 'ciocie podsłuchuje rachuje dmuchać jajko' },
  pt: { rude: 'caralho putas fodeu cagou', harmless: 'comer cerveja torneira' },
};

describe('the rude-word filter', () => {
  for (const [language, { rude, harmless }] of Object.entries(CASES)) {
    it(`tells rude words from harmless ones that look like them (${language})`, () => {
      for (const word of rude.split(/\s+/)) assert.ok(isRude(word, language), word);
      for (const word of harmless.split(/\s+/)) assert.ok(!isRude(word, language), word);
    });
  }

  it('asks English and German where the language is not known', () => {
    for (const language of [undefined, 'sv'])
      assert.deepEqual(
        ['bitch', 'Arsch', 'house', ''].map((word) => isRude(word, language)),
        [true, true, false, false],
      );
  });

  it('stays as it was for scrambles, which saved seeds depend on', () =>
    assert.deepEqual(
      [isRude('jode', 'es'), isRudeScramble('jode', 'es'), isRudeScramble('joder', 'es')],
      [true, false, true],
    ));

  it('hides less than one in a hundred of the words that fit a rack @slow', () => {
    for (const language of ['en', 'de', 'fr', 'es', 'nl', 'pl', 'pt']) {
      const { best } = openLexicon(readFileSync(`media/lexicons/${language}.dawg`)).find(
        { minLength: 2, maxLength: 7 },
        Infinity,
      );
      assert.ok(best.filter(({ word }) => isRude(word, language)).length < best.length / 100);
    }
  });
});
