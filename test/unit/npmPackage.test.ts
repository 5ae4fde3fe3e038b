import assert from 'node:assert/strict';
import { execSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import ts from 'typescript';
import { useFolder } from '../support/cli';

describe('the npm package, installed outside the checkout @slow', () => {
  const { path, write } = useFolder();
  const shell = (command, cwd = path()) => execSync(command, { cwd, encoding: 'utf8', stdio: 'pipe' }).trim();
  let installed: string;

  before(function () {
    this.timeout(120_000);
    const tarball = shell('node scripts/packNpm.mjs', '.');
    write('package.json', '{}');
    installed = shell(`npm install --offline --no-audit --no-fund --loglevel warn "${resolve(tarball)}" 2>&1`);
  });

  it('installs with no warning, as it has no scripts to approve', () => {
    assert.match(installed, /^added 1 package in \S+$/);
    assert.equal(JSON.parse(readFileSync(path('node_modules/wordlane/package.json'), 'utf8')).scripts, undefined);
  });

  it('has the command, with its fonts, player and lexicons', () => {
    write('zoo.txt', 'zebra, tiger');
    for (const format of ['pdf', 'html']) shell(`npx --no wordlane puzzle zoo.txt -o zoo.${format}`);
    assert.match(readFileSync(path('zoo.pdf'), 'latin1'), /^%PDF/);
    assert.equal(shell('npx --no wordlane find =zuiq'), 'QUIZ\t22');
  });

  it('has the functions for require and for a named import', () => {
    write(
      'a.cjs',
      "console.log(require('wordlane').scoreWord('cat').total, require('wordlane/dist/engines.js').duel('a', 'e').verdict)",
    );
    write('b.mjs', "import { scoreRolls } from 'wordlane'; console.log(scoreRolls([10, 7, 3, 8, 1]).total)");
    assert.deepEqual([shell('node a.cjs'), shell('node b.mjs')], ['5 Tie!', '47']);
  });

  it('has them for a require by its path, which goes by `main`', () => {
    write('c.cjs', "console.log(require('./node_modules/wordlane').scoreWord('cat').total)");
    assert.equal(shell('node c.cjs'), '5');
  });

  it('has types that need no other package', () => {
    const source =
      "import { scoreWord } from 'wordlane';\nexport const total: number = scoreWord('cat').total;\nscoreWord(1);";
    const files = ['a.cts', 'b.mts'].map((name) => path(write(name, source)));
    const options = {
      strict: true,
      noEmit: true,
      types: [],
      target: ts.ScriptTarget.ES2022,
      module: ts.ModuleKind.Node16,
    };
    const errors = ts.getPreEmitDiagnostics(ts.createProgram(files, options));
    const wrongArgument = "Argument of type 'number' is not assignable to parameter of type 'string'.";
    assert.deepEqual(
      errors.map(({ messageText }) => messageText),
      [wrongArgument, wrongArgument],
    );
  });
});
