import { expect } from 'vitest';
import {
  browserTest,
  expectAccessible,
  PHONE,
  press,
  reads,
  sees,
  visit,
} from '../support/browser.js';
import { range } from '../support/client.js';
import { TOKEN } from '../support/keys.js';
import { newLeague } from '../support/league.js';
import { recordTotal } from '../support/record.js';
import { serve } from '../support/server.js';

const name = 'José & <b>50%/50%?';

async function withAPast() {
  const api = await serve();
  for (const [day, score] of [100, 110, 120, 150, 160].entries()) {
    await api.mutate('recordGame', {
      date: `2025-01-0${day + 1}`,
      bowlers: [{ name, score }],
      tags: day < 2 ? ['Cup'] : [],
    });
  }
  const game = await api.start({ lane: 1, bowlers: [{ name }] });
  await api.bowl(game, [10, [10], 0, 7, 2, ...'X'.repeat(9)]);
  return { api, game };
}

browserTest(
  'a bowler is found from the desk, and sees their average, trend and what a miss costs',
  async () => {
    const page = await visit((await withAPast()).api.url, PHONE);
    await page.getByLabel('Name').fill('jose');
    await page.locator('p', { hasText: 'Bowlers’ pages' }).getByRole('link').click();
    await reads(page, 'h1').toEqual([name]);
    await reads(page, 'dd').toEqual(['147.8', '247', '–', '83%', '0%', '0%', '0%', '–', '9.7']);
    await sees(page, 'The last 3 games average 185.7, up 75.7 on the 3 before.');
    await sees(page, 'The 10 pin costs you 9.0 a game.');
    await sees(page, 'From 1 game entered ball by ball.');
    await expectAccessible(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);

    await page.getByLabel('Tag').selectOption('Cup');
    await page.getByLabel('From').fill('2025-01-02');
    await reads(page, '.played strong').toEqual(['110']);
    await page.reload();
    await sees(page, 'From 1 game. A series');
  },
);

browserTest('a game’s page dates, tags and voids it, and leads to the bowler', async () => {
  const { api, game } = await withAPast();
  const page = await visit(`${api.url}/game/${game.gameId}`, PHONE);
  await press(page, 'Date, tag or void');
  await page.getByLabel('Date').fill('2024-12-31');
  await page.getByLabel('Tags').fill('new ball, practice,');
  await page.getByLabel('Void').check();
  await expectAccessible(page);
  await press(page, 'Save');
  await sees(page, 'Dec 31, 2024 · new ball · practice · Voided');
  await page.getByRole('link', { name }).click();
  await sees(page, 'From 5 games.');
});

browserTest('a start form suggests known names, and takes tags', async () => {
  const { api } = await withAPast();
  const page = await visit(`${api.url}/lane/2/console`, PHONE);
  await page.getByLabel('Bowler 1').fill('jose');
  await expect
    .poll(() => page.locator('datalist option').evaluateAll((all) => all.map((each) => each.value)))
    .toEqual([name]);
  await page.getByText('Tags', { exact: true }).click();
  await page.getByLabel('Tags, with').fill('practice');
  await press(page, 'Start game');
  await expect.poll(() => api.board({ lane: 2 }, 'tags')).toEqual({ tags: ['practice'] });
});

browserTest(
  'a name that never bowled has an empty page, and a private server shows none',
  async () => {
    await sees(await visit(`${(await serve()).url}/bowler/100%`), 'No games to count');
    const locked = await serve({ token: TOKEN, private: true });
    await sees(await visit(`${locked.url}/bowler/Ann`), 'This needs the desk token');
  },
);

browserTest(
  'the games that count are listed, a recap’s too, and the others are found apart',
  async () => {
    const api = await serve();
    const league = await newLeague(api, { rules: { teamSize: 1, gamesPerMatch: 1 } });
    await league.record(2, { 1: [[101]], 3: [[104]] });
    await recordTotal(api, 'Ann', 150);
    await recordTotal(api, 'Ann', 250, { rules: { noTap: 9 } });
    const page = await visit(`${api.url}/bowler/Ann`, PHONE);
    await reads(page, '.played strong').toEqual(['101', '150']);
    await page.getByText('Is a game missing?').click();
    await reads(page, 'details .played span').toEqual(['Finished · 9-pin no-tap', 'Finished']);
    await page.getByRole('link', { name: 'Jan 13, 2026' }).click();
    await page.waitForURL(`${api.url}/league/${league.id}?view=recaps&week=2`);
  },
);

browserTest('a link to a page of games that can’t be says so, and leads back', async () => {
  const { api } = await withAPast();
  const page = await visit(`${api.url}/bowler/${encodeURIComponent(name)}?games=junk`);
  await sees(page, 'must be the endCursor');
  await press(page, 'Newer');
  await reads(page, '.played strong').toHaveLength(6);
});

browserTest('leaves are in the order of what they cost a game', async () => {
  const { api } = await withAPast();
  // Together these lose more pins than the 10 pin, but over many more games.
  const bowlers = [{ name, notation: `-- ${'9- '.repeat(9)}` }];
  for (const day of range(1, 2)) {
    await api.mutate('recordGame', { date: `2025-02-0${day}`, bowlers });
  }
  await api.mutate('recordGame', {
    date: '2025-02-03',
    bowlers: [{ name, notation: 'X'.repeat(12) }],
  });
  await api.mutate('recordGame', {
    date: '2025-02-04',
    bowlers: [{ name, notation: 'X'.repeat(12) }],
  });
  const page = await visit(`${api.url}/bowler/${encodeURIComponent(name)}`);
  await reads(page, '.leaves strong').toEqual(['9.0', '7.6']);
});

browserTest('an address with no name leads to the desk', async () => {
  await sees(await visit(`${(await serve()).url}/bowler/`), 'Find one at the desk');
});

browserTest.each(['.', '..'])('a bowler named %s has a page', async (dots) => {
  const api = await serve();
  await recordTotal(api, dots, 123);
  const page = await visit(api.url);
  await page.locator('.games .bowlers').getByRole('link').click();
  await reads(page, 'h1').toEqual([dots]);
  await page.getByLabel('From').fill('2024-01-01');
  await page.reload();
  await reads(page, '.played strong').toEqual(['123']);
});
