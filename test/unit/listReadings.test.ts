import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { generateCrossword, generatePuzzle, parseBook, parseWordList } from '../../src/engines';
import { applyEdits, formatPhrase, numberedTitle } from '../../src/engines/common';
import { bookFixes, readBook } from '../../src/engines/puzzles';
import { allProblems, formatList, sortList, spell, wordLabel } from '../../src/engines/wordList';
import ordinary from '../fixtures/ordinary-files.json';
import { codes } from '../support/fixtures';

const pairs = (text) => parseWordList(text).words.map(({ text, clue }) => (clue ? `${text}=${clue}` : text));
const found = (text) => codes(allProblems(readBook(text))).filter((code) => code !== 'inside-another-word');
function hidden(text) {
  const { words, options } = parseWordList(text);
  return words.map((word) => spell(word.text, options).join(''));
}
/** The text after a fix of its first problem: the likeliest, or the one with this title. */
function fixed(text, title = /./) {
  const book = readBook(text);
  return applyEdits(
    text,
    bookFixes(book, allProblems(book)[0]).find((fix) => title.test(formatPhrase(fix.title)))!.edits,
  );
}

describe('ordinary lists', () => {
  for (const { kind, text, hidden: expected, warning } of ordinary.lists) {
    it(kind, () => {
      const said = parseWordList(text).problems.filter(({ severity }) => severity !== 'info');
      assert.deepEqual(codes(said), warning ? [warning] : []);
      const mended = warning ? fixed(text) : text;
      assert.deepEqual([hidden(mended), found(mended)], [expected, []]);
    });
  }

  for (const [text, expected] of [
    ['# phrases: yes\nT. rex\nJ. K. Rowling\nU.S.A.\nSt. Louis, cat. dog', 'TREX JKROWLING USA STLOUIS CAT DOG'],
    ['s. cat\nt. dog', 'CAT DOG'],
    ['# accents: strip\nїжак, كِتَاب', 'ЇЖАК كتاب'],
    ['cat, dog\nowl, hen', 'CAT DOG OWL HEN'],
    ['cat, dog, owl\nhen, fox, pig\nant, bee, fly', 'CAT DOG OWL HEN FOX PIG ANT BEE FLY'],
    ['1. cat\t4. hen\n2. dog\t5. fox\n3. owl\t6. pig', 'CAT HEN DOG FOX OWL PIG'],
    ['Hund, Katze; Maus. Elefant: Tiger,\n Giraffe;Zebra', 'HUND KATZE MAUS ELEFANT TIGER GIRAFFE ZEBRA'],
    ['cat, dog; owl\nhen: fox; pig\nant. bee; fly', 'CAT DOG OWL HEN FOX PIG ANT BEE FLY'],
    ['cat, dog: owl\nhen, fox; pig\nant; bee, fly\nemu, elk', 'CAT DOG OWL HEN FOX PIG ANT BEE FLY EMU ELK'],
    ['cat, dog; ant. elk: cow\nhen, pig; fox. owl: bee', 'CAT DOG ANT ELK COW HEN PIG FOX OWL BEE'],
    ['Cat, dog, owl, hen', 'CAT DOG OWL HEN'],
    ['Cat, dog\nOwl, hen', 'CAT DOG OWL HEN'],
    ['USA\nFrance\nSpain\nItaly', 'USA FRANCE SPAIN ITALY'],
    ['Paris\nlion\ntiger\nbear\nwolf', 'PARIS LION TIGER BEAR WOLF'],
    ['UNESCO\nFrance\nSpain', 'UNESCO FRANCE SPAIN'],
    ['# phrases: yes\nNew York\nRome\nOslo\nBern', 'NEWYORK ROME OSLO BERN'],
    ['cat\ndog\nowl\n- hen\n- fox', 'CAT DOG OWL HEN FOX'],
    ['# phrases: yes\n¿Qué hora es? = When?\n¡Hola! = Hi!\nÇa va ? = Well?', 'QUÉHORAES HOLA ÇAVA'],
    ['# phrases: yes\n# columns: word, clue\nJa, bitte\tyes\n(el/la) artista\tartist', 'JABITTE ARTISTA'],
    ['HORSE\nCAT\nDOG', 'HORSE CAT DOG'],
    ['week\nday\nmonth\nyear', 'WEEK DAY MONTH YEAR'],
    ['cat   = a pet\ndog   = it barks\nowl   = it hoots', 'CAT DOG OWL'],
    ['1. word\n2. work\n3. worm', 'WORD WORK WORM'],
  ]) {
    it(`has no doubt about ${JSON.stringify(text)}`, () =>
      assert.deepEqual([hidden(text).join(' '), found(text)], [expected, []]));
  }

  for (const [text, code, expected] of [
    [
      'Unit 4: Oceans, Seas and Rivers\nwhale\nsquid',
      'not-a-letter',
      '# title: Unit 4: Oceans, Seas and Rivers\nwhale\nsquid',
    ],
    ['Pets\ncat = purrs\ndog = barks', 'looks-like-title', '# title: Pets\ncat = purrs\ndog = barks'],
    ['# phrases: yes\ncansado/a', 'two-forms', '# phrases: yes\ncansado(a)'],
    ['# phrases: yes\nle chat / la chatte', 'two-forms', '# phrases: yes\nle chat (la chatte)'],
    ['cansado/a', 'not-a-letter', '# phrases: yes\ncansado/a'],
    ['¿Qué?', 'not-a-letter', '# phrases: yes\n¿Qué?'],
    [
      'cat\n## One\n## Two\n# kind: scramble\nowl\nhen',
      'own-words',
      'cat\nowl\nhen\n## One\n## Two\n# kind: scramble\n',
    ],
    ['**animals**\ncat\ndog', 'looks-like-title', '# title: animals\ncat\ndog'],
    [
      '# phrases: yes\nspelling words\ncat\ndog',
      'looks-like-title',
      '# phrases: yes\n# title: spelling words\ncat\ndog',
    ],
    ['# phrases: yes\npets - easy\ncat\ndog', 'looks-like-title', '# phrases: yes\n# title: pets - easy\ncat\ndog'],
    ['cat,Katze\ndog,Hund', 'looks-like-pairs', '# case: typed\n# columns: word, clue\ncat,Katze\ndog,Hund'],
    [
      'cat;Katze, Kater\ndog;Hund: Köter\nowl;Eule',
      'looks-like-pairs',
      '# case: typed\n# columns: word, clue\ncat;Katze, Kater\ndog;Hund: Köter\nowl;Eule',
    ],
    ['Animals\n## Farm\ncow, pig', 'looks-like-title', '# title: Animals\n## Farm\ncow, pig'],
    ['My Big Book\n\n## Farm\ncow, pig', 'space-in-word', '# title: My Big Book\n\n## Farm\ncow, pig'],
    ['# Ocean Animals\nwhale, squid', 'title-in-comment', '# title: Ocean Animals\nwhale, squid'],
    ['# My Book\n## Farm\ncow, pig', 'title-in-comment', '# title: My Book\n## Farm\ncow, pig'],
    ['Word\nzebra\ntiger', 'looks-like-header', '# header: Word\nzebra\ntiger'],
    [
      '# columns: word, clue\nWord,Clue\ncat,a pet',
      'looks-like-header',
      '# columns: word, clue\n# header: Word,Clue\ncat,a pet',
    ],
    ['### One\nfrog, toad\n### Two\nnewt, slug', 'looks-like-heading', '## One\nfrog, toad\n## Two\nnewt, slug'],
    ['Mammals: cat, dog\nBirds: owl, hen', 'looks-like-heading', '## Mammals\ncat, dog\n## Birds\nowl, hen'],
    ['# accents: strip\naño, mes', 'lost-tilde', '# accents: strip\n# language: es\naño, mes'],
    ['la cuisine = kitchen', 'space-in-word', '(la) cuisine = kitchen'],
    ['rain = Rain makes you wet', 'answer-in-clue', 'rain = ____ makes you wet'],
    ['# columns: word, clue\ncat,pet,noun', 'unnamed-column', '# columns: word, clue, skip\ncat,pet,noun'],
    ['# columns: word, clue\ncat,pet\n,barks\n', 'no-word', '# columns: word, clue\ncat,pet\n'],
    [
      '# show: words\ncat = a pet\ndog, Cat = again, here\nowl = hoots',
      'duplicate',
      '# show: words\ncat = a pet\ndog\nowl = hoots',
    ],
  ]) {
    it(`mends ${JSON.stringify(text)}`, () => {
      assert.deepEqual([found(text)[0], fixed(text)], [code, expected]);
      assert.ok(!found(expected).includes(code));
    });
  }

  for (const [text, count] of [
    ['Ocean Animals\nFind these words\nHave fun\n\n- whale\n- squid', 3],
    ['Animals\nFind these words\n\nwhale\nsea turtle\ncrab', 2],
    ['# title: Animals\nFind these words\n\nwhale\ncrab', 1],
    ['Can you find them all?\nwhale\nsquid', 1],
    ['Animals\ncat, dog, owl', 1],
    ['# title:\nNew York\n\nlion\ntiger', 0],
    ['Paris\nRome\n\nlion\ntiger\nbear', 0],
    ['Paris\nRome, Oslo\nBern, Riga', 0],
    ['Hello!\nGoodbye\nThanks', 0],
  ]) {
    it(`takes ${count} lines of ${JSON.stringify(text)} for no words`, () =>
      assert.deepEqual(found(`# phrases: yes\n${text}`), Array(count).fill('looks-like-title')));
  }

  it('names each line above a bulleted list, and makes them its title and instructions', () => {
    const text = '# phrases: yes\nOcean Animals\nFind these, then rest\n\n- whale\n- sea turtle';
    assert.deepEqual([found(text), formatList(text)], [['looks-like-title', 'looks-like-title'], []]);
    const { options, words, problems } = parseWordList(fixed(fixed(text)));
    assert.deepEqual(
      [options.title, options.instructions, words.length, problems],
      ['Ocean Animals', 'Find these, then rest', 2, []],
    );
  });

  for (const [entry, label, letters] of [
    ['cansado/a', 'CANSADO/a', 'CANSADO'],
    ['el/la artista', 'EL/la ARTISTA', 'ELARTISTA'],
    ['estoy cansado/a hoy', 'ESTOY CANSADO/a HOY', 'ESTOYCANSADOHOY'],
    ['un bon/ne ami/e', 'UN BON/ne AMI/e', 'UNBONAMI'],
    ['(le) chat / (la) chatte', '(le) CHAT / (la) chatte', 'CHAT'],
    ['ser / estar', 'SER / estar', 'SER'],
    ['le chat/la chatte', 'LE CHAT/la chatte', 'LECHAT'],
  ]) {
    it(`hides the first form of ${entry}, and says so`, () => {
      const text = `# phrases: yes\n${entry}`;
      assert.deepEqual([wordLabel(entry, {}), hidden(text), found(text)], [label, [letters], ['two-forms']]);
      assert.deepEqual([hidden(fixed(text)), found(fixed(text))], [[letters], []]);
    });
  }

  it('names the own words of each sheet of a pack, above or below its options', () => {
    const text = 'cat\n## One\n## Two\nhen\n# kind: scramble\n## Three\n# kind: scramble\nowl';
    assert.deepEqual(found(text), ['own-words', 'own-words']);
  });

  it('lets a sheet of a pack keep words of its own', () => {
    const kept = fixed('cat\n## One\n## Two\n# kind: scramble\nowl', /of its own/);
    assert.deepEqual([found(kept), parseBook(kept).lists[1].words.map(({ text }) => text)], [[], ['owl']]);
  });

  it('reads columns that are lined up with spaces', () => {
    const text = '# phrases: yes\nsea lion   Seelöwe\ndog        der Hund\ncow        Kuh';
    assert.deepEqual(
      [found(text), pairs(fixed(text))],
      [['looks-like-pairs'], ['sea lion=Seelöwe', 'dog=der Hund', 'cow=Kuh']],
    );
  });

  it('takes a letter in brackets for numbering, unless the list shows it to be an article', () => {
    for (const text of [
      '(a) cat, dog',
      '(A) cat\ndog',
      '(a) cat\n(c) dog',
      '(1) cat\n(b) dog',
      '(x) cat\n(x) dog',
      '# Pets (a = b)\n(a) cat\ndog',
    ])
      assert.deepEqual(pairs(text), ['cat', 'dog'], text);
    for (const rest of [
      ' = house',
      '\n(a) mesa',
      '\n(o) gato',
      '\n(as) mesas',
      '\nir (v)',
      ',house\n# columns: word, clue',
    ])
      assert.match(pairs(`(a) casa${rest}`)[0], /^\(a\) casa/, rest);
    const text = '(a) casa\n(o) cachorro';
    assert.equal(
      applyEdits(
        text,
        sortList(readBook(text), (word) => word.length),
      ),
      '(o) cachorro\n(a) casa',
    );
  });

  it('allows phrases in a whole book at once', () => {
    assert.deepEqual(found(fixed('## A\nice cream, pie\n## B\n# phrases: no\nhot dog, bun', /whole book/)), []);
  });

  it('numbers a title only once', () => {
    assert.deepEqual(
      ['1. Farm', 'Week 3: Farm', '101 Dalmatians'].map((title) => numberedTitle(title, 2)),
      ['1. Farm', 'Week 3: Farm', '2. 101 Dalmatians'],
    );
  });

  it('stops building problems for a huge bad book, and still stops every puzzle', () => {
    const { lists } = parseBook(`## A\n${'?\n'.repeat(500)}`.repeat(100));
    assert.ok(lists.flatMap(({ problems }) => problems).length < 11_000);
    assert.ok(lists.every(({ problems }) => codes(problems).includes('not-a-letter')));
  });
});

describe('clues', () => {
  it('runs to the end of the line, and is never checked as a word', () => {
    const text =
      '1. (le) four = it bakes, roasts; 2 = 2!\n(a) casa => house,,\n"owl = says ""who"", at night"\nrun (v.) =';
    assert.deepEqual(pairs(text), [
      '(le) four=it bakes, roasts; 2 = 2!',
      '(a) casa=house',
      'owl=says "who", at night',
      'run (v.)',
    ]);
    assert.deepEqual([hidden(text), found(text)], [['FOUR', 'CASA', 'OWL', 'RUN'], ['no-clue']]);
    assert.deepEqual(pairs('"# columns: word"," clue"\nbooks,کتاب\u200cها\0'), ['books=کتاب\u200cها']);
    assert.equal(wordLabel('(le) four', {}), '(le) FOUR');
  });

  it('is enough for two forms of a word, which make no table', () => {
    const text = '# phrases: yes\nun vendeur, une vendeuse = shop assistant\nl’acteur, l’actrice = actor';
    assert.deepEqual(
      [pairs(text), found(text)],
      [['un vendeur', 'une vendeuse=shop assistant', 'l’acteur', 'l’actrice=actor'], []],
    );
    assert.deepEqual(found('# show: clues\ncat, dog = barks'), ['no-clue']);
    assert.deepEqual(found(`# kind: matching\n${text}`), ['no-clue', 'no-clue']);
  });

  const rows = [
    ['cat', 'a small, furry pet'],
    ['dog', 'it barks'],
    ['owl', 'it hoots at night'],
  ];
  const table = (row, between = '\n') => rows.map(([word, clue], index) => row(word, clue, index + 1)).join(between);
  for (const [name, text] of Object.entries({
    tabs: table((word, clue) => `${word}\t${clue}`, '\r\n'),
    'commas, as Quizlet writes them': table((word, clue) => `${word},${clue}`),
    'Quizlet’s cards on one line': table((word, clue) => `${word}\t${clue}`, ';'),
    'commas and spaces': table((word, clue) => `${word}, ${clue}`),
    semicolons: table((word, clue) => `${word};${clue};;`),
    colons: table((word, clue, number) => `${number}. ${word}: ${clue}`),
    dashes: table((word, clue) => `- **${word}** – ${clue}`),
    'clues first': table((word, clue) => `${clue}\t${word}`),
    'quoted cells over two lines': table((word, clue) => `"${word}","${clue.replace(' ', '\r\n')}"`, '\r\n'),
    'a header and more columns': `\ufeffNo,Word,Notes,Definition\n${table((word, clue, number) => `${number + 6},${word},noun,"${clue}"`)}`,
    Markdown: `| Animal | Sound |\n|---|---|\n${table((word, clue) => `| ${word} | ${clue} |`)}`,
    Anki: `#separator:tab\n#html:true\n#tags column:3\n${table((word, clue) => `<b>${word}</b>[sound:a.mp3]\t${clue.replace(' ', '&nbsp;')}<br>\tpets`)}`,
    'Anki with its own columns': `#separator:Semicolon\n#guid column:1\n#deck column:2\n#columns:Id;Deck;Front;Back\n${table((word, clue) => `"#x${word}";My deck;${word};${clue}`)}`,
  })) {
    it(`reads pairs with ${name} after one click`, () => {
      assert.deepEqual(found(text), ['looks-like-pairs']);
      assert.deepEqual(formatList(text), []);
      assert.deepEqual([pairs(fixed(text)), found(fixed(text))], [rows.map((row) => row.join('=')), []]);
    });
  }

  it('takes a number for a clue where the first column is one', () => {
    assert.deepEqual(pairs('# columns: clue, word\n1\tone\n2+2\tfour'), ['one=1', 'four=2+2']);
  });

  it('tells a title above pairs from a header row', () => {
    const text = 'Oceans: Big Words\nwhale: a big mammal\nsquid: it squirts ink\ncrab: it walks sideways';
    const { options, words } = parseWordList(fixed(fixed(text)));
    assert.deepEqual([options.title, words.length], ['Oceans: Big Words', 3]);
    assert.deepEqual(pairs(fixed('Name,Class\nAnn,5a')), ['Ann=5a']);
  });

  it('can read either column as clues, or both as words', () => {
    const text = 'sun - Sonne\nmoon - Mond';
    assert.deepEqual(
      [/“sun” as a word/, /“Sonne” as a word/, /both/].map((title) => pairs(fixed(text, title)).join(' ')),
      ['sun=Sonne moon=Mond', 'Sonne=sun Mond=moon', 'sun Sonne moon Mond'],
    );
  });

  it('keeps a word with its clue through Format and Sort', () => {
    const sorted = (text) =>
      applyEdits(
        text,
        sortList(readBook(text), (word) => word.length),
      );
    const text = '- ox=pulls, slowly\n- cat, (the) horse =  neighs';
    assert.equal(applyEdits(text, formatList(text)), 'ox = pulls, slowly\ncat\n(the) horse = neighs');
    assert.equal(sorted(text), '(the) horse = neighs\ncat\nox = pulls, slowly');
    assert.equal(sorted('# columns: word, clue\nox,"a, b"\nhorse,c'), '# columns: word, clue\nhorse,c\nox,"a, b"');
    assert.equal(sorted('Word\tClue\nox\tpulls\nhorse\tneighs'), 'Word\tClue\nhorse\tneighs\nox\tpulls');
  });

  it('takes a bad value of a new option as a comment', () => {
    const { options, problems } = parseWordList('# show: Friday\n# columns: 3\ncat, dog');
    assert.deepEqual([options, problems.map(({ severity }) => severity)], [{}, ['warning', 'warning']]);
  });

  it('makes the same puzzle, with a warning, where a program passes such a value', async () => {
    for (const generate of [generatePuzzle, generateCrossword]) {
      const { puzzle, problems } = await generate(['cat', 'tiger'], JSON.parse('{ "show": true, "columns": 12 }'));
      assert.deepEqual(puzzle, (await generate(['cat', 'tiger'])).puzzle);
      assert.deepEqual(
        problems.map(({ severity, code }) => `${severity} ${code}`),
        ['warning bad-option', 'warning bad-option'],
      );
    }
    assert.equal(parseWordList('cat', JSON.parse('{ "level": 3 }')).problems[0].severity, 'warning');
  });

  it('gives a title from outside to the book, and to a puzzle only where it is alone', () => {
    const titles = (text) => {
      const { title, lists } = readBook(text, {}, () => ({ title: 'New' }));
      return [title, ...lists.map(({ options }) => options.title)];
    };
    assert.deepEqual(titles('# title: Old\n## Farm\ncow, pig\n## Sea\ncod, eel'), ['New', 'Farm', 'Sea']);
    assert.deepEqual(titles('## Farm\ncow, pig'), ['New', 'New']);
  });

  it('lends the words on top to each heading that has none, and reports their faults once', () => {
    const text = 'cat, d0g, horse\n## One\n## Two\n# size: 4\n## Three\nowl, hen';
    assert.deepEqual(
      parseBook(text).lists.map(({ words }) => words.map((word) => word.text).join()),
      ['cat,horse', 'cat', 'owl,hen'],
    );
    assert.deepEqual(found(text), ['not-a-letter', 'too-long']);
    const tight = text.replace('d0g, ', '');
    assert.equal(fixed(tight), tight.replace('size: 4', 'size: 5x5'));
  });

  for (const file of ['examples/kitchen.words.txt', 'examples/de/kitchen.words.txt']) {
    it(`${file} is clean`, () => {
      const { words, problems } = parseWordList(readFileSync(file, 'utf8'));
      assert.deepEqual([words.filter(({ clue }) => clue).length, problems], [12, []]);
    });
  }
});
