import assert from 'node:assert/strict';
import { adviceFor, sizeThatWorks } from '../../src/app/puzzles/advice';
import { puzzleControls } from '../../src/app/puzzles/controls';
import { addPack, canBecomePack } from '../../src/app/puzzles/pack';
import { changedBook, reconcile, withValues, writtenValue } from '../../src/app/puzzles/unsavedOptions';
import { applyEdits, formatPhrase } from '../../src/engines/common';
import { pinOptions, readBook, type PuzzleOptions } from '../../src/engines/puzzles';
import { allProblems } from '../../src/engines/wordList';
import { puzzlesOf } from '../support/release';
import { sheetOf } from '../support/sheets';

const make = async (list) => (await sheetOf(list)).sheet;
const settings: PuzzleOptions = { directions: ['E', 'S'] };

describe('what the puzzle panel offers', () => {
  it('lists a few problems of a kind, and one fix for them all', () => {
    const text = 'a, b, cat, c\nd\ndog, e';
    const advice = adviceFor(readBook(text), 0, [], false);
    const [{ title, edits }] = advice[3].fixes!;
    assert.deepEqual([advice.length, formatPhrase(title)], [4, 'Remove all single letters']);
    assert.deepEqual(allProblems(readBook(applyEdits(text, edits))), []);
    assert.equal(readBook(applyEdits(text, edits)).lists[0].words.length, 2);
  });

  it('shows a puzzle’s own warnings, those of the top of the file, and every error', () => {
    const book = readBook('# level: 3\n## A\ncat, Cat\n## B\nowl, hen\n## C\nd0g');
    assert.deepEqual(
      adviceFor(book, 1, [], false).map(({ code }) => code),
      ['not-a-letter', 'bad-option'],
    );
  });

  for (const [text, expected] of [
    ['cat, dog', 'kind level size directions shape show:words,scrambled,none case'],
    ['# kind: crossword\ncat = a pet', 'kind level show:words,clues,both,scrambled,none case'],
    ['# kind: scramble\ncat = a pet', 'kind level show:words,clues,both,scrambled case'],
    ['# kind: scramble\n# show: none\ncat', 'kind level show:words,scrambled,none case'],
    ['# kind: matching\ncat = a pet', 'kind case'],
  ]) {
    it(`has the controls that apply to ${JSON.stringify(text)}`, () => {
      const named = puzzleControls(readBook(text).lists[0], undefined).map(({ name, choices }) =>
        name === 'show' ? `show:${choices.map(([value]) => value).join()}` : name,
      );
      assert.equal(named.join(' '), expected);
    });
  }

  it('finds a size that takes a long word and all the others', async () => {
    const words =
      'elephant, zebras, tigers, monkey, jaguar, wombat, falcon, python, iguana, walrus, badger, donkey, cougar';
    const size = await sizeThatWorks(readBook(`# size: 6\n${words}`), 0, {});
    assert.match(size!, /^\d+x\d+$/);
    assert.ok(await make(readBook(`# size: ${size}\n${words}`).lists[0]));
  });

  for (const [text, expected] of [
    [
      '# directions: easy\n# kind: scramble\ncat = a pet\ntiger = striped\notter = it swims',
      'word-search/both/easy word-search/clues/medium crossword scramble matching',
    ],
    ['cat, tiger, otter\n', 'word-search/words/easy word-search/words/all crossword scramble'],
  ]) {
    it(`makes a pack of ${JSON.stringify(text)}`, async () => {
      const pack = readBook(applyEdits(text, addPack(readBook(text), 'en')), settings);
      const sheets = await Promise.all(pack.lists.map(make));
      const told = sheets.map((sheet, page) =>
        sheet!.kind === 'word-search'
          ? `word-search/${sheet!.show}/${writtenValue('directions', pack.lists[page])}`
          : sheet!.kind,
      );
      assert.deepEqual([told.join(' '), allProblems(pack), canBecomePack(pack)], [expected, [], false]);
    });
  }

  it('gives every sheet of a pack what was chosen before it', () => {
    const text = '# size: 9\n# directions: all\ncat, tiger, otter';
    const chosen = { kind: 'scramble', level: 'hard', size: '12x12', case: 'lower', directions: 'easy' };
    const { lists } = readBook(applyEdits(text, addPack(readBook(text), 'en', chosen)));
    assert.deepEqual(
      lists.map((list) => ['kind', 'size', 'case', 'directions'].map((name) => writtenValue(name, list)).join(' ')),
      ['word-search', 'word-search', 'crossword', 'scramble'].map((kind) => `${kind} 12x12 lower easy`),
    );
  });

  it('names the hidden form once, though the reader and the generator both see it', async () => {
    const book = readBook('# phrases: yes\ncansado/a, feliz');
    const { problems } = await sheetOf(book.lists[0]);
    assert.deepEqual(
      adviceFor(book, 0, problems, false).map(({ code }) => code),
      ['two-forms'],
    );
  });

  it('says on every sheet of a pack that words were added at its end', () => {
    const text = 'cat, tiger, otter\n';
    const pack = readBook(`${applyEdits(text, addPack(readBook(text), 'en'))}heron\n`);
    for (const page of pack.lists.keys())
      assert.deepEqual(
        adviceFor(pack, page, [], false).map(({ code }) => code),
        ['own-words'],
      );
  });

  it('lets a level choose the directions until they are chosen, and saves either', async () => {
    const book = readBook('# directions: easy\ncat, tiger, otter', settings);
    const hard = withValues(reconcile([], book).unsaved, book, 0, { level: 'hard', seed: 'a' });
    const straight = withValues(hard, book, 0, { directions: 'easy' });
    for (const [unsaved, directions] of [
      [hard, 'all'],
      [straight, 'easy'],
    ] as const) {
      const [list] = changedBook(book, settings, unsaved).lists;
      assert.equal(writtenValue('directions', list), directions);
      const saved = applyEdits(book.text, pinOptions(book, list.section, list.options));
      assert.deepEqual(await make(readBook(saved).lists[0]), await make(list));
    }
  });
});

describe('saving a puzzle whose words stand above the first heading', () => {
  for (const top of ['', '# title: Five a Day\n\n', '\ufeff']) {
    it(`gives that puzzle, and changes no other: ${JSON.stringify(top)}`, async () => {
      const text = `${top}apple, pear, plum, cherry\n\n## Pets\n# level: hard\ncat, dog, horse, mouse\n`;
      const book = readBook(text);
      const shown = changedBook(
        book,
        {},
        withValues(reconcile([], book).unsaved, book, 0, { seed: 'wl3~a', level: 'easy' }),
      );
      const saved = readBook(applyEdits(text, pinOptions(shown, shown.lists[0].section, shown.lists[0].options)));
      assert.deepEqual(await puzzlesOf(saved.lists), await puzzlesOf(shown.lists));
      const titlesOf = ({ title, lists }) => [title, lists.map(({ options }) => options.title ?? 'Word Search')];
      assert.deepEqual(titlesOf(saved), titlesOf(shown));
    });
  }
});
