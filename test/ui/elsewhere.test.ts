import { createVSIX, listFiles, PackageManager } from '@vscode/vsce';
import assert from 'node:assert/strict';
import { cpSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import manifest from '../../package.json';
import { write, type Profile } from '../../scripts/launch/profile';
import { ROOT } from '../../scripts/launch/tools';
import { readPdf } from '../support/pdf';
import { VIEWS } from './themes';
import { drag, exportAs, generate, says, useWindow } from './journey';

/** Without `main`, the extension can run only in the web-worker host, as on vscode.dev. */
async function packWebOnly() {
  const cwd = join(ROOT, 'out', 'web');
  rmSync(cwd, { recursive: true, force: true });
  for (const file of [...(await listFiles({ cwd: ROOT, packageManager: PackageManager.None })), '.vscodeignore'])
    cpSync(join(ROOT, file), join(cwd, file));
  write(join(cwd, 'package.json'), JSON.stringify({ ...manifest, main: undefined, scripts: undefined }));
  const packagePath = join(ROOT, 'out', 'web.vsix');
  await createVSIX({ cwd, packagePath });
  return packagePath;
}

/** A language pack that translates nothing. It is enough to make German the display language. */
function addGermanPack({ extensions, user }: Profile) {
  const main = join(extensions, 'german', 'main.i18n.json');
  write(main, JSON.stringify({ contents: {} }));
  const pack = {
    hash: 'empty',
    label: 'Deutsch',
    extensions: [{ extensionIdentifier: { id: 'wordlane.german' }, version: '1.0.0' }],
    translations: { vscode: main },
  };
  write(join(user, 'languagepacks.json'), JSON.stringify({ de: pack }));
}

describe('in the web-worker host, in Restricted Mode @slow', () => {
  const current = useWindow(async () => ({ vsix: await packWebOnly(), isUntrusted: true }));

  it('checks words, makes and plays a puzzle, exports a PDF and scores a game', async () => {
    const window = current();
    const { panel, page } = window;
    await says(page.locator('.statusbar'), /Restricted Mode/);
    await generate(window, 'web.words', 'Zebra, Löwe, Eisbär, Girafe');
    await page.locator('.squiggly-info').waitFor();
    await drag(page, panel, 'Löwe');
    await says(panel.locator('.count'), /1 of 4/);
    await panel.getByRole('button', { name: 'Export…' }).click();
    await exportAs(window, 'a worksheet', 'web.pdf');
    assert.match((await readPdf(readFileSync(window.path('web.pdf'))))[0].text, /EISBÄR/);

    await window.run('Wordlane: Score Selection');
    await says(panel.locator('.card'), /9 points[^]*In the lexicon \(German\)/);
    await window.run('Wordlane: Score Bowling Game');
    await window.answer('Type the rolls', 'X 7/ 81');
    await says(panel.locator('.total'), /47/);
  });

  for (const name of ['crossword', 'pages', 'game', 'position', 'league']) {
    it(`shows the ${name} view, with no fault`, async () => {
      await VIEWS[name](current());
      assert.equal(await current().page.locator('.notifications-toasts .codicon-error').count(), 0);
    });
  }
});

describe('in German @slow', () => {
  const current = useWindow(() => ({ locale: 'de', prepare: addGermanPack }));

  it('has its commands, problems, panel and worksheet in German, and the verdicts as they are', async () => {
    const window = current();
    const { panel, page } = window;
    await window.open('tiere.words', 'Hund, K4tze');
    await window.run('Wordlane: Suchsel erzeugen');
    await says(panel.locator('.notices'), /Fehler „K4tze“ enthält „4“/);
    await page.keyboard.press('ControlOrMeta+A');
    await page.keyboard.type('Hund, Katze');
    await says(panel.locator('.count'), /0 von 2 gefunden/);
    await panel.getByRole('button', { name: 'Exportieren…' }).click();
    await exportAs(window, 'Arbeitsblatt', 'tiere.pdf');
    assert.match(
      (await readPdf(readFileSync(window.path('tiere.pdf'))))[0].text,
      /^Name Datum Suchsel Finde die Wörter/,
    );

    await window.run('Wordlane: Duell');
    await window.answer('Spieler 1:', 'ab');
    await window.answer('Spieler 2:', 'ba');
    await says(panel.locator('.verdict'), /^Tie!$/);
  });

  it('offers German tiles first for a new game', async () => {
    const window = current();
    await window.run('Wordlane: Neue Scrabble-Partie');
    await window.row('leicht').click();
    await window.row('Deutsch').waitFor();
    await window.page.keyboard.press('Enter');
    await says(window.lines, /#tile-distribution german/);
    await window.panel.locator('.board:focus').waitFor();
  });

  for (const [title, expected] of [
    ['Arbeitsblätter mit Hinweisen', /Küche[^]*Exportieren/],
    ['Scrabble auf dem Brett', /Beste Züge|Spielstand|auswerten/],
    ['Eine Liga', /Dienstagsliga[^]*Tabelle/],
  ] as const) {
    it(`opens the sample “${title}”`, async () => {
      const window = current();
      await window.run('Wordlane: Ansicht öffnen');
      await window.panel.getByRole('button', { name: title }).click();
      await says(window.panel.locator('main'), expected);
    });
  }
});
