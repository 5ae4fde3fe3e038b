// Runs `npm ci` unless node_modules already matches the lock file. It imports no package, as none may be there yet.
import { execSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';

const stamp = 'node_modules/.installed-lock';
const lock = createHash('sha256').update(readFileSync('package-lock.json')).digest('hex');
if (!existsSync(stamp) || readFileSync(stamp, 'utf8') !== lock) {
  execSync('npm ci --include=dev --ignore-scripts', { stdio: 'inherit' });
  writeFileSync(stamp, lock);
}
