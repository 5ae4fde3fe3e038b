// A window of a real VS Code with the VSIX installed, driven as a person would drive it.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { installInCodeServer, launchChromium, startCodeServer } from '../../scripts/launch/codeServer';
import { installOnDesktop, openOnDesktop } from '../../scripts/launch/desktop';
import { Profile, TEST_SETTINGS, write } from '../../scripts/launch/profile';
import { chosenHost, ROOT } from '../../scripts/launch/tools';
import { until } from './until';

const RESET_KEY = {
  key: 'f9',
  command: 'runCommands',
  args: { commands: ['notifications.clearAll', 'workbench.action.revertAndCloseActiveEditor'] },
};

export interface WindowOptions {
  vsix?: string;
  settings?: object;
  /** Leaves the workspace in Restricted Mode. */
  isUntrusted?: boolean;
  /** A display language, whose pack `prepare` must have put into the profile. */
  locale?: string;
  prepare?: (profile: Profile) => void;
}

export async function openWindow({
  vsix = join(ROOT, 'wordlane.vsix'),
  settings = {},
  isUntrusted,
  locale,
  prepare,
}: WindowOptions = {}) {
  const profile = new Profile({ ...TEST_SETTINGS, 'security.workspace.trust.startupPrompt': 'never', ...settings });
  write(join(profile.user, 'User', 'keybindings.json'), JSON.stringify([RESET_KEY]));
  const flags = [...(isUntrusted ? [] : ['--disable-workspace-trust']), ...(locale ? ['--locale', locale] : [])];
  prepare?.(profile);
  const { page, close } = await (chosenHost() === 'desktop' ? onDesktop : inBrowser)(profile, vsix, flags);
  page.setDefaultTimeout(30_000);
  await page.locator('.explorer-item').first().waitFor({ timeout: 90_000 });
  return new Window(page, profile, close);
}

async function onDesktop(profile: Profile, vsix, flags) {
  await installOnDesktop(profile, vsix);
  return openOnDesktop(profile, flags);
}

async function inBrowser(profile: Profile, vsix, extraFlags) {
  installInCodeServer(profile, vsix);
  const browser = await launchChromium();
  const server = await startCodeServer(profile, { extraFlags });
  const page = await browser.newPage({
    viewport: { width: 1400, height: 900 },
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  await page.goto(server.url(profile.workspace));
  return { page, close: () => browser.close().then(() => server.stop()) };
}

export class Window {
  constructor(
    readonly page: Page,
    readonly profile: Profile,
    private readonly stop: () => Promise<void>,
  ) {}

  get panel() {
    return this.page.frameLocator('iframe.webview').frameLocator('#active-frame');
  }

  /** The lines of the visible editors. */
  get lines() {
    return this.page.locator('.editor-instance .view-line');
  }

  get picker() {
    return this.page.locator('.quick-input-widget');
  }

  path(name) {
    return join(this.profile.workspace, name);
  }

  async close() {
    await this.stop();
    this.profile.remove();
  }

  /** Runs a command from the palette. */
  async run(title) {
    await until(async () => {
      // The palette lists the commands that there were when it opened.
      if (await this.picker.isVisible()) await this.page.keyboard.press('Escape');
      await this.page.keyboard.press('F1');
      await this.picker.locator('input').fill(`>${title}`, { timeout: 2000 });
      await this.row(title).click({ timeout: 3000 });
    });
  }

  row(text) {
    return this.picker.locator('.monaco-list-row', { hasText: text }).first();
  }

  /** Types into the input box that shows this prompt. */
  async answer(prompt, text) {
    await this.picker.getByText(prompt).first().waitFor();
    await this.picker.locator('input').first().fill(text);
    await this.page.keyboard.press('Enter');
  }

  file(name) {
    return this.page.locator('.explorer-item').getByText(name, { exact: true });
  }

  /** Opens a file from the explorer, first writing it if there is content. */
  async open(name, content?) {
    if (content !== undefined) {
      write(this.path(name), content);
      await until(async () => {
        if (!(await this.file(name).isVisible()))
          await this.page
            .locator('.explorer-viewlet .pane-header')
            .first()
            .hover()
            .then(() => this.page.locator('.codicon-refresh').first().click());
        await this.file(name).waitFor({ timeout: 2000 });
      });
    }
    await this.file(name).dblclick();
    await this.page.locator(`.monaco-editor.focused[data-uri$="${name}"] .view-line`).first().waitFor();
  }

  async chooseFromMenu(target, entry) {
    await until(async () => {
      await this.page.keyboard.press('Escape');
      await target.click({ button: 'right' });
      const item = this.page.getByRole('menuitem', { name: entry });
      // A menu ignores a click that comes too soon after it opened.
      await item.click({ delay: 300, timeout: 2000 });
      await item.waitFor({ state: 'hidden', timeout: 2000 });
    });
  }

  /** Closes every editor without saving, and clears the notifications. */
  async reset() {
    await this.page.keyboard.press('Escape');
    await until(async () => {
      await this.page.keyboard.press(RESET_KEY.key.toUpperCase());
      assert.equal(await this.page.locator('.tabs-container .tab').count(), 0);
    });
  }

  async reload() {
    await Promise.all([this.page.waitForEvent('load'), this.run('Developer: Reload Window')]);
  }

  async setTheme(name) {
    await this.run('Preferences: Color Theme');
    await this.picker.locator('input').fill(name);
    await this.picker.locator('.monaco-list-row .label-name').getByText(name, { exact: true }).first().click();
  }
}
