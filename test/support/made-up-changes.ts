// Every kind of change to a season, made up at random. Some of them must be refused.
import { range } from './client.js';
import { inTwos, matchesOf, teamsIn } from './working/figures.js';
import { namesIn, recapsIn } from './working/ledger.js';

const DAY_MS = 86_400_000;
export const daysAfter = (date, days) =>
  new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);

export const lanesFor = (pairs, first = 1) => range(first, first + 2 * pairs - 1).map(String);

/** A mutation's name and arguments. `serial` makes new names. Few recaps leave more to be rearranged. */
export function madeUpChange(random, ledger, { serial, fewRecaps }) {
  const { rules, weeks, teams } = ledger;
  const { pick } = random;
  const between = (least, most) => pick(range(least, most));
  const shuffled = (items) =>
    items
      .map((item) => [random(), item])
      .sort(([a], [b]) => a - b)
      .map(([, item]) => item);

  const week = between(1, weeks.length);
  const { date, forfeits, recaps, dates } = weeks[week - 1];
  const matches = matchesOf(ledger)[week - 1];
  const anyTeam = between(1, teams.length);
  // Changes pile up on the first match, so that they meet each other.
  const met = (random() < 0.5 ? matches[0] : pick(matches))?.teams ?? [anyTeam];
  const team = random() < 0.1 ? anyTeam : pick(met);
  const rostered = teams.flatMap(({ roster }) => roster.filter(Boolean));
  const known = [...new Set([...rostered, ...recapsIn(ledger).flatMap(namesIn)])];
  const scores = (absent) =>
    range(1, rules.gamesPerMatch).map(() => (random() < absent ? null : between(140, 155)));
  const newcomer = (at) => ({ name: `New ${serial}-${at}`, average: pick([undefined, 148, 153]) });

  function recap() {
    // These stand in for any team, and so can bowl twice on one night.
    const spare = shuffled(['Sam', 'Sid', 'Sue']);
    const sides = matches.find((match) => match.teams.includes(team))?.teams ?? [team];
    const present = sides.filter((side) => random() > (forfeits.includes(side) ? 0.6 : 0.03));
    const empty = random() < 0.3 ? between(0, rules.teamSize - 1) : null;
    return present.flatMap((side) =>
      range(0, rules.teamSize - 1).map((at) => {
        const stand = spare.find((name) => !rostered.includes(name));
        const name =
          random() < 0.2 && stand
            ? spare.splice(spare.indexOf(stand), 1)[0]
            : (teams[side - 1].roster[at] ?? undefined);
        const absent = !name || at === empty ? 1 : 0.15;
        return { team: side, position: at + 1, name, scores: scores(absent) };
      }),
    );
  }

  function byHand() {
    const kept = matches.filter(
      () => random() < (Object.keys({ ...recaps, ...dates }).length > 0 ? 0.7 : 0),
    );
    const rest = shuffled(teamsIn(ledger, week)).filter((each) =>
      kept.every((match) => !match.teams.includes(each)),
    );
    const idle = rest.splice(0, kept.length === 0 && rest.length < 3 ? 0 : pick([0, 1, 2]));
    const meetings = [...kept.map((match) => shuffled(match.teams)), ...inTwos(rest)];
    if (random() < 0.3) meetings.push(...(meetings.pop() ?? []).map((each) => [each]));
    if (random() < 0.1 || meetings.length === 0) meetings.push([anyTeam]);
    const pairings = meetings.map((each, at) => ({ teams: each, lanes: lanesFor(1, 21 + 2 * at) }));
    return { week, matches: pairings, idle };
  }

  function redrawn() {
    const fromWeek = between(1, weeks.length + (random() < 0.15 ? 2 : 1));
    const lastWeek = Math.min(8, Math.max(2, weeks.length + pick([-2, -1, 0, 0, 1, 1])));
    const start = weeks[fromWeek - 2]?.date ?? '2025-12-30';
    const delay = random() < 0.06 ? -7 : pick([0, 0, 7]);
    const given = range(fromWeek, Math.max(fromWeek - 1, lastWeek)).map((number, at) => ({
      date: daysAfter(start, delay + 7 * (at + 1)),
      positionWeek: random() < 0.15 !== (weeks[number - 1]?.positionWeek ?? false),
    }));
    const pairs = Math.max(1, Math.floor(teams.length / 2) + pick([-1, 0, 0, 1, 2]));
    return { fromWeek, weeks: given, lanes: pick([undefined, lanesFor(pairs, pick([1, 11]))]) };
  }

  const lineUp = () => [
    { team, position: between(1, rules.teamSize), ...newcomer(0), scores: scores(0.5) },
  ];
  const carried = (games) => ({ games, pins: games * pick([141, 149, 158]) });
  const figure = (...values) => pick([0, ...values]);
  const [name, other] = shuffled(known);
  const [first, second] = shuffled(Object.keys(ledger.carried));

  const joining = () => ({
    team: {
      name: `Late ${serial}`,
      roster: [pick([newcomer(1), { name: 'Vacant' }]), newcomer(2)],
    },
    firstWeek: random() < 0.1 ? weeks.length + 2 : week,
  });
  const newRoster = () => [
    newcomer(1),
    ...teams[team - 1].roster.slice(1).map((each) => ({ name: each ?? 'Vacant' })),
  ];
  const ruling = () => ({
    won: figure(2, -1, 0.5),
    lost: figure(1, -0.5),
    pins: figure(400, -7),
    pinsWithHandicap: figure(450, -9),
  });

  const takingOver = () => ({
    week,
    standings: [{ team, ...ruling() }],
    members: [name, `Old ${serial}`].map((each) => ({ name: each, ...carried(2) })),
  });

  // How often, the mutation, and its arguments.
  const kinds = [
    [fewRecaps ? 2 : 16, 'recordMatch', () => ({ week, team, lines: recap() })],
    [3, 'recordMatch', () => ({ week, team, lines: [] })],
    [4, 'forfeitMatch', () => ({ week, team, forfeited: !forfeits.includes(team) })],
    [
      5,
      'updateMatch',
      () => ({ week, team, date: daysAfter(date, figure(-30, -7, -3, 3, 7, 10)) }),
    ],
    [
      fewRecaps ? 5 : 1,
      'setLineUp',
      () => ({ week, team, lines: weeks[week - 1].lineUps[team] ? [] : lineUp() }),
    ],
    [2, 'adjustStanding', () => ({ week, team, ...ruling() })],
    [1, 'carryIn', takingOver],
    [teams.length < 7 ? 2 : 0, 'addTeam', joining],
    [
      fewRecaps ? 6 : 2,
      'updateTeam',
      () => ({ team: anyTeam, lastWeek: pick([week - 1, week, week, 60, 60]) }),
    ],
    [1, 'updateTeam', () => ({ team, roster: newRoster() })],
    [1, 'updateWeek', () => ({ week, date: daysAfter(date, pick([-10, 3, 10])) })],
    [2, 'updateWeek', byHand],
    [fewRecaps ? 7 : 3, 'updateSchedule', redrawn],
    [3, 'updateMember', () => ({ name, carried: carried(figure(1, 2, 6)) })],
    [1, 'updateMember', () => ({ name, ...pick([{ average: 151 }, { clearAverage: true }]) })],
    [other ? 1 : 0, 'updateMember', () => ({ name, newName: other })],
    [second ? 1 : 0, 'updateMember', () => ({ name: first, newName: second })],
    [1, 'updateLeague', () => ({ rules: { points: { absenteesFollowTeam: random() < 0.7 } } })],
  ];
  const [, mutation, argsOf] = pick(kinds.flatMap((kind) => Array(kind[0]).fill(kind)));
  return [mutation, argsOf()];
}
