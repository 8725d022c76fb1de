import { expect } from 'vitest';
import { browserTest, expectAccessible, reads, sees, visit } from '../support/browser.js';
import { named } from '../support/client.js';
import { TOKEN } from '../support/keys.js';
import { illegible } from '../support/legibility.js';
import { DOUBLES, longNamed, PAIR } from '../support/match.js';
import { scratch } from '../support/scratch.js';
import { serve } from '../support/server.js';

const overlayOf = (api, hash = '') =>
  visit(`${api.url}/lane/7/overlay${hash}`, { width: 1280, height: 200 });

browserTest(
  'shows each team, its bowler’s frames and the totals, on a transparent page',
  async () => {
    const api = await serve();
    await api.start({ ...PAIR, bowlers: DOUBLES });
    const page = await overlayOf(api);
    await page.clock.install();
    await reads(page, 'bdi').toEqual(['Reds', 'Ann', 'Blues', 'Cy']);
    await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 1000);

    // The strike stays in view for a moment, before the next bowler's frames.
    await api.bowl({ lane: 7 }, 'X');
    await reads(page, 'strong, .lead').toEqual(['10', '+10', '0', '']);
    await reads(page, '.strike').toEqual(['X']);
    await page.clock.resume();
    await sees(page, /^Bo$/);
    await expectAccessible(page);

    const backgrounds = await page
      .locator('html, body, main')
      .evaluateAll((all) => all.map((each) => getComputedStyle(each).backgroundColor));
    expect(backgrounds).toEqual(Array(3).fill('rgba(0, 0, 0, 0)'));
  },
);

browserTest('of many bowlers, it shows the four around whoever is up', async () => {
  const api = await serve();
  await api.bowl(await api.start({ lane: 7, bowlers: named(...'ABCDEF') }), 'XXXX');
  await reads(await overlayOf(api), 'bdi').toEqual([...'CDEF']);
});

browserTest.each([
  ['two teams', longNamed(6), 12 * 10],
  ['four bowlers', longNamed(2).map(({ name }) => ({ name })), 4 * 12],
])('%s with long names fit the strip in the last frames', async (_, bowlers, strikes) => {
  const api = await serve();
  await api.bowl(await api.start({ lane: 7, bowlers }), 'X'.repeat(strikes));
  const page = await overlayOf(api);
  await reads(page, 'li:first-child .frame small').toEqual(['6', '7', '8', '9', '10']);
  await expect.poll(() => illegible(page, '.overlay')).toEqual([]);
});

browserTest('takes its scores down while the server is away', async () => {
  const db = scratch();
  const api = await serve({ db });
  await api.bowl(await api.start({ lane: 7 }), '7');
  const page = await overlayOf(api);
  await reads(page, 'strong').toEqual(['7']);
  await api.stop();
  await reads(page, 'main').toEqual(['Scores are offline']);
  await (await serve({ db, port: api.port })).bowl({ lane: 7 }, '2');
  await sees(page.locator('strong'), '9');
});

browserTest('on a private server it needs a key, and stops when that is revoked', async () => {
  const api = await serve({ token: TOKEN, private: true });
  await api.start({ lane: 7, bowlers: named('Ann') });
  const { key } = await api.mutate('createKey', { lane: 7, readOnly: true }, 'key');
  const page = await overlayOf(api, `#key=${key}`);
  await reads(page, 'bdi').toEqual(['Ann']);
  await api.mutate('revokeKeys', { lane: 7 }, 'replayed');
  await page.getByRole('alert').waitFor();
  await reads(page, 'bdi').toEqual([]);
});
