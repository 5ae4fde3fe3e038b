// Rebuilds the files of media/lexicons from two Debian packages. Needs apt-get and dpkg-deb, but not root.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { TILE_LANGUAGES, tileSet, toCodes, toTiles, type TileLanguage } from '../src/engines/common';
import { checksum, HEADER_LENGTH, MAGIC } from '../src/engines/lexicon/file';
import { buildGraphs, type Graph } from '../src/engines/lexicon/graph';
import { openLexicon } from '../src/engines/lexicon/lexicon';
import { hiddenSpellings } from '../src/engines/lexicon/spellings';
import { english } from './words/english';
import { german } from './words/german';
import type { Vocabulary } from './words/vocabulary';

/** The versions in Debian 12. media/lexicons/NOTICE.md names them too. */
const PACKAGES = ['scowl=2020.12.07-2', 'tanglet-data=1.6.3-2'];

/** The bytes of a `.dawg` file, in the layout that src/engines/lexicon/file.ts describes. */
function encodeGraph({ edges, root }: Graph, language: TileLanguage, everydayRoot: number): Uint8Array {
  const numbers = new Uint32Array(HEADER_LENGTH + edges.length);
  numbers.set([MAGIC, 0, TILE_LANGUAGES.indexOf(language), root]);
  numbers.set(edges, HEADER_LENGTH);
  numbers[HEADER_LENGTH] = everydayRoot;
  numbers[1] = checksum(numbers);
  return new Uint8Array(numbers.buffer);
}

function write(language: TileLanguage, vocabulary: Vocabulary): void {
  const set = tileSet(language);
  const toWords = (list: string[]) => list.map((word) => toCodes(word, set)).filter((codes) => codes !== undefined);
  const words = [...vocabulary.words.filter((word) => toTiles(word, set).length > 2), ...vocabulary.twoLetters];
  const [graph, everyday] = buildGraphs(toWords(words), toWords(vocabulary.everyday));
  const bytes = encodeGraph(graph, language, everyday.root);
  writeFileSync(`media/lexicons/${language}.dawg`, bytes);

  const lexicon = openLexicon(bytes);
  const spellings = hiddenSpellings(words, set)?.filter((word) => lexicon.has(word)) ?? [];
  const names = vocabulary.names.filter((name) => toCodes(name, set) && !lexicon.has(name));
  writeFileSync(`media/lexicons/${language}.txt`, [...new Set([...spellings, ...names])].sort().join('\n') + '\n');

  const { count } = lexicon.find({ minLength: 1, maxLength: Infinity }, 0);
  console.log(
    `${language}: ${count} words in ${bytes.length} bytes, ${spellings.length} spellings, ${names.length} names`,
  );
}

const scratch = mkdtempSync(join(tmpdir(), 'wordlane-lexicons-'));
try {
  execFileSync('apt-get', ['download', ...PACKAGES], { cwd: scratch, stdio: 'inherit' });
  for (const file of readdirSync(scratch)) execFileSync('dpkg-deb', ['--extract', file, '.'], { cwd: scratch });
  write('en', english(scratch));
  write('de', german(scratch));
} finally {
  rmSync(scratch, { recursive: true });
}
