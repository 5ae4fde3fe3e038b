import {
  clip,
  phrase,
  problem,
  TILE_LANGUAGES,
  tileLanguage,
  tileSet,
  type Problem,
  type TileLanguage,
} from '../../common';
import { LANGUAGE_NAMES } from '../wording';
import { pragmaNamed } from './lines';
import { replay, toReading } from './replay';
import type { Pragma, TurnLine } from './types';
import { addPragmas } from './write';

/** How `#tile-distribution` names each set, and how the names of its word lists start in `#lexicon`. */
const NAMES: Record<TileLanguage, { distribution: string; lexicons: RegExp }> = {
  en: { distribution: 'english', lexicons: /^(?:csw|nwl|twl|otcwl|owl|ospd|sowpods|enable)/i },
  de: { distribution: 'german', lexicons: /^(?:rd\d|deutsch)/i },
  fr: { distribution: 'french', lexicons: /^(?:ods|fra)/i },
  es: { distribution: 'spanish', lexicons: /^(?:fise|file\d)/i },
  it: { distribution: 'italian', lexicons: /^zinga/i },
  nl: { distribution: 'dutch', lexicons: /^(?:swl|opentaal)/i },
  pl: { distribution: 'polish', lexicons: /^osps/i },
  pt: { distribution: 'portuguese', lexicons: /^portug/i },
};
/** Fewer inconsistent plays than this are taken for typos, which say nothing about the tile set. */
const MIN_INCONSISTENT_PLAYS = 3;

interface TileChoice {
  language: TileLanguage;
  /** False where the record names a set that Wordlane lacks. */
  isKnown: boolean;
  problems: Problem[];
}

export function distributionName(language: TileLanguage): string {
  return NAMES[language].distribution;
}

export function distributionLine(language: TileLanguage): string {
  return `#tile-distribution ${distributionName(language)}`;
}

/** Reads `french`, or `fr`. */
export function languageOfDistribution(name: string): TileLanguage | undefined {
  return TILE_LANGUAGES.find((each) => distributionName(each) === name.toLowerCase()) ?? tileLanguage(name);
}

export function languageOfLexicon(name = ''): TileLanguage | undefined {
  return TILE_LANGUAGES.find((each) => NAMES[each].lexicons.test(name));
}

/** The set that the record names, else the one that its letters or scores show, else the usual one. */
export function tilesOfRecord(
  text: string,
  pragmas: readonly Pragma[],
  lines: readonly TurnLine[],
  usual: TileLanguage,
): TileChoice {
  const named = pragmaNamed(pragmas, 'tile-distribution')?.value;
  if (named?.text) {
    const language = languageOfDistribution(named.text);
    if (language) return { language, isKnown: true, problems: [] };
    const message = phrase(
      'Wordlane has no tile set “{0}”, so the plays are not checked. It has: {1}.',
      clip(named.text),
      TILE_LANGUAGES.map(distributionName).join(', '),
    );
    return { language: usual, isKnown: false, problems: [problem('warning', 'unknown-tile-set', named, message)] };
  }
  const expected = languageOfLexicon(pragmaNamed(pragmas, 'lexicon')?.value.text) ?? usual;
  const language = inferTileSet(lines, expected);
  if (language === expected) return { language, isKnown: true, problems: [] };

  const name = LANGUAGE_NAMES[language];
  const message = phrase('This record names no tile set. It is read with the one that fits its plays: {0}.', name);
  const fixes = [language, expected].map((each) => ({
    title: phrase('Name the tile set: {0}', LANGUAGE_NAMES[each]),
    edits: [addPragmas(text, pragmas, [distributionLine(each)])],
  }));
  const place = lines.find((line) => hasForeignTile(line, expected)) ?? lines[0];
  return { language, isKnown: true, problems: [{ ...problem('warning', 'unnamed-tile-set', place, message), fixes }] };
}

function inferTileSet(lines: readonly TurnLine[], expected: TileLanguage): TileLanguage {
  const countMismatches = (language: TileLanguage): number => {
    const set = tileSet(language);
    const readings = lines.map((line) => toReading(line, set));
    const inconsistent = replay(readings, set).filter(({ isInconsistent }) => isInconsistent);
    // A score can fit by chance, so a tile that the set lacks counts double.
    return inconsistent.length + 2 * lines.filter((line) => hasForeignTile(line, language)).length;
  };
  const asExpected = countMismatches(expected);
  const byLetters = lines.some((line) => hasForeignTile(line, expected));
  if (!byLetters && asExpected < MIN_INCONSISTENT_PLAYS) return expected;
  const [best] = TILE_LANGUAGES.map((language) => ({ language, count: countMismatches(language) })).sort(
    (a, b) => a.count - b.count,
  );
  return best.count * (byLetters ? 1 : MIN_INCONSISTENT_PLAYS) < asExpected + Number(!byLetters)
    ? best.language
    : expected;
}

/** Whether a line has a tile that this set lacks and another has. */
function hasForeignTile({ kind, rack, what }: TurnLine, language: TileLanguage): boolean {
  const written = `${rack?.text ?? ''} ${kind === 'other' ? '' : what.text}`.toUpperCase();
  return (written.match(/(?<=[[|])\p{L}{2}(?=[\]|])|[^ -~]/gu) ?? []).some(
    (tile) => !tileSet(language).byText.has(tile) && TILE_LANGUAGES.some((each) => tileSet(each).byText.has(tile)),
  );
}
