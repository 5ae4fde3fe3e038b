// Packs the command and the functions as wordlane-VERSION.tgz, from the allow-list in .npmignore.
// The repository's manifest has `prepare`, which builds it when it is installed from git. npm warns of that script in a
// tarball, although it never runs it there, so the tarball gets a manifest without scripts.
import { execSync } from 'node:child_process';
import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';

const folder = 'out/npm';
rmSync(folder, { recursive: true, force: true });
for (const path of ['.npmignore', 'README.md', 'LICENSE', 'THIRD_PARTY_NOTICES.md', 'dist', 'media'])
  cpSync(path, `${folder}/${path}`, { recursive: true });
const manifest = {
  ...JSON.parse(readFileSync('package.json', 'utf8')),
  scripts: undefined,
  devDependencies: undefined,
};
writeFileSync(`${folder}/package.json`, JSON.stringify(manifest, null, 2));
execSync(`npm pack --loglevel warn ./${folder}`, { stdio: 'inherit' });
