// The changes of a season as it is lived, each at its worst in a season that is wholly on paper.
import { post } from './load.js';
import { range } from './report.js';

const PREVIEW = 'league { standings { name won } members { name average } weeks { date } }';

const dayOf = (days) => new Date(Date.UTC(2026, 0, 6 + days)).toISOString().slice(0, 10);

/** By name, the changes of one run, in order. Only a preview shows nothing to a watcher. */
export function seasonChanges(server, id, { teams, roster, weeks }, run) {
  const make = (name, args, fields = 'replayed') =>
    post(server, { query: `mutation { ${name}(leagueId: "${id}", ${args}) { ${fields} } }` });
  const preview = (name, args) =>
    Object.assign(() => make(name, `${args}, preview: true`, PREVIEW), { isUnseen: true });

  const newTeam = teams + run;
  const lanes = `lanes: [${range(64)}]`;
  const weeksFrom = (first, last, delay) => {
    const dates = range(last - first + 1).map((at) => dayOf(7 * (first - 1 + at) + delay));
    return `fromWeek: ${first}, weeks: [${dates.map((date) => `{ date: "${date}" }`)}], ${lanes}`;
  };
  const makeUp = `week: 1, team: ${run}, date: "${dayOf(7 * weeks + run)}"`;
  const idle = range(newTeam - 2).map((at) => at + 3);

  const carryIn = () =>
    post(server, {
      query: `mutation ($standings: [CarriedStandingInput!]!, $members: [CarriedMemberInput!]!) {
        carryIn(leagueId: "${id}", week: 1, standings: $standings, members: $members) { replayed }
      }`,
      variables: {
        standings: range(teams).map((at) => ({ team: at + 1, won: run, pins: at })),
        members: range(teams * roster).map((at) => ({
          name: `Member ${Math.floor(at / roster)}-${at % roster}`,
          games: run,
          pins: 160 * run,
        })),
      },
    });

  return {
    'Preview of a make-up': preview('updateMatch', makeUp),
    'Preview of a snow day': preview('updateSchedule', weeksFrom(1, weeks, run)),
    'Make-up in week 1': () => make('updateMatch', makeUp),
    'Every week put back': () => make('updateSchedule', weeksFrom(1, weeks, run)),
    'A team joins in week 1': () =>
      make('addTeam', `firstWeek: 1, team: { name: "Late ${run}", roster: [{ name: "L${run}" }] }`),
    'Line-up in week 1': () =>
      make('setLineUp', `week: 1, team: ${newTeam}, lines: [{ team: ${newTeam}, position: 1 }]`),
    'Weeks added, to 60': () => make('updateSchedule', weeksFrom(weeks + 1, 60, run)),
    'Roll-off': () =>
      make('updateWeek', `week: 60, matches: [{ teams: [1, 2], lanes: [1] }], idle: [${idle}]`),
    'Weeks dropped': () => make('updateSchedule', weeksFrom(weeks + 1, weeks, run)),
    'A team leaves': () => make('updateTeam', `team: ${newTeam}, lastWeek: 0`),
    'It comes back': () => make('updateTeam', `team: ${newTeam}, lastWeek: 60`),
    'Ruling in week 1': () => make('adjustStanding', `week: 1, team: 1, won: ${run}`),
    'Forfeit in week 1': () => make('forfeitMatch', `week: 1, team: ${run}`),
    'A member’s carried games': () =>
      make('updateMember', `name: "Member 0-1", carried: { games: 9, pins: ${1000 + run} }`),
    'A season carried in': carryIn,
    'Rule for absentees': () =>
      make('updateLeague', `rules: { points: { absenteesFollowTeam: ${run % 2 === 1} } }`),
    Voiding: () => make('updateLeague', 'voided: true'),
    'Bringing back': () => make('updateLeague', 'voided: false'),
  };
}
