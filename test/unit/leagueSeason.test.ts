import assert from 'node:assert/strict';
import { dayAt } from '../../src/app/bowling/day';
import { scoreText } from '../../src/app/bowling/scoring';
import { suggestionsAt, wordAt } from '../../src/app/bowling/words';
import { LEAGUE_WORDS, parseGames, scoreLeague } from '../../src/engines/bowling';
import { applyEdits, finish, formatPhrase } from '../../src/engines/common';
import grammar from '../../media/languages/bowling.tmLanguage.json';
import { problemsIn } from '../support/bowling';

const TEAMS = '# team: Reds = Ann 150, Ben 170\n# team: Blues = Cy 160, Di 140\n';
const MATCH = '2026-09-01 Reds vs Blues\n';
/** 300, 310 and 280 scratch, against a target of 300. */
const REDS = 'Ann: 140 150 130\nBen: 160 160 150\n';
const BLUES = 'Cy: 150 150 150\nDi: 140 170 140\n';
const NIGHT = MATCH + REDS + BLUES;

const on = (day, night = NIGHT) => night.replace('2026-09-01', day);
const found = (text) => problemsIn(text, scoreLeague(text));
const mended = (text, fix = 0) => applyEdits(text, scoreLeague(text).problems[0].fixes![fix].edits);
/** Each team as `won-lost-unearned pins`, after checking that there is no problem but those expected. */
function table(text, problems: string[] = [], teams = scoreLeague(text).teams) {
  assert.deepEqual(found(text), problems);
  return Object.fromEntries(
    teams.map(({ name, won, lost, unearned = 0, pins }) => [name, `${won}-${lost}-${unearned} ${pins}`]),
  );
}
const bowler = (text, name) => scoreLeague(text).bowlers.find((each) => each.name === name)!;
const nightAt = (text, cursor = text.length) => finish(dayAt(finish(scoreText(text)), cursor)).night!;
const why = (figure) => figure.why.map((each) => formatPhrase(each)).join(' ');
const USUAL = { Blues: '3-1-0 900', Reds: '1-3-0 890' };

describe('a forfeit', () => {
  const earned = { Reds: '2-0-2 890', Blues: '0-4-0 0' };
  for (const lines of [
    'Blues: forfeit',
    'Blues forfeits',
    'Blues: nicht angetreten',
    'Blues: no show',
    'Blues: absent',
    'Cy: absent\nDi: absent',
    'Cy: absent\nBlues: vacant',
    'Cy: \nDi: \nBlues: forfeit',
    'Cy: 200 200 200 200\nBlues: forfeit',
  ])
    it(`is ${JSON.stringify(lines)}, and the other side earns its points`, () =>
      assert.deepEqual(table(TEAMS + MATCH + REDS + lines), earned));

  it('keeps in the averages what the forfeiting side bowled', () =>
    assert.equal(bowler(`${TEAMS}${MATCH}${REDS}Cy: 200 210 220\nBlues: forfeit`, 'Cy').average, 210));

  it('is assumed for a side without a line, with a warning', () => {
    const text = TEAMS + MATCH + REDS;
    assert.deepEqual([table(text, [`no-lineup ${MATCH.trim()}`]), table(mended(text))], [earned, earned]);
  });

  it('is earned with scratch pins, a vacancy’s too', () =>
    assert.deepEqual(table(`# handicap: 90% of 220\n${TEAMS}${MATCH}Ann: 130 129 131\nvacant\nBlues: forfeit`), {
      Reds: `3-0-1 ${390 + 360 + 3 * (63 + 90)}`,
      Blues: '0-4-0 0',
    }));

  it('gives all points where the league says so, also to a side that did not bowl', () => {
    const head = `# forfeitPoints: all\n# matchPoints: 1\n${TEAMS}${MATCH}Blues: forfeit\n`;
    assert.deepEqual(
      [REDS, '', 'Ann: \nBen: \n'].map((lines) => table(head + lines).Reds),
      ['10-0-0 890', '10-0-0 0', '10-0-0 0'],
    );
  });

  it('waits for the scores that earn the points', () =>
    assert.equal(table(`${TEAMS}${MATCH}Blues: forfeit`, [`unfinished-match ${MATCH.trim()}`]).Blues, '0-0-0 0'));

  it('of both sides gives nobody a point', () =>
    assert.deepEqual(Object.values(table(`${TEAMS}${MATCH}Reds: forfeit\nBlues: forfeit`)), ['0-4-0 0', '0-4-0 0']));

  it('is not a night whose absences are entered in advance', () =>
    assert.equal(table(`${TEAMS}${MATCH}Ann: \nBen: \nCy: absent\nDi: absent`).Blues, '0-0-0 0'));

  for (const line of ['Cy: forfeit', 'forfeit', 'Blues: forfeit 150 160'])
    it(`is not “${line}”`, () => {
      const text = TEAMS + MATCH + REDS + line;
      assert.deepEqual(found(text), [`bad-forfeit ${line}`]);
      assert.deepEqual(table(mended(text)), earned);
    });

  it('is named where it stands under no match', () =>
    assert.deepEqual(found(`${TEAMS}2026-09-01\nBlues: forfeit`), ['no-match Blues: forfeit']));
});

describe('a bye', () => {
  const others = '# team: Greens = Ed 150, Flo 150\n2026-09-01 Blues vs Greens\nEd: 100 100 100\nFlo: 100 100 100\n';
  const season = (rule, lines, blues = BLUES) => `# byePoints: ${rule}\n${TEAMS}${others}${blues}Reds vs bye\n${lines}`;

  for (const [rule, lines, result] of [
    ['none', REDS, '0-0-0 0'],
    ['earned', REDS, '2-0-2 890'],
    ['erspielt', '', '0-0-0 0'],
    ['earned', 'Ann: absent\nBen: absent', '0-4-0 0'],
    ['all', REDS, '4-0-0 890'],
    ['all', '', '4-0-0 0'],
  ])
    it(`gives ${result} by the rule “${rule}” for ${JSON.stringify(lines)}`, () =>
      assert.equal(table(season(rule, lines)).Reds, result));

  it('gives nothing before its night is bowled', () =>
    assert.equal(table(`# byePoints: all\n${TEAMS}2026-09-01 Reds vs bye`).Reds, '0-0-0 0'));

  it('frees its bowlers to substitute, whether or not they bowl it', () => {
    const blues = BLUES.replace('Cy', 'Ann for Cy');
    assert.deepEqual(
      ['', REDS]
        .map((lines) => season('earned', lines, blues))
        .map((text) => [table(text).Blues, bowler(text, 'Ann').games]),
      [
        ['4-0-0 900', 3],
        ['4-0-0 900', 6],
      ],
    );
  });
});

describe('match points', () => {
  it('go to the bowler with more pins in the same place, handicap included', () => {
    // Ann has 63 against Cy's 54, and Ben 45 against Di's 72. Ann's first game is a tie.
    const text = `# handicap: 90% of 220\n# matchPoints: 1\n# gamePoints: 0\n# pinPoints: 0\n${TEAMS}${NIGHT.replace('140 150 130', '141 150 130')}`;
    assert.deepEqual(table(text), { Blues: '4.5-1.5-0 1278', Reds: '1.5-4.5-0 1215' });
    const [ann] = nightAt(text).match!.sides[0].rows;
    assert.deepEqual([ann.points, why(ann.games[1])], ['1½', 'Won by 9: 150 + 63 = 213 against 150 + 54 = 204 of Cy.']);
  });

  it('are earned one by one against a forfeit, but not by an absentee', () =>
    assert.equal(
      table(
        `# matchPoints: 1\n# gamePoints: 0\n# pinPoints: 0\n${TEAMS}${MATCH}Ann: 140 150 139\nBen: absent\nBlues: forfeit`,
      ).Reds,
      '2-0-4 909',
    ));
});

describe('averages and handicaps', () => {
  for (const [rule, score, sentence] of [
    ['absentDeduction: 10%', 139, 'Absent: the average of 155 less 10%, rounded down, is 139.'],
    ['absentScore: 140', 140, 'Absent: the league’s absentee score is 140.'],
  ])
    it(`give an absentee ${score} with ${rule}`, () => {
      const [ann] = nightAt(`# ${rule}\n${TEAMS.replace('150', '155')}${NIGHT.replace('140 150 130', 'absent')}`).match!
        .sides[0].rows;
      assert.deepEqual([ann.games[0].text, why(ann.games[0])], [String(score), sentence]);
    });

  for (const rule of ['90% of difference', '90 % of the difference', '90% der Differenz'])
    it(`give only the lower side ${rule}`, () => {
      const text = `# handicap: ${rule}\n${TEAMS.replace('140', '139')}${NIGHT}`;
      assert.deepEqual(
        [table(text), bowler(text, 'Di').handicap],
        [{ Blues: '4-0-0 954', Reds: '0-4-0 890' }, undefined],
      );
      assert.equal(
        why(nightAt(text).match!.sides[1].totals[0].handicap),
        'The averages add up to 299 against 320. 90% of the difference, rounded down: 18.',
      );
    });

  for (const written of [
    'Ben 33 games 5610 pins',
    'Ben 5610 pins in 33 games',
    'Ben (33 games, 5,610 pins)',
    'Ben 120, 33 Spiele, 5.610 Pins',
  ])
    it(`count ${written}`, () => {
      const text = `# handicap: 100% of 200\n${TEAMS.replace('Ben 170', written)}${NIGHT}`;
      assert.deepEqual(
        [found(text), bowler(text, 'Ben')],
        [[], { name: 'Ben', games: 36, pins: 6080, average: 168, handicap: 32 }],
      );
      assert.equal(
        why(nightAt(text).match!.sides[0].rows[1].average),
        'The average is 5610 pins ÷ 33 games, of which 33 are carried over.',
      );
    });

  for (const written of ['Ben 33 games', 'Ben 5610 pins', 'Ben 3 games 5610 pins', 'Ben 33/5610', 'Ben 21 games 140'])
    it(`refuse ${written}`, () =>
      assert.deepEqual(found(TEAMS.replace('Ben 170', written) + NIGHT), [`bad-average ${written}`]));

  it('stand beside the spares of those whose games are kept ball by ball', () => {
    const seasonIn = (text) => finish(dayAt(finish(scoreText(text)), 0)).season;
    const { players } = seasonIn(TEAMS + NIGHT.replace(' 130', `\nAnn: 9/ ${'9- '.repeat(9)}`))!;
    assert.deepEqual(
      [seasonIn(TEAMS + NIGHT), players.map(({ player, sparesByPinsLeft }) => [player, sparesByPinsLeft])],
      [undefined, [['Ann', { 1: { made: 1, chances: 10 } }]]],
    );
  });

  it('take a newcomer’s earlier games, so that a bad night earns no handicap', () => {
    const head = `# handicap: 100% of 200\n# averageGames: 12\n${TEAMS.replace('Ann 150', 'Ann')}`;
    const text = head + NIGHT + on('2026-09-08').replace('140 150 130', '100 100 100');
    assert.deepEqual(
      [head.length, text.length].map((cursor) => nightAt(text, cursor).match!.sides[0].rows[0].handicap.text),
      ['60', '60'],
    );
    assert.equal(bowler(text, 'Ann').handicap, 80);
  });
});

describe('bowlers who take turns', () => {
  const head = TEAMS.replace('Ben 170', 'Ben 170, Gus 120') + MATCH;
  for (const [name, text] of [
    ['on the team', `${head}Ann: 140 150 out\nBen: 160 160 150\nGus: out out 130\n`],
    ['without colons, in German', `${head}Ann 140 150 pausiert\nBen 160 160 150\nGus pausiert pausiert 130\n`],
    ['for a whole night', `${head}${REDS}Gus: out\n`],
    ['a line a game', `${head}Ann: 140\nAnn: 150\nAnn: out\nGus: out\nGus: out\nGus: 130\nBen: 160 160 150\n`],
    ['from outside', `${TEAMS}${MATCH}Ann: 140 150 out\nGus: out out 130\nBen: 160 160 150\n`],
    ['as a substitute', `${TEAMS}${MATCH}Ann: 140 150 out\nGus for Ann: out out 130\nBen: 160 160 150\n`],
    ['as a substitute in the first game', `${TEAMS}${MATCH}Ann: out 150 130\nGus for Ann: 140\nBen: 160 160 150\n`],
  ])
    it(`share a night ${name}`, () => assert.deepEqual(table(text + BLUES), USUAL));

  it('do not count a game that they sat out', () =>
    assert.equal(bowler(`${head}Ann: 140 150 out\nBen: 160 160 150\nGus: out out 130\n${BLUES}`, 'Ann').average, 145));

  it('leave a bare vacancy to the side that is short in each game', () =>
    assert.equal(
      table(`${head}Cy: 150 150 150\nAnn: 140 150 out\nBen: 160 160 150\nGus: out out 130\nvacant`).Blues,
      '0-4-0 810',
    ));

  for (const [lines, problem] of [
    ['Ann: 140 150 out\nBen: 160 160 150\n', `unequal-sides ${MATCH.trim()}`],
    ['Ann: 140 150 out\nBen: 160 160 150\nGus: out 120 130\n', `unequal-sides ${MATCH.trim()}`],
    ['Ann: 140 150 out\nBen: 160 160 150\nGus for Ann: out 120 out\n', 'unequal-games Gus for Ann: out 120'],
  ])
    it(`get an error for ${JSON.stringify(lines)}`, () => assert.deepEqual(found(head + lines + BLUES), [problem]));

  it('get the error on a misspelt word, not on the totals beside it', () =>
    assert.deepEqual(found(TEAMS + NIGHT.replace('130', 'otu')), ['unreadable otu']));

  it('leave a title that ends in the word', () =>
    assert.deepEqual(
      ['Girls Night Out', '2026-09-01 Girls Night Out'].map((title) => parseGames(`${title}\nAnn: 150`).problems),
      [[], []],
    ));

  it('fill the vacancy that was written in advance', () =>
    assert.deepEqual(
      table(`${TEAMS}${MATCH}Ann: 140 150 130\nReds: vacant\nGus for Reds: 160 160 150\n${BLUES}`),
      USUAL,
    ));
});

describe('a change of bowlers', () => {
  const later = (day) => on(day).replace('Ben', 'Gus');
  const head = `# handicap: 90% of 220\n${TEAMS}`;

  it('holds from its line on, and leaves the earlier nights as they were', () => {
    const text = `${head}${NIGHT}# roster: Reds = Ann, Gus 120\n${later('2026-09-08')}`;
    assert.deepEqual(found(text), []);
    assert.deepEqual(nightAt(text, head.length).match, nightAt(head + NIGHT).match);
    assert.deepEqual([bowler(text, 'Ben').games, nightAt(text).match!.sides[0].rows[1].average.text], [3, '120']);
  });

  it('gives no entering average to a substitute’s earlier night', () => {
    const first = head + NIGHT.replace('Ben', 'Gus for Ben');
    assert.deepEqual(table(`${first}# Kader: Reds = Ann, Gus 100`), table(first));
  });

  it('moves a bowler to another team', () => {
    const swapped = on('2026-09-08').replace('Ben', 'X').replace('Di', 'Ben').replace('X', 'Di');
    const text = `${TEAMS}${NIGHT}# roster: Reds = Ann, Di\n# roster: Blues = Cy, Ben\n${swapped}`;
    assert.deepEqual(table(text), { Blues: '6-2-0 1800', Reds: '2-6-0 1780' });
  });

  for (const [lines, problem] of [
    [`# roster: Reds = Ann, Gus\n${on('2026-09-08')}${on('2026-09-15')}`, ['unknown-bowler Ben', 'unknown-bowler Ben']],
    ['# roster: Rads = Ann, Gus', ['unknown-team Rads']],
    ['# roster: Reds = Anne, Ben', ['similar-name Anne']],
    ['# roster: Reds = Ann, ann', ['duplicate-bowler ann']],
  ] as const)
    it(`names ${problem[0]}`, () => assert.deepEqual(table(TEAMS + NIGHT + lines, [...problem]), USUAL));

  it('is not assumed for a team’s name, or where the line of a match is missing', () => {
    const greens = '# team: Greens = Ed\nEd: 100 100 100\n';
    for (const lines of [`${NIGHT}Reds:\n`, NIGHT + greens])
      assert.deepEqual(
        scoreLeague(TEAMS + lines.replace('Di: 140 170 140\n', '') + on('2026-09-08')).problems.map(
          ({ severity }) => severity,
        ),
        ['error'],
      );
  });

  for (const [name, members, nights] of [
    ['replaced', 'Ann 150, Gus', NIGHT + later('2026-09-08')],
    ['replaced after two nights', 'Ann 150, Gus', NIGHT + on('2026-09-08')],
    ['deleted', 'Ann 150', NIGHT],
  ])
    it(`keeps the matches of a bowler who was ${name} in the team’s line, and offers a roster`, () => {
      const text = TEAMS.replace('Ann 150, Ben 170', members) + nights;
      const expected = table(TEAMS.replace('Ben 170', 'Ben, Gus') + nights);
      assert.deepEqual([table(text, ['unknown-bowler Ben']), table(mended(text))], [expected, expected]);
      assert.equal(scoreLeague(text).problems[0].severity, 'warning');
    });
});

describe('a split season', () => {
  const reversed = NIGHT.replace('140 150 130', '200 200 200');
  const titles = (text) =>
    scoreLeague(text).segments.map(({ title, teams }) => `${title} ${teams[0].name} ${teams[0].won}`);

  it('starts the points again, and goes on with the averages', () => {
    const text = `${TEAMS}${NIGHT}# segment: Second half\n${on('2027-01-05', reversed)}`;
    assert.deepEqual(titles(text), ['undefined Blues 3', 'Second half Reds 4']);
    assert.deepEqual([table(text).Reds, bowler(text, 'Ann').games], ['5-3-0 1960', 6]);
    assert.deepEqual(
      [TEAMS.length, text.length].map((cursor) =>
        nightAt(text, cursor).standings.map(({ title }) => formatPhrase(title)),
      ),
      [['Standings after this night'], ['Standings: Second half', 'Whole season']],
    );
  });

  it('may name its first part, and have one that is not begun', () =>
    assert.deepEqual(titles(`# Abschnitt: Herbst\n${TEAMS}${NIGHT}# segment: Spring`), [
      'Herbst Blues 3',
      'Spring Reds 0',
    ]));

  it('starts after a match that is handed in late below its line, and so does a roster', () => {
    const others = '# team: Greens = Ed\n# team: Golds = Flo\n';
    const late = '2026-09-01 Greens vs Golds\nEd: 100 100 100\nFlo: 110 110 110\n';
    const text = `${TEAMS}${others}${NIGHT}${on('2026-09-08')}# segment: Two\n# roster: Reds = Ann, Gus\n`;
    for (const entry of [late, late.replace('09-01 Greens vs Golds', '09-30 Greens vs Golds, for 2026-09-01')]) {
      const season = text + entry + on('2026-09-15').replace('Ben', 'Gus');
      assert.deepEqual([found(season), titles(season)], [[], ['undefined Blues 6', 'Two Blues 3']]);
    }
  });

  it('counts a postponed match in the segment of its night', () => {
    const late = NIGHT.replace(MATCH, '2027-01-02 Reds vs Blues, for 2026-09-01\n');
    assert.deepEqual(titles(`${TEAMS}${MATCH}# segment: Spring\n${late}${on('2027-01-05', reversed)}`), [
      'undefined Blues 3',
      'Spring Reds 4',
    ]);
  });
});

describe('a match that is bowled early or late', () => {
  const shifted = (day, lines) => `${day} Reds vs Blues, for 2026-09-01\n${lines}`;
  const blank = (lines) => lines.replace(/:.*/g, ': ');

  it('counts for its night, with the averages of its day', () => {
    const text = `# handicap: 90% of 220\n${TEAMS}${on('2026-09-08')}${shifted('2026-09-12', REDS + BLUES)}`;
    const { date, match, standings } = nightAt(text);
    assert.deepEqual(found(text), []);
    assert.deepEqual(
      [date, match!.sides[0].rows[0].average.text, standings[0].rows[0].pins],
      ['2026-09-01', '140', 1278],
    );
    assert.equal(
      formatPhrase(match!.notes[0]),
      'Entered under 2026-09-12, with the averages of that day. It counts for 2026-09-01.',
    );
  });

  for (const [name, nights] of [
    ['beside the names written in advance', MATCH + blank(REDS + BLUES) + shifted('2026-09-05', REDS + BLUES)],
    ['by one side early', shifted('2026-08-30', REDS) + MATCH + blank(REDS) + BLUES],
    ['by one side late', MATCH + BLUES + shifted('2026-09-05', REDS)],
    ['by each side on its own, on one day', shifted('2026-09-05', REDS) + shifted('2026-09-05', BLUES)],
    ['by one bowler', shifted('2026-08-30', 'Ben: 160 160 150\n') + NIGHT.replace('160 160 150', '')],
    ['in its last game', NIGHT.replace(/ \d+\n/g, '\n') + shifted('2026-09-05', (REDS + BLUES).replace(/:.* /g, ': '))],
  ])
    it(`is one match when it is bowled ${name}`, () =>
      assert.deepEqual(table(`# matchPoints: 1\n${TEAMS}${nights}`), table(`# matchPoints: 1\n${TEAMS}${NIGHT}`)));

  it('may share its day with the regular match', () =>
    assert.equal(table(TEAMS + on('2026-09-08') + shifted('2026-09-08', REDS + BLUES)).Blues, '6-2-0 1800'));

  it('is no forfeit while one side has yet to bowl, and is named once its night is over', () => {
    const early = TEAMS + shifted('2026-08-30', REDS);
    assert.deepEqual([table(early).Blues, table(early + MATCH + blank(BLUES)).Blues], ['0-0-0 0', '0-0-0 0']);
    assert.deepEqual(found(TEAMS + shifted('2026-09-05', REDS)), [
      'unfinished-match 2026-09-05 Reds vs Blues, for 2026-09-01',
    ]);
  });

  it('stays a playoff', () =>
    assert.equal(
      table(`${TEAMS}2026-09-01 Reds vs Blues, playoff\n${shifted('2026-09-05', REDS + BLUES)}`).Blues,
      '0-0-0 0',
    ));

  it('names a date that is not that of the teams’ unbowled match', () => {
    const text = TEAMS + MATCH + shifted('2026-09-19', REDS + BLUES).replace('09-01', '10-01');
    assert.deepEqual([found(text), mended(text)], [['unknown-night 2026-10-01'], text.replace('10-01', '09-01')]);
  });

  it('is not assumed for a night that was moved, whose return match is far ahead', () =>
    assert.deepEqual(found(`${TEAMS}${on('2026-09-09')}2026-11-24 Blues vs Reds\n`), []));

  it('is not counted twice', () => {
    const text = TEAMS + NIGHT + shifted('2026-09-05', REDS + BLUES);
    const codes = new Set(scoreLeague(text).problems.map(({ code }) => code));
    assert.deepEqual([[...codes], bowler(text, 'Ann').games], [['entered-twice'], 3]);
  });

  it('names a date that is nearly a night’s', () => {
    const text = TEAMS + MATCH + shifted('2026-09-05', REDS + BLUES).replace('09-01', '09-02');
    assert.deepEqual([found(text), table(mended(text))], [['unknown-night 2026-09-02'], USUAL]);
  });
});

describe('the line of a match', () => {
  for (const notes of [
    ', lanes 7-8',
    ' (Lanes 7 & 8)',
    ' on lanes 7–8',
    ', Bahnen 7/8, Positionsrunde',
    ' - lanes: 7-8 # early',
  ])
    it(`may end in “${notes}”`, () => {
      const text = TEAMS + NIGHT.replace('Blues', `Blues${notes}`);
      assert.deepEqual([table(text), formatPhrase(nightAt(text).match!.notes[0])], [USUAL, 'On lanes 7-8.']);
    });

  for (const name of ['Sunset Lanes 2', 'Smith, Jones & Co', 'The Playoff', 'All for One', 'Strike Out'])
    it(`keeps the name ${name} whole`, () =>
      assert.deepEqual(
        ['', ', lanes 1-2'].map(
          (notes) => table((TEAMS + NIGHT.replace('Blues', `Blues${notes}`)).replaceAll('Blues', name))[name],
        ),
        [USUAL.Blues, USUAL.Blues],
      ));

  it('says what it takes, where a note cannot be read', () =>
    assert.match(
      scoreLeague(TEAMS + NIGHT.replace('Blues', 'Blues, for week 3')).problems[0].message,
      /^After the teams/,
    ));
});

describe('a secretary’s slip', () => {
  const four = `${TEAMS}# team: Greens = Ed, Flo\n# team: Golds = Gil, Hal\n`;
  const other = '2026-09-01 Greens vs Golds\nEd: 150 150\nFlo: 150 150\nGil: 150 150\nHal: 150 150\n';

  for (const [text, problem, result] of [
    [`${NIGHT}# points: Reds 4, Blues 0`, 'unknown-option # points: Reds 4, Blues 0', '4-0-0 890'],
    [`${MATCH}${REDS}Cy: absent\nDi: 140 170 140\n# forfeit: Blues`, 'unknown-option # forfeit: Blues', '2-0-2 890'],
    [`${NIGHT}# segment Second half`, 'missing-colon # segment Second half', USUAL.Reds],
    [
      `${MATCH}${REDS}Blues: forfeit\n2026-09-05 Reds vs Blues, for 2026-09-01\n${BLUES}`,
      'bad-forfeit Blues: forfeit',
      USUAL.Reds,
    ],
    [MATCH + on('2026-09-05'), 'unknown-night 2026-09-05 Reds vs Blues', USUAL.Reds],
    [`${MATCH}Ann: 140 150 130\nBlues: forfeit`, `short-match ${MATCH.trim()}`, '3-0-1 900'],
    [NIGHT.replace('130', '0'), 'zero-score 0', '2-2-0 900'],
  ])
    it(`is named, and mended: ${problem}`, () =>
      assert.deepEqual([found(TEAMS + text), table(mended(TEAMS + text)).Reds], [[problem], result]));

  it('is named where a match lacks a game', () => {
    const later = on('2026-09-08');
    assert.deepEqual(found(four + NIGHT + other + later), ['short-match 2026-09-01 Greens vs Golds']);
  });

  it('is named where a bowler was moved in the teams’ lines', () => {
    const text = `${four.replace(', Ben 170', '').replace('Flo', 'Flo, Ben')}${NIGHT}${other.replace(/ 150\n/g, ' 150 150\n')}`;
    assert.deepEqual(table(text, ['unknown-bowler Ben']).Reds, USUAL.Reds);
  });

  it('is no remark', () =>
    assert.deepEqual(
      found(`${TEAMS}${NIGHT}# roster: see the board\n# forfeit: Blues was warned\n# second half: 5 January`),
      [],
    ));

  it('is no schedule whose lines have commas', () =>
    assert.deepEqual(found(`${four}2026-09-01 Reds vs Blues, lanes 1-2\n2026-09-01 Greens vs Golds, lanes 3-4\n`), []));

  it('is no newcomer with an average and a name like another', () =>
    assert.deepEqual(found(`${TEAMS}${NIGHT}# roster: Reds = Ann, Len avg 120`), []));
});

describe('a ruling', () => {
  for (const line of [
    'points: Reds 2.5, Blues 1.5',
    'Punkte: blues 1,5; reds 2,5',
    'Points: Reds: 2½ Blues: 1 1/2 # board',
    'points: 2.5-1.5',
  ])
    it(`may be “${line}”`, () =>
      assert.deepEqual(table(TEAMS + NIGHT + line), { Reds: '2.5-1.5-0 890', Blues: '1.5-2.5-0 900' }));

  it('needs no scores, and leaves unearned what it gives nobody', () =>
    assert.deepEqual(table(`${TEAMS}${MATCH}Ann: \npoints: Reds 2, Blues 1`), { Reds: '2-1-1 0', Blues: '1-2-1 0' }));

  it('tells a number in a name from the points', () =>
    assert.equal(
      table(`${TEAMS}${NIGHT}points: Reds 1, Blues 3`.replaceAll('Reds', 'Team 1').replaceAll('Blues', 'Team 12'))[
        'Team 12'
      ],
      USUAL.Blues,
    ));

  it('needs no colon where it is pasted from a spreadsheet', () => {
    for (const line of ['points\tReds 1\tBlues 3', 'points\t1\t3'])
      assert.deepEqual(table(TEAMS + NIGHT + line), table(`${TEAMS}${NIGHT}points: 1-3`));
  });

  for (const line of [
    'points,4,3,1',
    'points: Reds 3',
    'points: Reds 3, Greens 1',
    'points: Reds 3.3, Blues 1',
    'points:',
  ])
    it(`is not “${line}”`, () => assert.equal(table(TEAMS + NIGHT + line, [`bad-ruling ${line}`]).Blues, '0-0-0 0'));

  it('is pointed out where it gives more than there is', () =>
    assert.equal(table(`${TEAMS}${NIGHT}points: 33-1`, ['bad-ruling points: 33-1']).Reds, '33-1-0 890'));

  it('is a bowler’s game outside a match', () => assert.equal(parseGames('Points: 150').games[0].total, 150));
});

describe('the words of a league', () => {
  const text = `${TEAMS}2026-09-05 Reds vs Blues, lanes 1-2, for 2026-09-01, playoff\nAnn: 150 out absent\nBlues: forfeit\npoints: 1-1\n`;
  const suggested = (typed) => {
    const all = TEAMS + typed;
    return suggestionsAt(finish(scoreText(all)), all.lastIndexOf('\n') + 1, all.length).map((each) => each.text.trim());
  };

  it('have help where they stand', () => {
    const words = ['lanes', 'for', 'playoff', 'out', 'absent', 'forfeit', 'points'];
    const helpAt = (word) => wordAt(finish(scoreText(text)), text.indexOf(word) + 1)?.help;
    assert.deepEqual([...words, '150 out'].map(helpAt), [...words.map((word) => LEAGUE_WORDS[word].help), undefined]);
  });

  it('are offered where they fit, in the language of the match', () => {
    assert.deepEqual(suggested(`${MATCH}2026-09-05 Reds vs Blues, f`), [
      'lanes',
      'for 2026-09-01',
      'for',
      'position round',
      'playoff',
    ]);
    assert.deepEqual(suggested(`${MATCH}Ann: 150 o`), ['absent', 'out']);
    assert.deepEqual(['Reds vs b', `${MATCH}Gus for v`].map(suggested), [['bye'], ['vacant']]);
    assert.deepEqual(suggested(`${MATCH}Blues: `), ['forfeit', 'vacant']);
    assert.deepEqual(suggested('Reds gegen Blues\nP'), [
      'Reds: nicht angetreten',
      'Blues: nicht angetreten',
      'Punkte: Reds 0, Blues 0',
    ]);
    assert.deepEqual(
      [`${MATCH}Ann: 150,`, `${MATCH}# a`, `${MATCH}Ann: ${'a'.repeat(600)} a`, 'Ann: a'].flatMap(suggested),
      [],
    );
  });

  it('are all known to the grammar, as Wordlane writes them', () => {
    const patterns =
      grammar.patterns.map(({ match }) => match).join(' ') + JSON.stringify(grammar.patterns[3].captures);
    const spellings = patterns.toLowerCase().replace(/\(\?:|[?)-]/g, '');
    const written = Object.values(LEAGUE_WORDS).flatMap(({ en, de }) => [en[0], de[0]]);
    assert.deepEqual(
      written.filter((word) => !spellings.includes(word.toLowerCase())),
      [],
    );
  });
});
