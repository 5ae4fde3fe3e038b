import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { ROOT } from './tools';

const CLEAN_WINDOW = {
  'workbench.startupEditor': 'none',
  'workbench.welcomePage.walkthroughs.openOnInstall': false,
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'workbench.tips.enabled': false,
  'chat.disableAIFeatures': true,
  'editor.minimap.enabled': false,
  'extensions.ignoreRecommendations': true,
  'files.autoSave': 'off',
  'files.simpleDialog.enable': true,
  'git.enabled': false,
  'telemetry.telemetryLevel': 'off',
  'window.dialogStyle': 'custom',
  'window.menuStyle': 'custom',
  'window.titleBarStyle': 'custom',
};

/** Animations cost time where the page is drawn without a graphics card. */
export const TEST_SETTINGS = { 'workbench.reduceMotion': 'on', 'editor.cursorBlinking': 'solid' };

/** An empty profile in a scratch folder, with a copy of the examples as its workspace. */
export class Profile {
  readonly root = realpathSync(mkdtempSync(join(tmpdir(), 'wordlane-')));
  readonly user = join(this.root, 'user');
  readonly extensions = join(this.root, 'extensions');
  readonly workspace = join(this.root, 'examples');
  readonly flags = ['--user-data-dir', this.user, '--extensions-dir', this.extensions];

  constructor(settings = {}) {
    this.resetWorkspace();
    this.writeSettings(settings);
  }

  /** Makes the workspace a copy of the examples again. */
  resetWorkspace() {
    const examples = join(ROOT, 'examples');
    const isChanged = (from, to) =>
      !existsSync(to) || statSync(to).isDirectory() || !readFileSync(from).equals(readFileSync(to));
    cpSync(examples, this.workspace, { recursive: true, filter: isChanged });
    for (const name of readdirSync(this.workspace))
      if (!existsSync(join(examples, name))) rmSync(join(this.workspace, name), { recursive: true });
  }

  writeSettings(settings) {
    write(join(this.user, 'User', 'settings.json'), JSON.stringify({ ...CLEAN_WINDOW, ...settings }));
  }

  remove() {
    rmSync(this.root, { recursive: true, force: true, maxRetries: 5 });
  }
}

export function write(path, content) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
}
