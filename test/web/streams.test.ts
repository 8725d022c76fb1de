import { expect } from 'vitest';
import { browserTest, visit } from '../support/browser.js';
import { scratch } from '../support/scratch.js';
import { serve } from '../support/server.js';

browserTest('an EventSource misses no event through restarts, even before its first', async () => {
  const db = scratch();
  const other = await serve({ db });
  await other.start();
  let api = await serve({ db });
  const page = await visit(`${api.url}/healthz`);
  await page.evaluate(`new Promise((onopen) => {
    window.positions = [];
    const source = new EventSource('/graphql?query=subscription{eventAdded{position}}');
    source.onopen = onopen;
    source.addEventListener('next', ({ data }) => positions.push(JSON.parse(data).data.eventAdded.position));
  }).then(() => null)`);

  for (const positions of [[2], [2, 3]]) {
    await api.stop();
    await other.start();
    api = await serve({ db, port: api.port });
    await expect.poll(() => page.evaluate('positions')).toEqual(positions);
  }
});
