import { describe, expect, test } from 'vitest';
import { named, range } from '../support/client.js';
import { TOKEN } from '../support/keys.js';
import { serve } from '../support/server.js';

const get = (api, path, headers = {}) => fetch(api.url + path, { headers });

test('health and readiness are answered, and a path that leads nowhere isn’t', async () => {
  const api = await serve();
  for (const path of ['/healthz', '/readyz']) expect((await get(api, path)).status).toBe(200);
  for (const path of ['/lane', '/assets/nope.js', '/assets/..%2Fdesk.html']) {
    expect((await get(api, path)).ok).toBe(false);
  }
  expect((await fetch(api.url, { method: 'POST' })).status).toBe(405);
});

test('metrics count rolls, refusals, commits, sockets and subscriptions', async () => {
  const api = await serve();
  const game = await api.start();
  await api.watch(game);
  await api.bowl(game, 'X 7 4').catch(() => null);
  expect((await (await get(api, '/metrics')).text()).split('\n')).toEqual(
    expect.arrayContaining([
      'pinfall_rolls_total 2',
      'pinfall_refusals_total{code="INVALID_ROLL"} 1',
      'pinfall_commit_seconds_count 4',
      'pinfall_sockets 1',
      'pinfall_subscriptions 1',
    ]),
  );
});

describe('/games.csv', () => {
  const rows = async (api, search = '') =>
    (await (await get(api, `/games.csv${search}`)).text()).trimEnd().split('\r\n');

  test('has a row for each bowler, with their statistics', async () => {
    const api = await serve();
    const game = await api.start({
      lane: 7,
      tags: ['a', 'b|c'],
      bowlers: [{ name: 'Zoë, "Z"', handicap: 5 }],
    });
    const { startedAt, date } = await api.bowl(game, [10, [7, 10], '/', 'F', 2]);
    expect(await rows(api)).toEqual([
      'game_id,started_at,lane,game_number,status,bowler,score,handicap,score_with_handicap,notation,strikes,spares,open_frames,splits,splits_converted,fouls,first_ball_average,date,series,rules,role,withdrawn,tags,baker',
      `${game.gameId},${startedAt},7,1,IN_PROGRESS,"Zoë, ""Z""",32,5,37,X|(8)/|F2,1,1,1,1,1,1,6,${date},${game.gameId},TRADITIONAL,BOWLER,false,a|b\\|c,`,
    ]);
    expect([
      ...new Uint8Array(await (await get(api, '/games.csv')).arrayBuffer()).slice(0, 3),
    ]).toEqual([0xef, 0xbb, 0xbf]);
  });

  test('keeps names and marks as text in a spreadsheet', async () => {
    const api = await serve();
    await api.bowl(
      await api.start({ lane: '1-2', bowlers: named('=1+1', '@Ann', '007', '+Bo') }),
      '-8 7/ 9- 72',
    );
    const cells = (await rows(api))
      .slice(1)
      .map((row) => [2, 5, 9].map((at) => row.split(',')[at]).join(' '));
    expect(cells).toEqual(["'1-2 '=1+1 '-8", "'1-2 '@Ann '7/", "'1-2 '007 '9-", "'1-2 '+Bo '72"]);
  });

  test('guards a name that a spreadsheet would take for a date or a truth value, and no other', async () => {
    const api = await serve();
    const [risky, safe] = [
      ['May 5', 'jan-24', 'TRUE', '#N/A', '€5'],
      ['May', 'Bowler 1', 'Trudy', 'Maya 2'],
    ];
    await api.start({ bowlers: named(...risky, ...safe) });
    const names = (await rows(api)).slice(1).map((row) => row.split(',')[5]);
    expect(names).toEqual([...risky.map((name) => `'${name}`), ...safe]);
  });

  test('goes through every page, and filters as games does', async () => {
    const api = await serve();
    for (const at of range(1, 120)) {
      await api.start({ lane: at, bowlers: named(at % 2 ? 'Ann' : 'Bo') });
    }
    await api.mutate('abandonGame', { lane: 3 });
    const counts = [
      '',
      '?bowlerName=ANN&lane=',
      '?lane=03',
      '?status=abandoned',
      '?bowlerName=Cy',
      '?search=b&from=2020-01-01&tag=',
      '?to=2020-01-01',
    ].map(async (search) => (await rows(api, search)).length - 1);
    expect(await Promise.all(counts)).toEqual([120, 60, 1, 1, 0, 60, 0]);
    for (const search of ['status=won', 'bowler=Ann', 'from=May', 'lane=1&lane=2']) {
      expect((await get(api, `/games.csv?${search}`)).status).toBe(400);
    }
  });

  test('needs the token on a private server', async () => {
    const api = await serve({ token: TOKEN, private: true });
    const { key } = await api.mutate('createKey', { lane: 1 }, 'key');
    const status = async (secret) =>
      (await get(api, '/games.csv', { authorization: `Bearer ${secret}` })).status;
    expect(await status('nope')).toBe(401);
    expect(await status(key)).toBe(403);
    expect(await status(TOKEN)).toBe(200);
  });
});
