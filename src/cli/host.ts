import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Host } from '../app/host';

/** The command runs from dist/cli of the package. */
export const terminalHost: Host = {
  readAsset: (path) => readFile(join(__dirname, '..', '..', path)),
  language: 'en',
  translations: {},
};
