// A made-up league and its matches.
import { range } from './client.js';
import { matchesOf, membersOf, standingsOf } from './working/figures.js';
import { ledgerOf } from './working/ledger.js';
import { keyOf } from './working/nights.js';
import { onOffer } from './working/points.js';
import { emptyWeek } from './working/schedule.js';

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

/** The figures of a season in which nothing happened but these weeks of matches. */
export function workedOut(league, weeks) {
  const teamsOf = (sides) => sides.map(({ team }) => team);
  const ledger = {
    ...ledgerOf(league),
    weeks: weeks.map((matches) => ({
      ...emptyWeek(),
      pairings: matches.map((sides) => ({ teams: teamsOf(sides) })),
      forfeits: teamsOf(matches.flat().filter(({ forfeited }) => forfeited)),
      recaps: Object.fromEntries(
        matches.map((sides) => [keyOf(teamsOf(sides)), { sides, rosters: {} }]),
      ),
    })),
  };
  const matches = matchesOf(ledger);
  return {
    onOffer: onOffer(league.rules),
    standings: standingsOf(ledger, matches).map(
      ({ team, won, lost, unearned, pins, pinsWithHandicap }) => ({
        team,
        won,
        lost,
        unearned,
        pins,
        pinsWithHandicap,
      }),
    ),
    members: Object.fromEntries(
      Object.entries(membersOf(ledger, matches)).map(
        ([name, { games, average, highGame, points }]) => [
          name,
          { games, average, highGame, points },
        ],
      ),
    ),
  };
}

export const linesOfSides = (sides) =>
  sides.flatMap(({ team, positions }) =>
    positions.map(({ name, games }, at) => ({ team, position: at + 1, name, scores: games })),
  );

export const byName = (members) =>
  Object.fromEntries(members.map((member) => [member.name, member]));
