// All that follows from a ledger: pairings, results, standings and members.
import { range } from '../client.js';
import { basisOf, cellsBySide, handicapOf, keyOf, tallyOf } from './nights.js';
import { pointsOf, sumOf, total } from './points.js';

const highest = (scores) => (scores.length > 0 ? Math.max(...scores) : null);

export const inTwos = (items) =>
  range(1, Math.ceil(items.length / 2)).map((pair) => items.slice(2 * pair - 2, 2 * pair));

/** The teams that are in the league in a week. */
export const teamsIn = ({ teams }, week) =>
  range(1, teams.length).filter(
    (team) => teams[team - 1].firstWeek <= week && week <= teams[team - 1].lastWeek,
  );

/** Each week's matches. */
export function matchesOf(ledger) {
  const cells = cellsBySide(ledger);
  const weeks = [];
  for (const [at, week] of ledger.weeks.entries()) {
    const pairings = week.pairings ?? byPosition(ledger, weeks, at + 1);
    weeks.push(pairings.map((pairing) => matchOf(ledger, week, pairing, cells)));
  }
  return weeks;
}

function byPosition(ledger, earlier, week) {
  const ranked = tableOf(ledger, earlier, teamsIn(ledger, week), range(1, week - 1));
  const pairs = inTwos(ledger.weeks[week - 1].lanes);
  return inTwos(ranked.map(({ team }) => team)).map((teams, at) => ({
    teams,
    lanes: pairs[at] ?? [],
  }));
}

function matchOf({ rules, teams: all }, week, { teams, lanes }, cells) {
  const recap = week.recaps[keyOf(teams)];
  const halves = teams.map((team) => {
    const side = recap?.sides.find((each) => each.team === team);
    const forfeited = week.forfeits.includes(team);
    const roster = recap?.rosters[team] ?? all[team - 1].roster;
    const planned = range(0, rules.teamSize - 1).map(
      (at) => week.lineUps[team]?.find(({ position }) => position === at + 1)?.name ?? roster[at],
    );
    const names = side?.positions.map(({ name }) => name) ?? (forfeited ? [] : planned);
    const bowlers = names.map((name) =>
      name ? `${name}${roster.includes(name) ? '' : ' (substitute)'}` : 'a vacancy',
    );
    return { team, forfeited, bowlers, cells: cells.get(side) ?? [] };
  });
  const sides = halves.map((half, at) => {
    const games = half.cells.length > 0 ? range(0, rules.gamesPerMatch - 1) : [];
    return {
      ...half,
      ...pointsOf(rules, half, halves[1 - at]),
      scores: games.map((game) => sumOf(half.cells, { game }, 'pins')),
      scoresWithHandicap: games.map((game) => sumOf(half.cells, { game }, 'plus')),
    };
  });
  return { teams, lanes, date: week.dates[keyOf(teams)] ?? week.date, sides };
}

export function standingsOf(ledger, matches, from = 1, through = ledger.weeks.length) {
  const weeks = range(from, through);
  const teams = new Set(weeks.flatMap((week) => teamsIn(ledger, week)));
  return tableOf(ledger, matches, [...teams], weeks);
}

function tableOf(ledger, matches, teams, weeks) {
  const all = weeks.flatMap((week) => matches[week - 1].flatMap(({ sides }) => sides));
  const rows = teams.map((team) => {
    const sides = all.filter((side) => side.team === team);
    const bowled = sides.filter(({ forfeited, scores }) => !forfeited && scores.length > 0);
    const [plain, plus] = ['scores', 'scoresWithHandicap'].map((what) =>
      bowled.map((side) => side[what]),
    );
    const adjusted = (what) =>
      total(weeks.map((week) => ledger.weeks[week - 1].adjustments[team]?.[what] ?? 0));
    return {
      team,
      won: total(sides.map(({ won }) => won)) + adjusted('won'),
      lost: total(sides.map(({ lost }) => lost)) + adjusted('lost'),
      unearned: total(sides.map(({ unearned }) => unearned)),
      pins: total(plain.flat()) + adjusted('pins'),
      pinsWithHandicap: total(plus.flat()) + adjusted('pinsWithHandicap'),
      highGame: highest(plain.flat()),
      highSeries: highest(plain.map(total)),
      highGameWithHandicap: highest(plus.flat()),
      highSeriesWithHandicap: highest(plus.map(total)),
    };
  });
  return rows.sort(
    (a, b) => b.won - a.won || b.pinsWithHandicap - a.pinsWithHandicap || a.team - b.team,
  );
}

/** By name, everyone who has a game, whether carried in or bowled by that week. */
export function membersOf(ledger, matches, through = ledger.weeks.length) {
  const sides = matches.slice(0, through).flatMap((week) => week.flatMap((match) => match.sides));
  const bowled = Object.fromEntries(Object.keys(ledger.carried).map((name) => [name, []]));
  const points = {};
  for (const { cells, own } of sides) {
    for (const cell of cells) if (cell.own !== null) (bowled[cell.name] ??= []).push(cell);
    for (const [name, won] of own) points[name] = (points[name] ?? 0) + won;
  }
  return Object.fromEntries(
    Object.entries(bowled).map(([name, cells]) => {
      const scores = cells.map(({ own }) => own);
      const figures = {
        ...tallyOf(ledger, name, scores),
        handicap: handicapOf(ledger.rules, basisOf(ledger, name, scores)),
        highGame: highest(scores),
        highGameWithHandicap: highest(cells.map(({ plus }) => plus)),
        points: points[name] ?? 0,
      };
      return [name, figures];
    }),
  );
}
