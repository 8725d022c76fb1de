// A league small enough to check by eye.
import { expect } from 'vitest';
import { range } from './client.js';
import { newLeague } from './league.js';
import { serve } from './server.js';

const BOWLERS = ['Ann', 'Bo', 'Cy', 'Di', 'Eve', 'Flo'];

export const teamOf = (name, average = 150) => ({
  name: `${name}’s`,
  roster: [{ name, average }],
});

/** Weeks on these days of 2026, such as '01-13'. One that ends in P is a position week. */
export const weeksOn = (...days) =>
  days.map((day) => ({ date: `2026-${day.slice(0, 5)}`, positionWeek: day.endsWith('P') }));

/**
 * Teams of one, each with an average of 150, bowl one game a night. It establishes an average, and a
 * handicap is all that is short of 200. With four teams, on lanes 1-2 and 3-4:
 *
 *     6 January    1v4  2v3
 *     13 January   3v1  4v2
 *     20 January   1v2  3v4
 *     27 January   3v2  4v1
 *
 * With three, whoever would have met team 4 has a bye.
 */
export async function singles({ teams = 4, rules = {}, on = undefined, ...schedule } = {}) {
  const api = on ?? (await serve());
  const league = await newLeague(api, {
    teams: BOWLERS.slice(0, teams).map((name) => teamOf(name)),
    rules: { teamSize: 1, gamesPerMatch: 1, gamesToEstablish: 1, ...rules },
    schedule: { lanes: range(1, teams + (teams % 2)), ...schedule },
  });
  const weeks = async (fields) => (await league.read(`weeks { ${fields} }`)).weeks;
  const matches = async (week, fields) => (await weeks(`matches { ${fields} }`))[week - 1].matches;
  const side = async (week, team, fields) => {
    const asked = `week(number: ${week}) { matches(team: ${team}) { sides { team ${fields} } } }`;
    return (await league.read(asked)).week.matches[0].sides.find((each) => each.team === team);
  };

  return {
    ...league,
    api,
    side,
    /** Such as "1v4 2 3", where 2 and 3 have byes. */
    meetings: async (week) =>
      (await matches(week, 'teams')).map(({ teams }) => teams.join('v')).join(' '),
    /** Such as ['1-2', ''], where the second match has none. */
    lanes: async (week) => (await matches(week, 'lanes')).map(({ lanes }) => lanes.join('-')),
    days: async () => (await weeks('date')).map(({ date }) => date.slice(5)),
    kinds: async () => (await weeks('positionWeek')).map(({ positionWeek }) => positionWeek),
    dayOf: async (week, team) =>
      (await matches(week, 'teams date')).find(({ teams }) => teams.includes(team)).date.slice(5),
    line: async (week, team, fields) => (await side(week, team, `lines { ${fields} }`)).lines[0],
    standing: async (team, fields) =>
      (await league.read(`standings { team ${fields} }`)).standings.find(
        (row) => row.team === team,
      ),
    figures: async (name, fields) =>
      (await league.read(`members { name ${fields} }`)).members.find((row) => row.name === name),

    /** Records a match from each team's one score, or all that its line says. */
    enter: (week, scores) =>
      league.record(
        week,
        Object.fromEntries(
          Object.entries(scores).map(([team, own]) => [team, [own >= 0 ? [own] : own]]),
        ),
      ),
    erase: (week, team) => league.change('recordMatch', { week, team, lines: [] }),
    forfeit: (week, team, forfeited = true) =>
      league.change('forfeitMatch', { week, team, forfeited }),
    move: (week, team, day) => league.change('updateMatch', { week, team, date: `2026-${day}` }),
    join: (name, firstWeek) => league.change('addTeam', { team: teamOf(name), firstWeek }),
    leave: (team, lastWeek) => league.change('updateTeam', { team, lastWeek }),
    redraw: (fromWeek, days, lanes?) =>
      league.change('updateSchedule', { fromWeek, weeks: weeksOn(...days), lanes }),
    pair: (week, meetings, idle?) =>
      league.change('updateWeek', {
        week,
        matches: meetings.map((teams, at) => ({ teams, lanes: [11 + 2 * at, 12 + 2 * at] })),
        idle,
      }),
    lineUp: (week, team, line) =>
      league.change('setLineUp', {
        week,
        team,
        lines: line ? [{ team, position: 1, ...line }] : [],
      }),
    adjust: (week, team, figures) => league.change('adjustStanding', { week, team, ...figures }),
    carry: (name, games, pins) => league.change('updateMember', { name, carried: { games, pins } }),
  };
}

/** A refusal with this code, whose message names its cause. */
export const refusedFor = (attempt, code, cause) =>
  expect(attempt).rejects.toMatchObject({ code, message: expect.stringMatching(cause) });
