import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import ts from 'typescript';
import german from '../../l10n/bundle.l10n.de.json';
import manifestGerman from '../../package.nls.de.json';
import manifestEnglish from '../../package.nls.json';

/** The first argument of every `t(…)` and `phrase(…)` in the source. It must be a literal, or it could not be found. */
function templatesInSource() {
  const templates = new Set<string>();
  const visit = (node: ts.Node) => {
    if (ts.isCallExpression(node) && /^(setup\.)?(t|phrase)$/.test(node.expression.getText())) {
      assert.ok(ts.isStringLiteral(node.arguments[0]), node.getText());
      templates.add(node.arguments[0].text);
    }
    ts.forEachChild(node, visit);
  };
  for (const file of readdirSync('src', { recursive: true, encoding: 'utf8' }).filter((name) => name.endsWith('.ts'))) {
    visit(ts.createSourceFile(file, readFileSync(`src/${file}`, 'utf8'), ts.ScriptTarget.Latest, true));
  }
  return templates;
}

describe('the German translation', () => {
  it('has every sentence of the source, and no other', () => {
    const templates = templatesInSource();
    assert.deepEqual(
      {
        missing: [...templates].filter((template) => !german[template]),
        unused: Object.keys(german).filter((key) => !templates.has(key)),
      },
      { missing: [], unused: [] },
    );
  });

  it('keeps every placeholder', () => {
    const placeholders = (text) => [...new Set(text.match(/\{\d+\}/g))].sort();
    for (const [english, translated] of Object.entries(german))
      assert.deepEqual(placeholders(translated), placeholders(english), english);
  });

  it('covers the manifest', () => {
    const used = [...new Set(readFileSync('package.json', 'utf8').match(/(?<="%)[\w.]+(?=%")/g))].sort();
    assert.deepEqual([Object.keys(manifestEnglish).sort(), Object.keys(manifestGerman).sort()], [used, used]);
  });
});
