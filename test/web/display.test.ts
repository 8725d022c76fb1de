import { gzipSync } from 'node:zlib';
import { expect } from 'vitest';
import { browserTest, expectAccessible, PHONE, reads, sees, visit } from '../support/browser.js';
import { range } from '../support/client.js';
import { TOKEN } from '../support/keys.js';
import { relayTo } from '../support/proxy.js';
import { scratch } from '../support/scratch.js';
import { serve } from '../support/server.js';

browserTest('shows who is up, splits, handicap, the best score left and the series', async () => {
  const api = await serve();
  const page = await visit(`${api.url}/lane/7`);
  await sees(page, 'Ready to bowl');
  await expectAccessible(page);

  const name = '<img src=x> نور';
  await api.bowl(await api.start({ lane: 7, bowlers: [{ name, handicap: 10 }] }), '72');
  await api.mutate('abandonGame', { lane: 7 });
  await api.mutate('nextGame', { lane: 7 });
  await api.bowl({ lane: 7 }, [[7, 10]]);
  await reads(page, '.split').toEqual(['8']);
  await reads(page, '.total :is(strong, span)').toEqual(['18', 'max 300', 'series 37']);
  await reads(page, '.headline .fitted > *').toEqual([name, 'Frame 1 · Ball 2 · 2\u00A0standing']);
  await page.getByRole('img', { name: 'Pins standing: 7, 10' }).waitFor();
  await expectAccessible(page);
});

browserTest(
  'a turkey is cheered briefly, clear of the scores, and without motion if so wished',
  async () => {
    const api = await serve();
    await api.bowl(await api.start({ lane: 1 }), 'XX');
    const page = await visit(`${api.url}/lane/1`, undefined, { reducedMotion: 'reduce' });
    await sees(page, 'Frame 3');
    await api.bowl({ lane: 1 }, 'X');
    const cheer = page.getByText('Turkey!');
    const [box, animation] = await cheer.evaluate((it) => [
      it.getBoundingClientRect(),
      getComputedStyle(it).animationName,
    ]);
    expect(animation).toBe('none');
    expect(box.bottom).toBeLessThanOrEqual((await page.locator('.sheet').boundingBox()).y);
    await cheer.waitFor({ state: 'detached' });
  },
);

browserTest(
  '1 to 12 bowlers with long names fit from 720p to 4K, and a phone’s width',
  async () => {
    const api = await serve({ token: TOKEN });
    const bowler = { name: 'W'.repeat(40), handicap: 100 };
    await api.bowl(await api.start({ lane: 1, bowlers: [bowler] }), 'X'.repeat(11));
    const page = await visit(`${api.url}/lane/1`);
    const overflow = async (size) => {
      await page.setViewportSize(size);
      return page.evaluate(() => {
        const boxes = [...document.querySelectorAll('tbody tr, .frame, .total, footer > *')];
        const all = boxes.map((box) => box.getBoundingClientRect());
        return {
          across:
            document.documentElement.scrollWidth > innerWidth ||
            boxes.some((box) => box.scrollWidth > box.clientWidth + 1),
          down:
            document.documentElement.scrollHeight > innerHeight ||
            all.some(({ bottom }) => bottom > innerHeight),
        };
      });
    };
    for (const count of range(1, 12)) {
      if (count > 1) await api.mutate('addBowler', { lane: 1, bowler });
      await expect.poll(() => page.locator('tbody tr').count()).toBe(count);
      for (const height of [720, 1080, 2160]) {
        expect(
          await overflow({ width: (height * 16) / 9, height }),
          `${count} at ${height}p`,
        ).toEqual({ across: false, down: false });
      }
    }
    expect((await overflow(PHONE)).across).toBe(false);
  },
);

browserTest('all that it loads is under 100 kB gzipped', async () => {
  const api = await serve();
  const page = await visit(`${api.url}/lane/1`);
  await sees(page, 'Ready to bowl');
  const urls = await page.evaluate(() =>
    performance.getEntriesByType('resource').map(({ name }) => name),
  );
  const files = [page.url(), ...urls.filter((url) => !url.endsWith('/graphql'))];
  const sizes = await Promise.all(
    files.map(async (url) => gzipSync(await (await fetch(url)).arrayBuffer()).length),
  );
  expect(files.some((url) => url.endsWith('.js'))).toBe(true);
  expect(sizes.reduce((a, b) => a + b)).toBeLessThan(100_000);
});

browserTest(
  'outlasts a server that is down for more than a stock client’s five retries',
  async () => {
    const db = scratch();
    const before = await serve({ db });
    await before.start({ lane: 1 });
    const page = await visit(`${before.url}/lane/1`);
    await sees(page, 'Frame 1');
    let attempts = 0;
    page.on('websocket', () => attempts++);
    await before.stop();
    await sees(page, 'Offline');
    await expectAccessible(page);
    await expect.poll(() => attempts, { timeout: 40_000 }).toBeGreaterThan(6);

    await (await serve({ db, port: before.port })).bowl({ lane: 1 }, '7');
    await reads(page, '.total strong').toEqual(['7']);
    await reads(page, '.offline').toEqual([]);
  },
);

browserTest('notices by its own ping that a link has gone silent, and catches up', async () => {
  const api = await serve();
  const relay = await relayTo(api.port);
  await api.start({ lane: 1 });
  const page = await visit(`${relay.url}/lane/1`);
  await page.clock.install();
  await page.reload();
  await sees(page, 'Frame 1');

  relay.goSilent();
  await api.bowl({ lane: 1 }, '72');
  // Ten seconds on the page's own clock, however busy this machine is.
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 1000);
  await page.clock.runFor(9000);
  await sees(page, 'Offline');

  await page.clock.resume();
  relay.recover();
  await reads(page, '.total strong').toEqual(['9']);
  await reads(page, '.offline').toEqual([]);
});

browserTest('says so when the centre has no such lane', async () => {
  const api = await serve({ lanes: ['1'] });
  await sees(await visit(`${api.url}/lane/9`), 'This centre has no lane 9.');
});
