import { existsSync } from 'node:fs';
import { pino } from 'pino';
import { expect, onTestFinished, test } from 'vitest';
import { startDemo } from '../../src/cli/demo.js';
import { begin, readyUrl } from '../support/cli.js';
import { clientOf } from '../support/client.js';
import { scratch } from '../support/scratch.js';
import { serve } from '../support/server.js';

test('--demo fills a few lanes, and never touches --db', async () => {
  const db = scratch();
  const { printed } = begin(['serve', '--port=0', '--demo', '--db', db]);
  const api = clientOf(await readyUrl(printed));
  await expect.poll(() => api.query('lanes', {}, 'id')).toHaveLength(4);
  expect(existsSync(db)).toBe(false);
});

test('simulated bowlers finish a series, and another party follows', async () => {
  const api = await serve();
  onTestFinished(startDemo(api.centre, ['left'], pino({ enabled: false }), 1));
  const played = async () =>
    (await api.query('games', { status: 'FINISHED' }, 'nodes { gameNumber }')).nodes;
  await expect
    .poll(async () => (await played()).map((game) => game.gameNumber).slice(-4))
    .toEqual([1, 3, 2, 1]);
});
