// Other programs rely on these names. Adding to them is fine; changing or removing one is a break.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync, statSync } from 'node:fs';
import ts from 'typescript';
import manifest from '../../package.json';

const assertHas = (actual: string[], pinned: string) =>
  assert.deepEqual(
    pinned.split(/\s+/).filter((name) => !actual.includes(name)),
    [],
  );

describe('the public names', () => {
  it('has its functions in dist/engines.js, which loads in plain Node', () => {
    const names = execFileSync(process.execPath, ['--print', 'Object.keys(require("./dist/engines.js")).join()'], {
      encoding: 'utf8',
    });
    assertHas(
      names.trim().split(','),
      'scoreWord duel readLexicon parseWordList parseBook generatePuzzle scoreRolls parseGames solvePuzzle generateCrossword findMoves chooseMove parseGcg scoreLeague',
    );
  });

  it('has declarations that a program written against the API compiles with', () => {
    const program = ts.createProgram(['test/fixtures/api/consumer.ts'], {
      strict: true,
      noEmit: true,
      types: [],
      target: ts.ScriptTarget.ES2022,
      module: ts.ModuleKind.Preserve,
    });
    assert.deepEqual(
      ts.getPreEmitDiagnostics(program).map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, '\n')),
      [],
    );
  });

  it('documents every setting', () => {
    const page = readFileSync('docs/settings.md', 'utf8');
    assert.deepEqual(
      Object.keys(manifest.contributes.configuration.properties).filter(
        (name) => !page.includes(`\`${name.replace('wordlane.', '')}\``),
      ),
      [],
    );
  });
});

describe('the package', () => {
  it('activates without any library, puzzle engine, game or writer', () => {
    const chunks = new Set(['extension.js']);
    for (const chunk of chunks)
      for (const [, name] of readFileSync(`dist/${chunk}`, 'utf8').matchAll(/require\("\.\/(editor-[\w-]+\.js)"\)/g))
        chunks.add(name);
    const sources = [...chunks].flatMap((chunk) => JSON.parse(readFileSync(`dist/${chunk}.map`, 'utf8')).sources);
    assert.ok(sources.includes('../src/extension.ts') && sources.includes('../src/panel/panel.ts'));
    assert.deepEqual(
      sources.filter((source) => /node_modules|src\/engines\/(?!common)|src\/export\/(?!writers\/markup)/.test(source)),
      [],
    );
  });

  it('is under 5 MB', () => assert.ok(statSync('wordlane.vsix').size < 5_000_000));
});
