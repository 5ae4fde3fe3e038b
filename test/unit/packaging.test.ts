import { strFromU8, unzipSync } from 'fflate';
import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { installationAt } from '../../scripts/launch/installation';
import { write } from '../../scripts/launch/profile';
import { thirdPartyNotices } from '../../scripts/notices.mjs';
import { extensionPage } from '../../scripts/page.mjs';

describe('the extension’s page', () => {
  const files = {
    'README.md': `# W\n\n![A grid](media/a.png)\n\n[Notices](NOTICES.md), [the web](https://example.org), \`a[0](b)\`.\n\n| [Lists](docs/lists.md) |\n| [Development](docs/development.md) |\n`,
    'docs/lists.md': '# Lists\n\n[Up](#lists), [again](lists.md#clues), [more](development.md).\n',
  };

  it('holds the manual, and nothing that leads nowhere', () => {
    assert.equal(
      extensionPage({ repository: undefined }, (path) => files[path]),
      '# W\n\nNotices, [the web](https://example.org), `a[0](b)`.\n\n| [Lists](#manual-lists) |\n\n' +
        '<a id="manual-lists"></a>\n\n# Lists\n\n[Up](#lists), [again](#manual-lists), more.\n',
    );
  });

  it('is the README itself once there is a repository', () => {
    assert.equal(
      extensionPage({ repository: 'https://example.org/w' }, (path) => files[path]),
      files['README.md'],
    );
  });

  it('is what the VSIX holds', () => {
    const packed = unzipSync(readFileSync('wordlane.vsix'), { filter: ({ name }) => /readme\.md$/i.test(name) });
    assert.deepEqual(Object.keys(packed), ['extension/readme.md']);
    const page = strFromU8(packed['extension/readme.md']);
    assert.match(page, /<a id="manual-settings">/);
    assert.doesNotMatch(page, /\]\((?!https:|#)/);
  });
});

describe('the third-party notices', () => {
  it('name what is built into a dependency, and the notices in its source files', () => {
    const files = ['@cantoo/fontkit/dist/module.mjs', 'brotli/dec/decode.js', 'seedrandom/lib/alea.js'];
    const notices = thirdPartyNotices(files.map((file) => `node_modules/${file}`));
    for (const expected of [
      /^## .*unicode-trie/m,
      /^## .*unicode-properties/m,
      /2013 Google/,
      /Baagøe/,
      /END OF TERMS/,
    ])
      assert.match(notices, expected);
    assert.doesNotMatch(notices, /^## preact/m);
  });
});

describe('finding a desktop VS Code', () => {
  let root: string;
  beforeEach(() => (root = realpathSync(mkdtempSync(join(tmpdir(), 'wordlane-')))));
  afterEach(() => rmSync(root, { recursive: true }));

  for (const [platform, executable, cli, ...others] of [
    ['linux', 'share/code/code', 'share/code/bin/code', 'share/code/bin/code-tunnel'],
    ['linux', 'x/code-insiders', 'x/bin/code-insiders'],
    ['win32', 'VS Code/Code.exe', 'VS Code/bin/code.cmd', 'VS Code/bin/code', 'VS Code/unins000.exe'],
    ['darwin', 'VS Code.app/Contents/MacOS/Code', 'VS Code.app/Contents/Resources/app/bin/code'],
  ] as [NodeJS.Platform, ...string[]][])
    it(`pairs ${executable} with its command line`, () => {
      for (const file of [executable, cli, ...others]) write(join(root, file), '');
      const expected = { executable: join(root, executable), cli: join(root, cli) };
      for (const given of Object.values(expected)) assert.deepEqual(installationAt(given, platform), expected);
    });

  it('follows a link such as /usr/bin/code, and refuses a wrapper of another kind', () => {
    for (const file of ['share/code/code', 'share/code/bin/code', 'bin/snap']) write(join(root, file), '');
    // A link to a folder needs no rights on Windows.
    mkdirSync(join(root, 'usr'));
    symlinkSync(join(root, 'share/code/bin'), join(root, 'usr/bin'), 'junction');
    assert.equal(installationAt(join(root, 'usr/bin/code'), 'linux').executable, join(root, 'share/code/code'));
    assert.throws(() => installationAt(join(root, 'bin/snap'), 'linux'), /Unset WORDLANE_VSCODE/);
  });
});
