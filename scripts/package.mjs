// Builds and packs wordlane.vsix, from the allow-list in .vscodeignore and the `vsce` options in package.json.
import { createVSIX } from '@vscode/vsce';

await createVSIX({ packagePath: 'wordlane.vsix' });
