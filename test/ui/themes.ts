// Every view of the panel, and every kind of theme, for the checks and the pictures that go through them all.
import { readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import type { Window } from '../host/window';

export const THEMES = {
  'Light Modern': 'vscode-light',
  'Dark Modern': 'vscode-dark',
  'Dark High Contrast': 'vscode-high-contrast:not(.vscode-high-contrast-light)',
  'Light High Contrast': 'vscode-high-contrast-light',
};

export async function useTheme(window: Window, name) {
  await window.setTheme(name);
  await window.panel.locator(`body.${THEMES[name]}`).waitFor();
}

/** By name: the steps that bring a view into the panel. */
export type Views = Record<string, (window: Window) => Promise<unknown>>;

/** Those of every file in views/. */
export const VIEWS: Views = Object.fromEntries(
  readdirSync(join(__dirname, 'views')).flatMap((file) =>
    Object.entries(createRequire(__filename)(`./views/${file}`).views as Views),
  ),
);
