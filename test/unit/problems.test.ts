import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import assert from 'node:assert/strict';
import { checkList } from '../../src/app/puzzles/check';
import { parseGames, parseGcg, parseWordList } from '../../src/engines';
import {
  applyEdits,
  capProblems,
  changeTo,
  fixesForAll,
  formatPhrase,
  phrase,
  problem,
} from '../../src/engines/common';
import { readBook } from '../../src/engines/puzzles';
import { codes } from '../support/fixtures';

const many = (count, severity, from = 0) =>
  Array.from({ length: count }, (_, i) =>
    problem(severity, severity, { start: from + i, end: from + i + 1 }, phrase('')),
  );

describe('the cap on problems', () => {
  it('leaves 500 alone', () => assert.deepEqual(capProblems(many(500, 'info')), many(500, 'info')));

  it('keeps the most severe, in the order of the text, and counts the rest', () => {
    const capped = capProblems([...many(1, 'error', 900), ...many(600, 'info'), ...many(1, 'warning', 800)]);
    assert.deepEqual(codes(capped.slice(497)), ['info', 'warning', 'error', 'more-problems']);
    assert.deepEqual([capped[500].count, capped[500].severity], [102, 'info']);
  });

  it('adds to the count of a list that is capped already', () => {
    const { problems } = parseGames('what?\n'.repeat(700));
    assert.deepEqual([problems.length, problems[500].count, problems[500].severity], [501, 200, 'error']);
    assert.deepEqual(capProblems(problems), problems);
    assert.equal(capProblems([...problems, ...many(3, 'warning')])[500].count, 203);
  });
});

describe('a fix for all', () => {
  it('joins only the fixes that have the same title', () => {
    const renames = ['Ann', 'Ben', 'Ann'].map((name, start) => {
      const span = { start, end: start + 1 };
      const fixes = [{ ...changeTo(span, name), titleForAll: phrase('All to {0}', name) }];
      return { ...problem('warning', 'name', span, phrase('')), fixes };
    });
    assert.deepEqual(
      fixesForAll(renames).map(({ title, edits }) => [formatPhrase(title), applyEdits('abc', edits)]),
      [['All to Ann', 'AnnbAnn']],
    );
  });
});

describe('checking a word list', () => {
  it('names a printing option under a heading, unless it changes nothing', async () => {
    const found = async (line) => codes(await checkList(readBook(`## A\ncat, dog\n## B\n${line}\nowl, hen`)));
    assert.deepEqual([await found('# paper: A5'), await found('# print: normal')], [['stray-option'], []]);
  });

  it('gives each problem its fixes, and keeps them out of JSON', async () => {
    const [found] = await checkList(readBook('cat, d0g'));
    assert.equal(applyEdits('cat, d0g', found.fixes!.at(-1)!.edits), 'cat');
    assert.doesNotMatch(JSON.stringify(found), /fixes/);
  });
});

describe('UTF-8 that was read as Windows-1252', () => {
  for (const word of ['Löwe', 'LÖWE', 'KRÓL', 'AÑO', 'ŻABA', 'żółw', 'café', 'волк']) {
    it(`is named in a list and in a game record: ${word}`, () => {
      const found = (text) =>
        [parseWordList(`# phrases: yes\n${text}`), parseGcg(`#player1 a ${text}\n#player2 b B\n`)].map(({ problems }) =>
          codes(problems),
        );
      const misread = legacyHookDecode(Buffer.from(word), 'windows-1252');
      assert.deepEqual(
        [found(word), found(misread)],
        [
          [[], []],
          [['wrong-encoding'], ['wrong-encoding']],
        ],
      );
    });
  }
});
