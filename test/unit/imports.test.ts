import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import ts from 'typescript';

function importsOf(file) {
  return ts
    .preProcessFile(readFileSync(file, 'utf8'))
    .importedFiles.filter(({ fileName }) => fileName.startsWith('.'))
    .flatMap(
      ({ fileName }) =>
        ['.ts', '.tsx', '/index.ts', '/index.tsx']
          .map((ending) => join(dirname(file), fileName + ending))
          .find(existsSync) ?? [],
    );
}

describe('the source', () => {
  it('has no cycle of imports, not even of types', () => {
    const done = new Set();
    const visit = (file, path: string[]) => {
      assert.ok(!path.includes(file), [...path, file].join(' → '));
      if (done.has(file)) return;
      for (const other of importsOf(file)) visit(other, [...path, file]);
      done.add(file);
    };
    for (const name of readdirSync('src', { recursive: true, encoding: 'utf8' }))
      if (/\.tsx?$/.test(name)) visit(join('src', name), []);
    assert.ok(done.size > 400);
  });
});
