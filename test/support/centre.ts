import { MARKS_167 } from './bowling.js';
import { CHANGED_SEASON, changingSeason } from './changing-season.js';
import { named } from './client.js';
import { BOARD, HISTORY } from './fields.js';
import { DOUBLES, linesOf, MATCH, MEMBER, STANDING } from './league.js';

/** Something of every kind of event and rule. The format fixtures were made with it. */
const EVENING = [
  [
    'startGame',
    {
      lane: 1,
      bowlers: [
        { name: 'Zoë', average: 130 },
        { name: '李雷', handicap: 7, noTap: 10 },
      ],
      rules: { noTap: 9, handicap: { base: 220, percent: 70 } },
    },
  ],
  ['roll', { lane: 1, pins: 9 }],
  ['roll', { lane: 1, standing: [7, 10] }],
  ['roll', { lane: 1, mark: 'Foul' }],
  ['roll', { lane: 1, pins: 6, split: true, bowlerNumber: 2 }],
  ['correctFrame', { lane: 1, bowlerNumber: 2, frame: 1, notation: '8/' }],
  ['roll', { lane: 1, mark: '/' }],
  ['undo', { lane: 1 }],
  ['addBowler', { lane: 1, bowler: { name: 'Cy' } }],
  ['updateBowler', { lane: 1, bowlerNumber: 3, name: 'Cyrus', handicap: 3, withdrawn: true }],
  ['moveGame', { lane: 1, toLane: 'left' }],
  ['abandonGame', { lane: 'left' }],
  ['nextGame', { lane: 'left' }],
  ['startGame', { lane: 2, bowlers: named('Di'), rules: { scoring: 'CURRENT_FRAME' } }],
  ...Array(10).fill(['roll', { lane: 2, mark: 'X' }]),
  ['clearLane', { lane: 2 }],
];

/** What format 2 can hold besides. Its fixtures were made with both. */
const LATE_EVENING = [
  [
    'startGame',
    { lane: 3, bowlers: [{ name: 'Eve', average: 120, handicap: 4 }, { name: 'Flo' }] },
  ],
  ['updateBowler', { lane: 3, bowlerNumber: 2, away: true, average: 90, noTap: 8 }],
  ['roll', { lane: 3, pins: 7 }],
  ['correctFrame', { lane: 3, bowlerNumber: 1, frame: 1, standing: [[7, 10], [7]] }],
  ['abandonGame', { lane: 3 }],
  ['nextGame', { lane: 3, bowlerNumbers: [2, 1], rules: { handicap: { base: 200, percent: 80 } } }],
  [
    'recordGame',
    {
      date: '2025-03-04',
      tags: ['Cup'],
      bowlers: [
        { name: 'Eve', notation: MARKS_167 },
        { name: 'Flo', score: 133 },
      ],
    },
  ],
  ['updateBowler', { lane: 3, bowlerNumber: 1, score: 150 }],
  ['abandonGame', { lane: 3 }],
  ['updateGame', { lane: 3, date: '2025-03-05', tags: ['late'], voided: true }],
  ['revokeKeys', { lane: 3 }],
  ['cancelRequest', {}],
];

/** Teams, a pair and a league, which are in format 2 too. */
const leagueNight = (leagueId) => [
  ['updateLeague', { leagueId, name: 'Zoë’s Doubles' }],
  [
    'updateTeam',
    { leagueId, team: 3, name: 'Limes', roster: [{ name: 'Cal' }, { name: 'Eve', average: 99 }] },
  ],
  ['updateWeek', { leagueId, week: 2, date: '2026-01-14' }],
  [
    'recordMatch',
    {
      leagueId,
      week: 1,
      team: 2,
      lines: linesOf({
        2: [[171, null]],
        3: [
          [131, 132],
          [101, 102],
        ],
      }),
    },
  ],
  ['recordMatch', { leagueId, week: 3, team: 1, lines: [] }],
  ['updateMember', { leagueId, name: 'Bo', newName: 'Bob', average: 175 }],
  ['forfeitMatch', { leagueId, week: 2, team: 1 }],
  [
    'startMatch',
    {
      leagueId,
      week: 1,
      team: 1,
      lanes: [5, 6],
      warmUp: true,
      lines: linesOf({
        1: [{ name: 'Eve' }, { role: 'BLIND' }, { name: 'Pat', scores: [1, 2] }],
        4: [
          [200, null],
          [100, 101],
        ],
      }),
    },
  ],
  ['roll', { lane: 6, pins: 3 }],
  ['updateGame', { lane: 5, warmUp: false }],
  ['roll', { lane: 5, pins: 4 }],
  ['moveGame', { lane: 5, toLane: 7, toSecondLane: 8 }],
  ['updateBowler', { lane: 8, bowlerNumber: 1, handicap: 9, score: 144 }],
  ['nextGame', { lane: 7 }],
  ['revokeKeys', { leagueId }],
];

/** What format 3 adds: one rule changed alone, a complete match that is reopened, and a rename. */
const lastOrders = (leagueId) => [
  ['updateLeague', { leagueId, rules: { blindPenalty: 5 } }],
  ['updateBowler', { lane: 7, bowlerNumber: 1, score: 120 }],
  ['updateBowler', { lane: 7, bowlerNumber: 4, score: 180 }],
  ['updateGame', { lane: 7, voided: true }],
  ['updateGame', { lane: 7, voided: false }],
  ['renameBowler', { name: 'Dot', newName: 'Dottie' }],
];

/** A Baker side that moves along, in format 3. */
const CONTEST = [
  [
    'startGame',
    {
      lane: 20,
      tags: ['Cup'],
      bowlers: [
        { name: 'Eve', score: 99 },
        { name: 'Duo', baker: ['Gus', 'Hal'] },
      ],
    },
  ],
  ['updateBowler', { lane: 20, bowlerNumber: 2, baker: ['Hal', 'Gus'], handicap: 20 }],
  ...Array(12).fill(['roll', { lane: 20, mark: 'X' }]),
  ['nextGame', { lane: 20, toLane: 21, toSecondLane: 22 }],
];

/** Plays a format's evening, or replays it. Returns whether all its requests were replays, or none. */
export async function playEvening(api, format = 1) {
  const answers = [];
  async function play(changes, fields = 'replayed') {
    for (const [name, args] of changes) {
      answers.push(
        await api.mutate(name, { ...args, requestId: `evening-${answers.length}` }, fields),
      );
    }
  }
  await play(EVENING);
  if (format > 1) {
    await play(LATE_EVENING);
    const rules = {
      ...DOUBLES.rules,
      handicap: { base: 180, percent: 90, max: 60, negative: true },
    };
    await play([['createLeague', { ...DOUBLES, rules }]], 'replayed league { id }');
    const leagueId = answers.at(-1).league.id;
    await play(leagueNight(leagueId));
    if (format > 2) await play(lastOrders(leagueId));
  }
  if (format > 2) {
    await play(Array(2).fill(['createLeague', DOUBLES]), 'replayed league { id }');
    await play(changingSeason(...answers.slice(-2).map(({ league }) => league.id)));
    await play(CONTEST);
  }
  return [...new Set(answers.map(({ replayed }) => replayed))];
}

export const ALL_REPLAYED = [true];

/** All that a centre can be asked. */
export async function portraitOf(api) {
  const games = [];
  for (const game of (await api.query('games', { first: 100 }, 'nodes { gameId }')).nodes) {
    games.push({
      board: await api.board(game, BOARD),
      history: await api.query('history', { ...game, first: 500 }, HISTORY),
      series: await api.query('series', game, 'games { id }'),
    });
  }
  const leagues = [];
  for (const league of (await api.query('leagues', {}, 'nodes { id }')).nodes) {
    const fields = `name standings { ${STANDING} } members { ${MEMBER} } week(number: 1) { matches { ${MATCH} } }`;
    const parts = [fields, ...CHANGED_SEASON].map((part) => api.query('league', league, part));
    leagues.push(Object.assign({}, ...(await Promise.all(parts))));
  }
  return {
    games,
    leagues,
    lanes: await api.query('lanes', {}, 'id scoreboard { id version }'),
    profile: await api.query('profile', { name: 'Eve' }, 'games spareRate days { date scores }'),
    leaders: await api.query('leaderboard', { tag: 'cup' }, 'place name score scores'),
    turns: await api.query('lanes', {}, 'scoreboard { turns { name } }'),
    found: await api.query(
      'games',
      { bowlerName: 'cyrus', status: 'ABANDONED', lane: 'left' },
      'nodes { id }',
    ),
  };
}
