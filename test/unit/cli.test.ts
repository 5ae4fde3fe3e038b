import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync, linkSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';
import { version } from '../../package.json';
import { duel, generatePuzzle, scoreWord } from '../../src/engines';
import { COMMAND, useFolder, wordlane } from '../support/cli';
import { packingLists, wordsWithLetters } from '../support/fixtures';
import { readPdf } from '../support/pdf';

describe('the wordlane command', () => {
  const { path, write, run } = useFolder();
  const done = (stdout) => ({ status: 0, stdout, stderr: '' });
  const onUnix = process.platform === 'win32' ? it.skip : it;

  it('scores, duels and finds', () => {
    assert.deepEqual(run('score', 'Bär', '--tiles', 'de'), done('10\n'));
    assert.deepEqual(JSON.parse(wordlane(['score', '-', '--json'], { input: 'Code!\n' }).stdout), scoreWord('Code!'));
    assert.deepEqual(run('duel', 'red', 'wheelbarrow'), done('Player 2 wins!\n'));
    assert.deepEqual(JSON.parse(run('duel', 'a', 'e', '--json').stdout), duel('a', 'e'));
    assert.deepEqual(run('find', 'c.t'), done('CAT\t5\nCIT\t5\nCOT\t5\nCUT\t5\n'));
  });

  it('has a version, and help with examples', () => {
    assert.deepEqual(run('--version'), done(`${version}\n`));
    assert.match(run('--help').stdout, /score[^]*check[^]*Examples:/);
    assert.match(run('solve', '--help').stdout, /Examples:\n {2}wordlane solve /);
  });

  it('makes the puzzle that the function makes, with --set over the list’s own options', async () => {
    write('pets.txt', '# size: 20\ncat, dog');
    const { stdout } = run('puzzle', 'pets.txt', '--set', 'size=7x6', '--set', 'seed=a=b', '--json');
    assert.deepEqual(JSON.parse(stdout), await generatePuzzle(['cat', 'dog'], { width: 7, height: 6, seed: 'a=b' }));
  });

  it('writes a class set as PDF', async () => {
    assert.deepEqual(
      run('puzzle', write('zoo.txt', 'zebra, tiger'), '--copies', '3', '--no-key', '-o', 'zoo.pdf'),
      done(''),
    );
    assert.deepEqual(
      (await readPdf(readFileSync(path('zoo.pdf')))).map(({ text }) => text.includes('ZEBRA')),
      [true, true, true],
    );
  });

  it('reads a list in the encodings that people save', () => {
    const text = 'Bär\r\ncœur\r\n';
    const utf16 = Buffer.from(`\ufeff${text}`, 'utf16le');
    const windows1252 = Buffer.from(text.replace('œ', '\x9c'), 'latin1');
    for (const input of [Buffer.from(`\ufeff${text}`), utf16, Buffer.from(utf16).swap16(), windows1252])
      assert.match(wordlane(['puzzle', '-'], { input }).stdout, /BÄR\nCŒUR/);
  });

  it('warns whenever it assumes Windows-1252, and takes any encoding by name @slow', () => {
    const turkish = Buffer.from('kedi\r\nk\xfd\xfe\r\n', 'latin1');
    const guessed = wordlane(['puzzle', '-'], { input: turkish });
    assert.match(guessed.stderr, /^<stdin>:2:1: warning assumed-encoding: .*“kýþ”.*--encoding.*\n$/);
    assert.equal(guessed.status, 0);
    const [{ problems }] = JSON.parse(run('check', write('tr.txt', turkish), '--json').stdout);
    assert.equal(problems[0].code, 'assumed-encoding');
    for (const [encoding, input, word] of [
      ['windows-1254', turkish, 'KIŞ'],
      ['cp1251', Buffer.from('eaeef2', 'hex'), 'КОТ'],
      ['shift_jis', Buffer.from('82cb82b1', 'hex'), 'ねこ'],
      ['windows-1251', Buffer.from('\ufeffBär'), 'BÄR'],
    ] as const) {
      const { stdout, stderr } = wordlane(['puzzle', '-', '--encoding', encoding], { input });
      assert.deepEqual([stdout.includes(`\n${word}\n`), stderr], [true, '']);
    }
  });

  it('lets no control character of a list or of its name reach the terminal', () => {
    const escape = '\x1b]0;x\x07\x9b2J';
    const input = `# title: A${escape}\n# instructions: ${escape}\n(le${escape}) chat = ${escape}\n## ${escape}\nchien`;
    const runs = [wordlane(['puzzle', '-'], { input }), run('check', escape), run('puzzle', escape)];
    wordlane(['puzzle', '-', '-o', path('escapes.txt')], { input });
    const texts = [...runs.map(({ stdout, stderr }) => stdout + stderr), readFileSync(path('escapes.txt'), 'utf8')];
    for (const text of texts) assert.match(text, /^(?:\P{Cc}|\n)*2J(?:\P{Cc}|\n)*$/u);
  });

  it('names the file, line and column of each problem, goes on to the next file, and exits with 1', () => {
    const files = [
      write('bad.txt', 'cat\r\n  dog, b1rd'),
      'gone.txt',
      write('tight.txt', '# size: 2\nat, do, me'),
      write('a.bowling', 'X\nX 7q'),
    ];
    const { status, stdout, stderr } = run('check', ...files);
    assert.deepEqual([status, stdout], [1, '']);
    assert.match(
      stderr,
      /^bad\.txt:2:8: error not-a-letter: “b1rd”.*\ngone\.txt:1:1: error cannot-read: .*no such file.*\ntight\.txt:2:\d+: error no-room: .*\na\.bowling:2:4: error unreadable: .*\n$/,
    );
    assert.deepEqual(run('check', write('good.txt', 'cat, dog')), done(''));
    assert.deepEqual(
      run('check', write('log.csv', 'Name;Spiel 1\nAnn;145'), write('list.csv', 'name,score\ncat,dog')),
      done(''),
    );
  });

  for (const args of [
    [],
    ['play'],
    ['score'],
    ['score', 'a', '--tiles', 'xx'],
    ['puzzle', 'x', '--set', 'size=1'],
    ['puzzle', 'x', '--set', 'colour=red'],
    ['puzzle', 'x', '--copies', '0'],
    ['puzzle', '-', '-o', 'x.odt'],
    ['check', '-', '--encoding', 'turkish'],
  ]) {
    it(`exits with 2, and no stack trace, for “${args.join(' ')}”`, () => {
      const { status, stdout, stderr } = wordlane(args, { input: 'cat', cwd: path() });
      assert.deepEqual([status, stdout, stderr.length > 0, /\n\s+at /.test(stderr)], [2, '', true, false]);
    });
  }

  it('solves a grid, and says which words are wrong', () => {
    write('grid.txt', 'c a t x\no g o d\nw c a t\n');
    const { status, stdout, stderr } = run(
      'solve',
      'grid.txt',
      write('words.txt', '# directions: easy\ncow, cat\ndog, emu'),
    );
    assert.deepEqual([status, stdout], [1, 'cow\t1\t1\tS\ncat\t1\t1\tE\ncat\t3\t2\tE\ndog\t2\t4\tW\n']);
    assert.deepEqual(stderr.match(/\d:\d: \w+ [\w-]+/g), [
      '2:6: error repeated-word',
      '3:1: error wrong-direction',
      '3:6: error missing-word',
    ]);
  });

  onUnix('never overwrites its list, under any of its names', () => {
    write('own.txt', 'cat, dog');
    symlinkSync('.', path('link'));
    for (const name of ['./own.txt', 'link/own.txt'])
      assert.match(run('puzzle', 'own.txt', '-o', name).stderr, /overwrite/);
    assert.equal(readFileSync(path('own.txt'), 'utf8'), 'cat, dog');
  });

  onUnix('writes through a link, and keeps the file’s permissions', () => {
    chmodSync(path(write('real.svg', 'old')), 0o640);
    symlinkSync('real.svg', path('linked.svg'));
    run('puzzle', write('two.txt', 'cat, dog'), '-o', 'linked.svg');
    assert.deepEqual(
      [lstatSync(path('linked.svg')).isSymbolicLink(), statSync(path('real.svg')).mode & 0o777],
      [true, 0o640],
    );
    assert.match(readFileSync(path('real.svg'), 'utf8'), /^<svg/);
  });

  onUnix('writes to a device, to a file with two names and through a link to nothing, and replaces none', () => {
    symlinkSync('/dev/zero', path('device.svg'));
    symlinkSync('later.svg', path('dangling.svg'));
    linkSync(path(write('first.svg', 'old')), path('second.svg'));
    for (const name of ['device.svg', 'dangling.svg', 'second.svg'])
      assert.deepEqual(run('puzzle', write('two.txt', 'cat, dog'), '-o', name), done(''));
    assert.ok(statSync(path('device.svg')).isCharacterDevice());
    for (const name of ['later.svg', 'first.svg']) assert.match(readFileSync(path(name), 'utf8'), /^<svg/);
  });

  onUnix('says so when the disk fills up part-way, and leaves the old file and no other', () => {
    // A limit on file size stands in for the disk. Unlike that, it also sends a signal.
    const noSignal = 'data:text/javascript,process.on("SIGXFSZ", () => {})';
    const runLimited = (call) =>
      spawnSync('sh', ['-c', `ulimit -f 1; "$0" --import "$1" "$2" ${call}`, process.execPath, noSignal, COMMAND], {
        cwd: path(),
        encoding: 'utf8',
      });
    write('big.txt', '# size: 40\ncat, dog');
    const toFile = runLimited(`puzzle big.txt -o ${write('full.svg', 'old')}`);
    assert.deepEqual(
      [toFile.status, toFile.stderr],
      [1, 'wordlane: “full.svg” could not be written: file too large\n'],
    );
    assert.deepEqual(
      readdirSync(path()).filter((name) => name.startsWith('full')),
      ['full.svg'],
    );
    assert.equal(readFileSync(path('full.svg'), 'utf8'), 'old');
    const toOutput = runLimited('puzzle big.txt > printed.txt');
    assert.deepEqual(
      [toOutput.status, toOutput.stderr],
      [1, 'wordlane: standard output could not be written: file too large\n'],
    );
  });

  onUnix('leaves the old file whole after Ctrl+C, and after an error', async () => {
    write('dense.txt', `# size: 15\n# effort: high\n${wordsWithLetters(packingLists[0], 1.5 * 225).join()}`);
    const child = spawn(process.execPath, [COMMAND, 'puzzle', 'dense.txt', '-o', write('old.pdf', 'old')], {
      cwd: path(),
    });
    await pause(700);
    child.kill('SIGINT');
    assert.deepEqual(await once(child, 'exit'), [null, 'SIGINT']);
    for (const target of ['old.pdf', 'new.pdf'])
      assert.equal(run('puzzle', write('slip.txt', 'c4t'), '-o', target).status, 1);
    assert.deepEqual([readFileSync(path('old.pdf'), 'utf8'), existsSync(path('new.pdf'))], ['old', false]);
  });

  it('takes a closed pipe for no error', async () => {
    const child = spawn(process.execPath, [COMMAND, 'find', 's*']);
    let stderr = '';
    child.stderr.on('data', (chunk) => (stderr += chunk));
    child.stdout.once('data', () => child.stdout.destroy());
    assert.deepEqual([await once(child, 'close'), /error|EPIPE/i.test(stderr)], [[0, null], false]);
  });
});
