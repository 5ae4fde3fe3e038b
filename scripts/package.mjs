// Packs wordlane.vsix from the allow-list in .vscodeignore.
import { createVSIX } from '@vscode/vsce';

// The project has no public address for the README's links to be rewritten to.
await createVSIX({
  packagePath: 'wordlane.vsix',
  dependencies: false,
  allowMissingRepository: true,
  rewriteRelativeLinks: false,
});
