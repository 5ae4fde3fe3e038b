import assert from 'node:assert/strict';
import { choosing, openFile, putCursor, run, warningsDuring } from './editor';

const LEAGUE = '# team: A = Anna\n# team: B = Ben\n2026-09-01 A vs B\nAnna: 100\nBen: 120\n';

describe('a read-only file', () => {
  for (const [command, name, text, cursor] of [
    ['convertBowling', 'locked.bowling', 'A: [10, 7, 3]', 'A:'],
    ['convertBowling', 'locked.py', 'rolls = [10, 7, 3]', '7'],
    ['addLeagueNight', 'locked-league.bowling', LEAGUE, 'Ben:'],
    ['sortByScore', 'locked.words', 'tea\nquiz\n', 'tea'],
  ]) {
    it(`is left as it is by ${command}, which says why: ${name}`, async () => {
      const editor = await openFile(name, text);
      putCursor(editor, cursor);
      await run('workbench.action.files.setActiveEditorReadonlyInSession');
      const warnings = await warningsDuring(() => run(`wordlane.${command}`));
      assert.deepEqual(
        [editor.document.getText(), warnings],
        [text, [`“${name}” could not be changed. Is it read-only?`]],
      );

      await run('workbench.action.files.resetActiveEditorReadonlyInSession');
      await run(`wordlane.${command}`);
      assert.notEqual(editor.document.getText(), text);
    });
  }

  it('gets no option from the export menu', async () => {
    const { document } = await openFile('locked-paper.words', '# paper: A5\ncat, dog');
    await run('workbench.action.files.setActiveEditorReadonlyInSession');
    const warnings = await warningsDuring(() => choosing([/Paper: A5/, /^Letter$/], () => run('wordlane.export')));
    assert.deepEqual(
      [document.isDirty, warnings],
      [false, ['“locked-paper.words” could not be changed. Is it read-only?']],
    );
  });
});

describe('an edit for an older text', () => {
  it('is refused', async () => {
    const editor = await openFile('moving.words', '# paper: A5\ncat, dog');
    const typeMeanwhile = () => editor.edit((edit) => edit.insert(editor.document.positionAt(0), 'owl\n'));
    const warnings = await warningsDuring(() =>
      choosing([/Paper: A5/, /^Letter$/], () => run('wordlane.export'), typeMeanwhile),
    );
    assert.match(warnings.join(), /^“moving.words” was changed in the meantime/);
    assert.doesNotMatch(editor.document.getText(), /Letter/);
  });
});
