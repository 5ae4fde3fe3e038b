import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { dayAt } from '../../src/app/bowling/day';
import { scoreText } from '../../src/app/bowling/scoring';
import { leagueOf, readLog, scoreLeague } from '../../src/engines/bowling';
import { applyEdits, finish, formatPhrase } from '../../src/engines/common';
import { problemsIn } from '../support/bowling';
import { seededSeason } from '../support/league';
import { plainStandings } from '../support/plainLeague';

const HEAD = `# handicap: 90% of 220
# team: Strikers = Anna 150, Ben 170
# team: Spares = Dee 140, Eli
`;
const NIGHT = `2026-09-01 Strikers vs Spares
Anna: = 145 167 189
Ben: absent
Dee: 140 150 160
Eli: 98 121 130
`;
const leagueIn = (text) => finish(leagueOf(readLog(text)));
const found = (text) => problemsIn(text, scoreLeague(text));
const mended = (text, fix = 0) => applyEdits(text, scoreLeague(text).problems[0].fixes![fix].edits);
const points = (text) => Object.fromEntries(scoreLeague(text).teams.map(({ name, won }) => [name, won]));

describe('a bowling league', () => {
  it('scores a night by the default rules', () => {
    // The games are 413, 435 and 457 against 403, 436 and 455.
    const teams = [
      { name: 'Strikers', won: 3, lost: 1, pins: 1305 },
      { name: 'Spares', won: 1, lost: 3, pins: 1294 },
    ];
    assert.deepEqual(scoreLeague(HEAD + NIGHT), {
      problems: [],
      teams,
      segments: [{ teams }],
      bowlers: [
        { name: 'Anna', games: 3, pins: 501, average: 167, handicap: 47 },
        { name: 'Ben', games: 0, pins: 0, handicap: 45 },
        { name: 'Dee', games: 3, pins: 450, average: 150, handicap: 63 },
        { name: 'Eli', games: 3, pins: 349, average: 116, handicap: 93 },
      ],
    });
  });

  for (const isEventful of [false, true]) {
    it(`agrees with a plain calculation over seeded seasons ${isEventful ? 'with every rule' : 'of usual nights'}`, () => {
      const byName = (a, b) => a.name.localeCompare(b.name);
      const seen = new Set<string>();
      for (let seed = 0; seed < 150; seed++) {
        const season = seededSeason(seed, isEventful ? 4 + (seed % 4) : 4, 3, 6, isEventful);
        const [{ problems, teams, segments, bowlers }, expected] = [scoreLeague(season.text), plainStandings(season)];
        assert.deepEqual([problems, teams, segments], [[], expected.teams, expected.segments], season.text);
        assert.deepEqual(bowlers.filter(({ games }) => games > 0).sort(byName), expected.bowlers.sort(byName));
        if (teams.some(({ won }) => won % 1)) seen.add('tie');
        if (teams.some(({ unearned }) => unearned)) seen.add('unearned');
        for (const word of season.text.match(/\w+/g)!) seen.add(word);
      }
      const events = `unearned forfeit forfeitPoints bye byePoints matchPoints absentScore difference games out roster
        segment points playoff`;
      assert.deepEqual(
        ['tie', ...(isEventful ? events.split(/\s+/) : [])].filter((event) => !seen.has(event)),
        [],
      );
    });
  }

  it('gives no handicap without a handicap line', () =>
    assert.equal(scoreLeague(HEAD.replace(/.*\n/, '') + NIGHT).teams[0].pins, 981));

  for (const [name, from, to] of [
    ['a game a line', 'Anna: = 145 167 189', 'Anna: 145\nAnna: X 7/ 9- X -8 8/ -6 X X X81\nanna: 189'],
    ['a date above it', '2026-09-01 ', '1 September 2026\n'],
    ['a substitute who was not planned for', 'Eli: 98', 'Eli: \nGus for Eli: 98'],
    ['a substitute for an absentee', 'Eli: 98', 'Eli: absent\nGus for Eli: 98'],
    ['a vacancy that scores as much', 'Ben: absent', '# vacancyScore: 150\n# absentDeduction: 0\nBen: 160 160 160'],
  ]) {
    it(`reads a match with ${name}`, () => {
      const text = HEAD + NIGHT.replace(from, to);
      assert.deepEqual([found(text), scoreLeague(text).teams], [[], scoreLeague(HEAD + NIGHT).teams]);
    });
  }

  it('gives a vacancy with no name to the side that is short', () => {
    const [strikers] = leagueIn(HEAD + NIGHT.replace('Ben: absent\n', '') + 'vacant').nights[0].matches[0].sides;
    assert.deepEqual([strikers.series.scratch, strikers.series.handicap], [501 + 360, 3 * (63 + 90)]);
  });

  describe('with a vacancy on both teams', () => {
    const head =
      '# handicap: 90% of 220\n# team: Reds = Cy 140, vacant\n# team: Blues = Di 140, vacant\nReds vs Blues\n';
    const [cy, di, gus] = ['Cy: 150 150 150', 'Di: 150 150 150', 'Gus for vacant: 200 210 220'];
    for (const [name, blues, ...lines] of [
      ['under a Blue', 3, cy, 'vacant', di, gus],
      ['above the first Blue', 3, gus, di, cy, 'vacant'],
      ['between the sides', 3, cy, 'vacant', gus, di],
      ['under a Red', 1, cy, gus, di, 'vacant'],
      ['anywhere, if the other vacancy is named', 3, cy, gus, di, 'Reds: vacant'],
      ['anywhere, if the team is named', 3, cy, gus.replace('vacant', 'Blues'), di, 'vacant'],
      ['on a line for each game', 3, cy, 'vacant', di, ...[200, 210, 220].map((pins) => `Gus für unbesetzt: ${pins}`)],
    ] as const) {
      it(`places a substitute who stands ${name}`, () => {
        const text = head + lines.join('\n');
        assert.deepEqual([points(text).Blues, found(text)], [blues, []]);
      });
    }

    it('says which side it took where the lines do not show it, and offers both', () => {
      const text = head + [cy, di, gus, 'vacant'].join('\n');
      const results = [text, mended(text, 0), mended(text, 1)].map((each) => [points(each).Blues, ...found(each)]);
      assert.deepEqual(results, [[3, 'ambiguous-vacancy vacant'], [3], [1]]);
    });

    it('takes the only team that lists a vacancy', () => {
      const text = head.replace('Cy 140, vacant', 'Cy 140, Ed') + [cy, gus, di, 'vacant'].join('\n');
      assert.deepEqual([points(text).Blues, found(text)], [3, []]);
    });
  });

  for (const rule of [
    'bonusForHighGame: 1',
    'tieBreak: total pins',
    'Bonus points: 2',
    'forfeit: yes',
    'vacant: 130',
    'split season: yes',
    'gamePoint: 2',
  ]) {
    it(`warns that it lacks the rule “${rule}”`, () => {
      const text = `# ${rule}\n${HEAD}${NIGHT}`;
      const { severity, fixes } = scoreLeague(text).problems[0];
      assert.deepEqual([severity, found(text)], ['warning', [`unknown-option ${rule.split(':')[0]}`]]);
      assert.deepEqual(
        fixes!.flatMap(({ edits }) => found(applyEdits(text, edits))),
        [],
      );
    });
  }

  it('passes over remarks', () => {
    const remarks = [
      'note: bring shoes',
      'Ann: sick today',
      'McKay: 150 160',
      'absent: Ben',
      'lanes: 7',
      'points: 3-1',
    ];
    assert.deepEqual(found(HEAD + remarks.map((remark) => `# ${remark}\n`).join('') + NIGHT), []);
  });

  it('takes a small number for part of a name', () =>
    assert.deepEqual(
      scoreLeague('# team: A = Player 1, Player 2 150').bowlers.map(({ name }) => name),
      ['Player 1', 'Player 2'],
    ));

  for (const written of ['Anna: 150', 'Anna, 150', 'Anna\t150', 'Anna 150.7', 'Anna 150,7', 'Anna (150)'])
    it(`reads the entering average of ${written}`, () =>
      assert.deepEqual(scoreLeague(HEAD.replace('Anna 150', written) + NIGHT), scoreLeague(HEAD + NIGHT)));

  it('offers the colon that an option lacks', () => {
    const text = HEAD.replace('handicap:', 'handicap') + NIGHT;
    assert.equal(applyEdits(text, scoreLeague(text).problems[0].fixes![0].edits), HEAD + NIGHT);
  });

  describe('with a mistake in its second night', () => {
    const second = NIGHT.replace('09-01', '09-08');
    for (const [from, to, problem, isMended] of [
      ['Anna', 'Ana', 'unknown-bowler Ana', true],
      ['Eli:', 'Gus:', 'unknown-bowler Gus', true],
      ['Eli:', 'Gus for Elli:', 'unknown-bowler Elli', true],
      ['Spares', 'Spars', 'unknown-team Spars', true],
      ['Ben: absent\n', '', 'unequal-sides 2026-09-08 Strikers vs Spares', true],
      [' 160', '', 'unequal-games Dee: 140 150', true],
      ['Ben:', 'Anna: = 145 167 189\nBen:', 'entered-twice Anna: = 145 167 189', true],
      ['Eli:', 'Anna for Eli:', 'entered-twice Anna', false],
      ['Ben: absent', 'Dee for Ben: 150 150 150', 'entered-twice Dee', false],
      ['140 150 160', '140 150 360', 'bad-total 360', false],
      ['140 150 160', '140 150\nDee: X 7/', 'unfinished-match Dee: X 7/', false],
      ['140 150 160', '90 81 72', 'unfinished-match Dee: 90 81 72', true],
    ] as const) {
      it(`names ${problem}, and counts the first`, () => {
        const text = HEAD + NIGHT + second.replace(from, to);
        const { problems, bowlers } = leagueIn(text);
        assert.deepEqual(
          [found(text).filter((each) => !each.startsWith('ambiguous')), points(text)],
          [[problem], points(HEAD + NIGHT)],
        );
        assert.equal(bowlers.size, 4);
        if (isMended) assert.deepEqual(found(applyEdits(text, problems[0].fixes![0].edits)), []);
      });
    }

    for (const [name, copy] of [
      ['the same scores', NIGHT],
      [
        'other scores and the teams swapped',
        NIGHT.replace('Strikers vs Spares', 'Spares vs Strikers').replace('98', '99'),
      ],
    ]) {
      it(`counts a match once that is entered again with ${name}, and offers to remove it`, () => {
        const text = `${HEAD}${NIGHT}\n${second}\n${copy}`;
        assert.deepEqual(found(text), [`entered-twice ${copy.split('\n')[0]}`]);
        assert.deepEqual({ ...scoreLeague(text), problems: [] }, scoreLeague(HEAD + NIGHT + second));
        assert.equal(mended(text), `${HEAD}${NIGHT}\n${second}`);
      });
    }

    it('says that the scores differ before it removes a second entry', () =>
      assert.deepEqual(
        [NIGHT, NIGHT.replace('98', '99')].map((copy) =>
          formatPhrase(leagueIn(HEAD + NIGHT + copy).problems[0].fixes![0].title),
        ),
        ['Remove this second entry of the match', 'Remove this second entry, although its scores differ'],
      ));

    it('removes the empty one of two entries of a match, whichever comes first', () => {
      const empty = NIGHT.replace(/:.*/g, ':');
      for (const entries of [`${empty}\n${NIGHT}`, `${NIGHT}\n${empty}`, empty + NIGHT.replace('2026-09-01 ', '')]) {
        const { fixes } = scoreLeague(HEAD + entries).problems.find(({ code }) => code === 'entered-twice')!;
        assert.deepEqual(scoreLeague(applyEdits(HEAD + entries, fixes![0].edits)), scoreLeague(HEAD + NIGHT));
      }
    });

    it('keeps the scores under a misspelt team in the averages', () => {
      const night = second.replace('Eli', 'Gus for Eli');
      const [right, wrong] = [night, night.replace('Spares', 'Spars')].map((each) => scoreLeague(HEAD + NIGHT + each));
      assert.deepEqual([wrong.bowlers, wrong.teams], [right.bowlers, scoreLeague(HEAD + NIGHT).teams]);
    });

    it('counts no bowler twice where a team has two matches on one night', () => {
      const text = `${HEAD}# team: Third = Flo\n${NIGHT}Strikers vs Third\nAnna: 100 100 100\nFlo: 110 110 110`;
      assert.deepEqual(
        [found(text), scoreLeague(text).bowlers.map(({ games }) => games)],
        [['entered-twice Strikers'], [3, 0, 3, 3, 3]],
      );
    });

    it('takes a substitute who bowls beside a similar name for another person', () =>
      assert.deepEqual(found(HEAD + NIGHT.replace('Eli', 'Hanna for Eli')), []));

    it('names a year that would put the night first', () => {
      const text =
        HEAD + ['2026-12-18', '2026-12-25', '2026-01-01'].map((day) => NIGHT.replace('2026-09-01', day)).join('');
      assert.deepEqual([found(text), mended(text)], [['unlikely-year 2026-01-01'], text.replace('2026-01', '2027-01')]);
    });

    it('offers no year for a leap day that would lack it', () => {
      const days = ['2027-02-15', '2027-02-22', '2028-02-29', '2027-03-08'];
      const text = HEAD + days.map((day) => NIGHT.replace('2026-09-01', day)).join('');
      assert.deepEqual(found(text), ['unlikely-year 2028-02-29']);
      assert.equal(scoreLeague(text).problems[0].message.includes('2027-02-29'), false);
    });

    it('warns of a substitute who is nearly a known one, unless both are listed', () => {
      const text = HEAD + NIGHT.replace('Eli', 'Gus for Eli') + second.replace('Eli', 'Guss for Eli');
      assert.deepEqual([found(text), found(`# substitutes: Gus, Guss 120\n${text}`)], [['similar-name Guss'], []]);
    });
  });

  for (const [text, problem] of [
    [`${HEAD}# team: Third = Flo, anna 160`, 'duplicate-bowler anna 160'],
    [HEAD + NIGHT + 'Anna: 100\n'.repeat(200), 'too-large 2026-09-01 Strikers vs Spares'],
    [`${HEAD}Strikers vs Spares\nAnna: 100\nAnna: 110\nAnna: 120\nBen:\nDee:\nEli:`, 'unfinished-match Ben:'],
    [`${HEAD}Strikers vs Spares\nAnna: 100\nAnna: 110\nBen: 120\nDee: 130\nEli: 140`, 'unequal-games Anna: 110'],
    ['# team: A = Flo 301', 'bad-average Flo 301'],
    [HEAD + NIGHT.replace('98 121 130', 'absent'), 'no-average Eli: absent'],
    [`${HEAD}2026-08-25 Anna: 150 160`, 'no-match Anna'],
  ]) {
    it(`finds ${problem}`, () => assert.deepEqual(found(text), [problem]));
  }

  it('has an example with no problem', () =>
    assert.deepEqual(found(readFileSync('examples/tuesday-mixed.bowling', 'utf8')), []));

  it('shows the match at the cursor with its workings, and the standings as of that night', () => {
    const text = HEAD + NIGHT + NIGHT.replace('09-01', '09-08');
    const nightAt = (cursor) => finish(dayAt(finish(scoreText(text)), cursor)).night!;
    const [first, second] = [nightAt(HEAD.length), nightAt(text.length)];
    const [anna, ben] = second.match!.sides[0].rows;
    assert.deepEqual(
      [first.date, first.standings[0].rows[0].won, second.date, nightAt(0).date],
      ['2026-09-01', '3', '2026-09-08', '2026-09-08'],
    );
    assert.deepEqual(
      [anna.handicap, ben.games[0], first.match!.sides[0].totals[1].points!].map(({ why }) => formatPhrase(why![0])),
      [
        '90% of (220 − 167), rounded down: 47. The average is 501 pins ÷ 3 games of earlier nights.',
        'Absent: the average of 170 less 10 is 160.',
        'Lost by 1: 327 + 108 = 435 against 271 + 165 = 436.',
      ],
    );
  });
});
