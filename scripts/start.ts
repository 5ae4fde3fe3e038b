// `npm start`: opens the examples in VS Code, with Wordlane loaded.
import { randomBytes } from 'node:crypto';
import { symlinkSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { startCodeServer } from './launch/codeServer';
import { startOnDesktop } from './launch/desktop';
import { main } from './launch/main';
import { Profile } from './launch/profile';
import { chosenHost, ROOT } from './launch/tools';

main(async () => {
  const examples = join(ROOT, 'examples');
  if (chosenHost() === 'desktop') {
    await startOnDesktop([`--extensionDevelopmentPath=${ROOT}`, examples]);
    return;
  }
  // Linked in as an installed extension, it is there whatever address the login page sends the browser on to.
  const profile = new Profile();
  mkdirSync(profile.extensions);
  symlinkSync(ROOT, join(profile.extensions, 'wordlane.wordlane'));
  const password = randomBytes(12).toString('hex');
  const server = await startCodeServer(profile, { password, extraFlags: ['--disable-workspace-trust', examples] });
  console.log(`\nWordlane is running. Stop it with Ctrl+C.\n  Address:  ${server.address}\n  Password: ${password}\n`);
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'])
    process.once(signal, () => void server.stop().then(() => profile.remove()));
});
