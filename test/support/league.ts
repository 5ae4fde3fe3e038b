import seedrandom from 'seedrandom';

interface Line {
  name: string;
  text: string;
  scores: (number | 'absent' | 'vacant')[];
}

/** A made-up season as data and as text, with absences, vacancies, substitutes, ties and options of its own. */
export function seededSeason(seed: number, teamCount = 4, size = 3, weeks = 6) {
  const random = seedrandom(String(seed));
  const below = (limit) => Math.floor(random() * limit);
  const rules = {
    percentage: [0, 80, 90, 100][below(4)],
    base: [160, 200, 220][below(3)],
    gamePoints: 1 + below(2),
    pinPoints: below(3),
    averageGames: [1, 3, 9][below(3)],
    absentDeduction: below(20),
    vacancyScore: 110 + below(30),
    handicapCap: [40, 300][below(2)],
  };
  const entering = new Map<string, number>();
  const teams = Array.from({ length: teamCount }, (_, team) => ({
    name: `Team ${team + 1}`,
    bowlers: Array.from({ length: size }, (_, place) => `P${team}x${place}`),
  }));
  for (const name of teams.flatMap(({ bowlers }) => bowlers)) if (below(3) > 0) entering.set(name, 150 + 10 * below(2));

  const lineOf = (team, name, week): Line => {
    const scores = Array.from({ length: 3 }, () => (seed % 2 ? 150 + 10 * below(2) : 60 + below(240)));
    const kind = below(12);
    if (kind === 0 && entering.has(name))
      return { name, text: `${name}: absent`, scores: ['absent', 'absent', 'absent'] };
    if (kind === 1 && entering.has(name))
      return { name, text: `${name}: = absent ${scores[1]} ${scores[2]}`, scores: ['absent', scores[1], scores[2]] };
    if (kind === 2) return { name: '', text: `${team}: vacant`, scores: ['vacant', 'vacant', 'vacant'] };
    const bowler = kind === 3 && week > 0 ? `Sub${name}` : name;
    return { name: bowler, text: `${bowler}${bowler === name ? '' : ` for ${name}`}: = ${scores.join(' ')}`, scores };
  };
  const nights = Array.from({ length: weeks }, (_, week) => {
    const order = teams.map((team) => ({ team, place: random() })).sort((a, b) => a.place - b.place);
    const sides = order.map(({ team }) => ({
      team: team.name,
      lines: team.bowlers.map((name) => lineOf(team.name, name, week)),
    }));
    const date = new Date(Date.UTC(2026, 8, 1 + 7 * week)).toISOString().slice(0, 10);
    return {
      date,
      matches: Array.from({ length: teamCount >> 1 }, (_, match) => sides.slice(2 * match, 2 * match + 2)),
    };
  });
  const written = nights.map(({ date, matches }) =>
    matches
      .map((sides) =>
        [
          `${date} ${sides[0].team} vs ${sides[1].team}`,
          ...sides.flatMap(({ lines }) => lines.map(({ text }) => text)),
        ].join('\n'),
      )
      .join('\n'),
  );
  const text = [
    ...Object.entries(rules).map(([name, value]) => `# ${name}: ${value}`),
    ...teams.map(
      ({ name, bowlers }) =>
        `# team: ${name} = ${bowlers.map((each) => `${each} ${entering.get(each) ?? ''}`).join(', ')}`,
    ),
    // The dates give the order, not the text.
    ...(seed % 3 === 0 ? written.toReversed() : written),
  ].join('\n');
  return { rules, entering, teams, nights, text };
}

/** The rules of docs/league.md, worked through as a secretary would. It shares no code with the engine. */
export function plainStandings({ rules, entering, teams, nights }: ReturnType<typeof seededSeason>) {
  const sum = (numbers: number[]) => numbers.reduce((a, b) => a + b, 0);
  const mean = (numbers: number[]) => Math.floor(sum(numbers) / numbers.length);
  const handicap = (average) =>
    Math.min(rules.handicapCap, Math.max(0, Math.floor(((rules.base - average) * rules.percentage) / 100)));
  const bowled = ({ scores }: Line) => scores.filter((score) => typeof score === 'number');
  const games = new Map<string, number[]>();
  const known = (name) =>
    (games.get(name)?.length ?? 0) >= rules.averageGames ? mean(games.get(name)!) : entering.get(name);
  const table = teams.map(({ name }) => ({ name, won: 0, lost: 0, pins: 0 }));

  for (const { matches } of nights) {
    for (const sides of matches) {
      const totals = sides.map(({ lines }) =>
        [0, 1, 2].map((game) =>
          sum(
            lines.map((line) => {
              const score = line.scores[game];
              if (score === 'vacant') return rules.vacancyScore + handicap(rules.vacancyScore);
              const average = known(line.name) ?? mean(bowled(line));
              return (score === 'absent' ? average - rules.absentDeduction : score) + handicap(average);
            }),
          ),
        ),
      );
      sides.forEach(({ team }, side) => {
        const row = table.find(({ name }) => name === team)!;
        const hasBowled = sides[side].lines.some((line) => bowled(line).length > 0);
        const share = (ours, theirs) => (!hasBowled || ours < theirs ? 0 : ours === theirs ? 0.5 : 1);
        const won =
          rules.gamePoints * sum(totals[side].map((pins, game) => share(pins, totals[1 - side][game]))) +
          rules.pinPoints * share(sum(totals[side]), sum(totals[1 - side]));
        row.won += won;
        row.lost += 3 * rules.gamePoints + rules.pinPoints - won;
        row.pins += sum(totals[side]);
      });
    }
    for (const line of matches.flat().flatMap(({ lines }) => lines))
      if (bowled(line).length > 0) games.set(line.name, [...(games.get(line.name) ?? []), ...bowled(line)]);
  }
  const bowlers = Array.from(games, ([name, scores]) => ({
    name,
    games: scores.length,
    pins: sum(scores),
    average: mean(scores),
    ...(known(name) !== undefined && { handicap: handicap(known(name)) }),
  }));
  return { teams: table.sort((a, b) => b.won - a.won || b.pins - a.pins), bowlers };
}
