// A made-up season, and its figures worked out by the written rules with none of Pinfall's code.
import { range } from './client.js';

export function madeUpLeague(random) {
  const upTo = (most) => Math.floor(random() * (most + 1));
  const teamSize = 1 + upTo(2);
  const worth = () => random.pick([0, 0.5, 1, 2]);
  return {
    rules: {
      teamSize,
      gamesPerMatch: 1 + upTo(2),
      gamesToEstablish: 1 + upTo(5),
      blindPenalty: upTo(10),
      vacancyScore: 148 + upTo(4),
      handicap: random.pick([
        null,
        { base: 160, percent: 90 },
        { base: 150, percent: 100, max: 3, negative: true },
      ]),
      points: {
        teamGame: worth(),
        teamSeries: worth(),
        bowlerGame: worth(),
        bowlerSeries: worth(),
      },
    },
    rosters: range(1, 2 + upTo(3)).map((team) =>
      Object.fromEntries(
        range(1, Math.max(1, teamSize - upTo(1))).map((at) => [
          `T${team}B${at}`,
          random() < 0.3 ? null : 145 + upTo(10),
        ]),
      ),
    ),
  };
}

/** Each side's forfeit, and by position who was there and their games. Close scores make ties. */
export function madeUpMatch(random, { rules, rosters }, teams) {
  return teams.map((team) => ({
    team,
    forfeited: random() < 0.12,
    positions: range(0, rules.teamSize - 1).map((at) => {
      const name = random() < 0.15 ? `Sub${team}-${at}` : Object.keys(rosters[team - 1])[at];
      const games = range(1, rules.gamesPerMatch).map(() =>
        !name || random() < 0.15 ? null : 140 + Math.floor(random() * 16),
      );
      return { name, games };
    }),
  }));
}

const total = (numbers) => numbers.reduce((a, b) => a + b, 0);
const mean = (games) => (games.length > 0 ? Math.floor(total(games) / games.length) : null);

export function workedOut({ rules, rosters }, weeks) {
  const entering = Object.assign({}, ...rosters);
  const bowled = {};
  const ownPoints = {};
  const teams = rosters.map((_, at) => ({
    team: at + 1,
    won: 0,
    lost: 0,
    unearned: 0,
    pins: 0,
    pinsWithHandicap: 0,
  }));

  function handicapOf(average) {
    if (!rules.handicap) return 0;
    const { base, percent, max = 999, negative } = rules.handicap;
    const pins = Math.floor((Math.abs(base - average) * percent) / 100);
    return average <= base ? Math.min(max, pins) : negative ? -pins : 0;
  }

  /** One cell for each position and game. */
  function cellsOf({ positions }) {
    return positions.flatMap(({ name, games }, position) => {
      const earlier = bowled[name] ?? [];
      const average =
        earlier.length >= rules.gamesToEstablish
          ? mean(earlier)
          : (entering[name] ?? mean([...earlier, ...games.filter((each) => each !== null)]));
      return games.map((own, game) => {
        const pins = own ?? (average === null ? rules.vacancyScore : average - rules.blindPenalty);
        const basis = average ?? rules.vacancyScore;
        return {
          name,
          position,
          game,
          own,
          pins,
          plus: pins + handicapOf(basis),
          mark: basis - rules.blindPenalty,
        };
      });
    });
  }

  const [games, positions] = [range(0, rules.gamesPerMatch - 1), range(0, rules.teamSize - 1)];
  const { teamGame, teamSeries, bowlerGame, bowlerSeries } = rules.points;
  const contests = [
    { worth: teamSeries },
    ...games.map((game) => ({ worth: teamGame, game })),
    ...positions.map((position) => ({ worth: bowlerSeries, position })),
    ...positions.flatMap((position) =>
      games.map((game) => ({ worth: bowlerGame, position, game })),
    ),
  ];

  for (const sides of weeks.flat()) {
    const cells = sides.map(cellsOf);
    for (const [at, { team, forfeited }] of sides.entries()) {
      const row = teams[team - 1];
      const rival = sides[1 - at]?.forfeited === false && cells[1 - at];
      for (const { worth, game, position } of contests) {
        const within = (all) =>
          all.filter(
            (cell) =>
              cell.game === (game ?? cell.game) && cell.position === (position ?? cell.position),
          );
        const sum = (all, what) => total(within(all).map((cell) => cell[what]));
        const last = position === undefined ? null : within(cells[at]).at(-1);
        let share = sum(cells[at], 'pins') >= sum(cells[at], 'mark') && last?.own !== null ? 1 : 0;
        if (rival) {
          const lead = sum(cells[at], 'plus') - sum(rival, 'plus');
          share = lead > 0 ? 1 : lead === 0 ? 0.5 : 0;
        }
        if (forfeited) share = 0;
        row.won += worth * share;
        row[rival || forfeited ? 'lost' : 'unearned'] += worth * (1 - share);
        if (last && last.own !== null) {
          ownPoints[last.name] = (ownPoints[last.name] ?? 0) + worth * share;
        }
      }
      if (forfeited) continue;
      row.pins += total(cells[at].map(({ pins }) => pins));
      row.pinsWithHandicap += total(cells[at].map(({ plus }) => plus));
    }
    for (const { name, own } of cells.flat()) if (own !== null) (bowled[name] ??= []).push(own);
  }

  return {
    onOffer: total(contests.map(({ worth }) => worth)),
    standings: teams.sort(
      (a, b) => b.won - a.won || b.pinsWithHandicap - a.pinsWithHandicap || a.team - b.team,
    ),
    members: Object.fromEntries(
      Object.entries(bowled).map(([name, own]) => [
        name,
        {
          games: own.length,
          average: mean(own),
          highGame: Math.max(...own),
          points: ownPoints[name],
        },
      ]),
    ),
  };
}

export const rowsOf = (sides) =>
  sides.flatMap(({ team, positions }) =>
    positions.map(({ name, games }, at) => ({ team, position: at + 1, name, scores: games })),
  );

export const byName = (members) =>
  Object.fromEntries(members.map((member) => [member.name, member]));
