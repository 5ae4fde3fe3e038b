import assert from 'node:assert/strict';
import { validateTarget, saveFile } from '../../src/app/saving';
import { formatPhrase } from '../../src/engines/common';

/** A file whose steps, counted from 0, fail as told. A write that fails has cut the file short first, as a full disk does. */
function file(content: string | undefined, fails: (step: number) => boolean = () => false) {
  let steps = 0;
  const step = async <T>(action: () => T, damage?: () => void) => {
    await Promise.resolve();
    if (!fails(steps++)) return action();
    damage?.();
    throw new Error('disk trouble');
  };
  const handle = {
    content,
    name: 'file',
    stat: () =>
      step(() =>
        handle.content === undefined ? undefined : { isFolder: false, size: handle.content.length, modified: 1 },
      ),
    read: () => step(() => Buffer.from(handle.content!)),
    write: (bytes) =>
      step(
        () => void (handle.content = String(bytes)),
        () => (handle.content = String(bytes).slice(0, 1)),
      ),
    remove: () => step(() => void (handle.content = undefined)),
  };
  return handle;
}

describe('saving an export', () => {
  for (const old of ['old', undefined]) {
    it(`leaves ${old ? 'the old bytes' : 'no file'} where any one step fails, and says why`, async () => {
      const outcomes = new Set();
      for (let failing = 0; failing < 6; failing++) {
        const target = file(old, (step) => step === failing);
        const failure = await saveFile(target, Buffer.from('new'), file(undefined));
        outcomes.add(`${target.content ?? 'none'}: ${failure ? formatPhrase(failure) : 'saved'}`);
      }
      assert.deepEqual([...outcomes], [`${old ?? 'none'}: “file” could not be written: disk trouble`, 'new: saved']);
    });
  }

  it('keeps the old bytes elsewhere where they cannot be put back, and says so if that fails too', async () => {
    const dying = () => file('old', (step) => step > 1);
    const rescue = {
      ...file(undefined),
      name: 'rescue',
      kept: '',
      write: (bytes) => Promise.resolve(void (rescue.kept = String(bytes))),
    };
    assert.match(formatPhrase((await saveFile(dying(), Buffer.from('new'), rescue))!), /kept as rescue/);
    assert.equal(rescue.kept, 'old');
    assert.match(
      formatPhrase(
        (await saveFile(
          dying(),
          Buffer.from('new'),
          file(undefined, () => true),
        ))!,
      ),
      /may be damaged/,
    );
  });

  it('does not read a device, which has no size', async () => {
    const device = { ...file(''), read: () => assert.fail('It would never end.') };
    assert.match(formatPhrase((await validateTarget(device, device))!), /overwrite/);
    assert.equal(await saveFile(device, Buffer.from('new'), file(undefined)), undefined);
  });

  it('tells the source from another file of its size and time', async () => {
    assert.match(formatPhrase((await validateTarget(file('cat'), file('cat')))!), /overwrite/);
    for (const other of ['dog', undefined]) assert.equal(await validateTarget(file(other), file('cat')), undefined);
  });
});
