// Rebuilds media/lexicons/*.dawg from two Debian packages. Needs apt-get and dpkg-deb, but not root.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { toTiles } from '../src/engines/common/tiles';
import { tileSet, type TileLanguage } from '../src/engines/common/tileSets';
import { encodeGraph } from '../src/engines/lexicon/file';
import { openLexicon, packWords } from '../src/engines/lexicon/lexicon';

/** The versions in Debian 12. media/lexicons/NOTICE.md names them too. */
const PACKAGES = ['scowl=2020.12.07-2', 'tanglet-data=1.6.3-2'];
const TOP_SCOWL_LEVEL = 80;

/** SCOWL's two-letter entries include letter plurals and units, and the German list has none, so these replace them. */
const TWO_LETTER_WORDS = {
  en: `aa ab ad ae ag ah ai al am an ar as at aw ax ay ba be bi bo by da de do ed ef eh el em en er es et ew ex fa fe gi
    go ha he hi hm ho id if in is it jo ka ki la li lo ma me mi mm mo mu my na ne no nu od oe of oh oi ok om on op or os
    ow ox oy pa pe pi po qi re sh si so ta te ti to uh um un up us ut we wo xi xu ya ye yo za`,
  de: `aa ab ad ah äh am an ar as äs at au ay bi bö da de do du eh ei er es et ex ey fa go ha hä he hi hm ho hu hü ih im
    in ix ja je la ma mi my na ne nö nu ny ob öd oh oi ök öl om on or os pi po qi re sä si so st ta ti tö tu ud uh ui ul
    um ur üb uz wo xi yo zu`,
};

function englishWords(root: string): string[] {
  const folder = join(root, 'usr/share/dict/scowl');
  return readdirSync(folder)
    .filter((name) => Number(/-words\.(\d+)$/.exec(name)?.[1]) <= TOP_SCOWL_LEVEL)
    .flatMap((name) => readFileSync(join(folder, name), 'utf8').split('\n'))
    .filter((word) => /^\p{Ll}+$/u.test(word));
}

function germanWords(root: string): string[] {
  const text = gunzipSync(readFileSync(join(root, 'usr/share/tanglet/gamedata/de/words'))).toString();
  // The first column writes Ä as AE; the true spellings follow it.
  return text.split('\n').flatMap((line) => (line.includes(' ') ? line.split(' ').slice(1) : line));
}

function write(language: TileLanguage & keyof typeof TWO_LETTER_WORDS, words: string[]): void {
  const set = tileSet(language);
  const longer = words.filter((word) => toTiles(word, set).length > 2);
  const { graph, skipped } = packWords([...longer, ...TWO_LETTER_WORDS[language].split(/\s+/)], set);
  const bytes = encodeGraph(graph, language);
  writeFileSync(`media/lexicons/${language}.dawg`, bytes);
  const { count } = openLexicon(bytes).find({ minLength: 1, maxLength: Infinity }, 0);
  console.log(`${language}: ${count} words in ${bytes.length} bytes; ${skipped.length} cannot be laid with its tiles`);
}

const scratch = mkdtempSync(join(tmpdir(), 'wordlane-lexicons-'));
try {
  execFileSync('apt-get', ['download', ...PACKAGES], { cwd: scratch, stdio: 'inherit' });
  for (const file of readdirSync(scratch)) execFileSync('dpkg-deb', ['--extract', file, '.'], { cwd: scratch });
  write('en', englishWords(scratch));
  write('de', germanWords(scratch));
} finally {
  rmSync(scratch, { recursive: true });
}
