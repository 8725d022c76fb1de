import { linesOf } from './league.js';

/** What format 3 adds to a league: every change to a season, and a `mistake` that is voided. */
export const changingSeason = (leagueId, mistake) =>
  [
    [
      'updateLeague',
      { name: 'Owls', rules: { points: { bowlerGame: 1, absenteesFollowTeam: true } } },
    ],
    [
      'carryIn',
      {
        week: 1,
        standings: [{ team: 2, won: 2.5, lost: 0.5, pins: 700, pinsWithHandicap: 800 }],
        members: [
          { name: 'Bea', games: 2, pins: 390 },
          { name: 'Sam', games: 1, pins: 99 },
        ],
      },
    ],
    [
      'addTeam',
      {
        firstWeek: 2,
        team: {
          name: 'Pinks',
          roster: [{ name: 'Vacant' }, { name: 'Gil', average: 111, division: 'Juniors' }],
        },
      },
    ],
    ['updateTeam', { team: 3, lastWeek: 2 }],
    ['updateMember', { name: 'Ann', division: 'Women', carried: { games: 1, pins: 155 } }],
    ['updateMember', { name: 'Al', clearAverage: true, division: '' }],
    ['updateMatch', { week: 1, team: 1, date: '2026-01-15' }],
    [
      'recordMatch',
      {
        week: 1,
        team: 1,
        lines: linesOf({
          1: [
            [null, 151],
            [161, 162],
          ],
          4: [
            [null, 191],
            [121, 122],
          ],
        }),
      },
    ],
    ['recordMatch', { week: 2, team: 1, lines: linesOf({ 1: [[101, 102]], 3: [[141, 142]] }) }],
    [
      'updateSchedule',
      {
        fromWeek: 2,
        weeks: [
          { date: '2026-01-14' },
          { date: '2026-01-27', positionWeek: true },
          { date: '2026-02-03' },
        ],
        lanes: [11, 12, 13, 14],
      },
    ],
    ['updateMatch', { week: 3, team: 1, date: '2026-01-28' }],
    ['updateMatch', { week: 3, team: 1, date: '2026-01-27' }],
    ['updateWeek', { week: 4, matches: [{ teams: [1, 2], lanes: [11, 12] }], idle: [4, 5] }],
    [
      'setLineUp',
      {
        week: 4,
        team: 1,
        lines: linesOf({ 1: [{ name: 'Sam', average: 120, handicap: 5, scores: [null, 133] }] }),
      },
    ],
    ['adjustStanding', { week: 2, team: 4, won: -1, note: 'Late' }],
    [
      'recordMatch',
      { leagueId: mistake, week: 1, team: 1, lines: linesOf({ 1: [[1, 2]], 4: [[3, 4]] }) },
    ],
    ['updateLeague', { leagueId: mistake, voided: true }],
  ].map(([name, args]) => [name, { leagueId, ...args }]);

/** All that shows those changes. */
export const CHANGED_SEASON = [
  `rules { points { absenteesFollowTeam } } teams { roster firstWeek lastWeek }
   carried: members { name division carriedGames carriedPins } nights { date week status }`,
  'weeks { date followsStandings idle matches { teams lanes date } }',
  `second: week(number: 2) { adjustments { team won note } }
   last: week(number: 4) { matches { sides { lineUp { name average handicap scores } } } }`,
];
