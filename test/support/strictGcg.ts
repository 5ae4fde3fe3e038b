// What MAGPIE, Macondo and Quackle demand of a record of two players, as read from their source. It shares no code
// with them or with Wordlane, and takes the scores on trust. It allows the loss of a rack at the end,
// which Quackle always misreads.
const RACK = '[\\p{Lu}?]{1,7}';
const FORMS = {
  play: `(?<rack>${RACK}) +(?:\\d+[A-O]|[A-O]\\d+) +(?<tiles>[\\p{L}.]+) +\\+\\d+`,
  pass: `(?<rack>${RACK}) +- +\\+0`,
  exchange: `(?<rack>${RACK}) +-(?<tiles>${RACK}|[1-7]) +\\+0`,
  withdrawn: `(?<rack>${RACK}) +-- +-\\d+`,
  challenge: `(?<rack>${RACK})? +\\(challenge\\) +\\+\\d+`,
  time: `(?<rack>${RACK})? +\\(time\\) +-\\d+`,
  gain: ` *\\((?<tiles>${RACK})\\) +\\+\\d+`,
  loss: `(?<rack>${RACK}) +\\(\\k<rack>\\) +-\\d+`,
};

/** The first reason for which one of them would refuse or misread the record, if there is one. */
export function strictProblem(text: string, tileCount = 100): string | undefined {
  const lines = text.split(/\r?\n/).filter(Boolean);
  if (/[^ -~\r\n]/.test(text) && lines[0] !== '#character-encoding UTF-8') return 'no encoding on the first line';
  const nicks = [1, 2].map((seat) => new RegExp(`^#player${seat} (\\S+) \\S`, 'm').exec(text)?.[1]);
  if (nicks.includes(undefined)) return 'a player without a nick and a full name';
  const firstRack = lines.findIndex((line) => line.startsWith('#rack'));
  if (firstRack >= 0 && firstRack < lines.length - 1) return 'a line below #rack';

  let state = { offBoard: tileCount, scoreless: 0, isOut: false };
  let [before, onTurn] = [state, 0];
  let previous: { kind: string; nick: string; rack: string } | undefined;
  for (const line of lines) {
    if (!line.startsWith('>')) {
      if (previous && !/^#(?:note|rack[12]) /.test(line)) return `a heading below a turn: ${line}`;
      continue;
    }
    const matches = Object.entries(FORMS).map(([kind, form]) => ({
      kind,
      groups: new RegExp(`^>(?<nick>\\S+): ${form} +-?\\d+(?: |$)`, 'u').exec(line)?.groups,
    }));
    const match = matches.find(({ groups }) => groups);
    if (!match) return `no known form: ${line}`;
    const { kind } = match;
    const { nick, rack = '', tiles = '' } = match.groups as Partial<Record<string, string>> & { nick: string };
    const hasEnded = state.isOut || state.scoreless >= 6;

    if (kind === 'play' || kind === 'pass' || kind === 'exchange') {
      if (nick !== nicks[onTurn] || hasEnded) return `out of turn, or after the end: ${line}`;
      const used = /\d/.test(tiles) ? rack.slice(0, Number(tiles)) : tiles.replaceAll('.', '').replace(/\p{Ll}/gu, '?');
      const left = Array.from(used).reduce((rest, tile) => rest.replace(tile, ''), rack);
      if (left.length !== rack.length - (Number(tiles) || used.length)) return `tiles off the rack: ${line}`;
      const offBoard = state.offBoard - (kind === 'play' ? used.length : 0);
      const isOut = kind === 'play' && left === '' && offBoard <= 7;
      [before, state, onTurn] = [
        state,
        { offBoard, isOut, scoreless: kind === 'play' ? 0 : state.scoreless + 1 },
        1 - onTurn,
      ];
    } else if (kind === 'withdrawn' || kind === 'challenge') {
      if (previous?.kind !== 'play' || previous.nick !== nick) return `not below its play: ${line}`;
      if (kind === 'withdrawn' ? rack !== previous.rack : !rack && !state.isOut) return `not its rack: ${line}`;
      if (kind === 'withdrawn') state = { ...before, scoreless: before.scoreless + 1 };
    } else if (!(kind === 'gain' ? state.isOut : kind === 'loss' ? state.scoreless >= 6 : hasEnded))
      return `before the end: ${line}`;
    previous = { kind, nick, rack };
  }
  return undefined;
}
