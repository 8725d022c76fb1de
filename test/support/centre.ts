import { named } from './client.js';
import { BOARD, HISTORY } from './fields.js';

/** Something of every kind of event and rule. The format fixtures were made with it. */
export const EVENING = [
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

/** Plays the evening, or replays it, and says for each request which that was. */
export async function playEvening(api) {
  const replayed = [];
  for (const [index, [name, args]] of EVENING.entries()) {
    replayed.push(
      (await api.mutate(name, { ...args, requestId: `evening-${index}` }, 'replayed')).replayed,
    );
  }
  return replayed;
}

export const ALL_REPLAYED = EVENING.map(() => true);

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
  return {
    games,
    lanes: await api.query('lanes', {}, 'id scoreboard { id version }'),
    found: await api.query(
      'games',
      { bowlerName: 'cyrus', status: 'ABANDONED', lane: 'left' },
      'nodes { id }',
    ),
  };
}
