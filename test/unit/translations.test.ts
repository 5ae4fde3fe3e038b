import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import ts from 'typescript';
import manifestGerman from '../../package.nls.de.json';
import manifestEnglish from '../../package.nls.json';
import { readTranslations } from '../../scripts/translations.mjs';

/** The first argument of every `t(…)` and `phrase(…)` outside the command line, which speaks English. It must be a literal. */
function templatesInSource() {
  const templates = new Set<string>();
  const visit = (node: ts.Node) => {
    if (ts.isCallExpression(node) && /^(\w+\.)?(t|phrase)$/.test(node.expression.getText())) {
      assert.ok(ts.isStringLiteral(node.arguments[0]), node.getText());
      templates.add(node.arguments[0].text);
    }
    ts.forEachChild(node, visit);
  };
  for (const file of readdirSync('src', { recursive: true, encoding: 'utf8' }).filter((name) =>
    /^(?!cli).*\.tsx?$/.test(name),
  )) {
    visit(ts.createSourceFile(file, readFileSync(`src/${file}`, 'utf8'), ts.ScriptTarget.Latest, true));
  }
  return templates;
}

describe('the German translation', () => {
  const pairs = readTranslations('de');
  const german = Object.fromEntries(pairs);
  const templates = templatesInSource();

  it('has every sentence of the source', () =>
    assert.deepEqual(
      [...templates].filter((template) => !german[template]),
      [],
    ));

  it('has no other sentence', () =>
    assert.deepEqual(
      Object.keys(german).filter((key) => !templates.has(key)),
      [],
    ));

  it('puts a sentence one way, in whichever files it stands', () =>
    assert.deepEqual(
      pairs.filter(([english, translated]) => german[english] !== translated),
      [],
    ));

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
