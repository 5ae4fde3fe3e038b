import { execFileSync } from 'node:child_process';
import { COMMAND } from '../../support/cli';
import { ms, race, ratio, row, table } from '../measure';

/** Extra certificates slow every start of Node alike, which would flatter the ratio. */
const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };

export async function run() {
  const node =
    (...args: string[]) =>
    () =>
      execFileSync(process.execPath, args, { env });
  const [ours, bare] = await race(21, node(COMMAND, 'score', 'cat'), node('-e', '0'));
  table('From start to exit', 'Time', '`node -e 0`', 'Ratio');
  row('`wordlane score cat`', ms(ours), ms(bare), ratio(ours, bare));
}
