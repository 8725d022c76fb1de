import { expect } from 'vitest';
import { browserTest, expectAccessible, reads, sees, visit } from '../support/browser.js';
import { range } from '../support/client.js';
import { TOKEN } from '../support/keys.js';
import { DOUBLES, giveTotals, newLeague, nextGame } from '../support/league.js';
import { illegible } from '../support/legibility.js';
import { serve } from '../support/server.js';

/** The rows of the first match, with a bar between cells. */
const firstMatch = (page) =>
  expect.poll(() =>
    page
      .locator('.pair')
      .first()
      .evaluate(({ rows }) =>
        [...rows].map((row) => [...row.cells].map((cell) => cell.textContent).join('|')),
      ),
  );

browserTest('with a read-only key, a match is followed from warm-up to the last game', async () => {
  const api = await serve({ token: TOKEN, private: true });
  const league = await newLeague(api);
  const { key } = await api.mutate('createKey', { leagueId: league.id, readOnly: true }, 'key');
  const page = await visit(`${api.url}/league/${league.id}/tv#key=${key}`);
  await firstMatch(page).toEqual(['Lanes 1 and 2 · To be bowled|||', 'Reds|||', 'Golds|||']);

  const game = await league.start(1, 1, { warmUp: true });
  await sees(page, 'Warming up');
  await api.mutate('updateGame', { ...game, warmUp: false });
  await api.bowl({ lane: 1 }, 'XX');
  await api.bowl({ lane: 2 }, 'XX');
  await api.bowl({ lane: 1 }, '7');
  const { teams } = await api.board(game, 'teams { winChance }');
  const [reds, golds] = teams.map(({ winChance }) => Math.round(winChance * 100));
  await firstMatch(page).toEqual([
    'Lanes 1 and 2 · Game 1, frame 2|Game|To win|Points',
    `Reds|110|${reds}%|0`,
    `Golds|124|${golds}%|0`,
  ]);
  await expectAccessible(page);

  await giveTotals(api, game, [100, 100, 150, 150]);
  await firstMatch(page).toEqual([
    'Lanes 1 and 2 · Game 1 is over|Game||Points',
    'Reds|290||0',
    'Golds|390||1',
  ]);
  await reads(page, '.places tbody .name').toEqual(['Golds', 'Reds', 'Blues', 'Greens']);

  const second = await nextGame(api, game);
  await sees(page, 'Game 2, frame 1');
  await giveTotals(api, second, [200, 200, 100, 100]);
  await firstMatch(page).toEqual([
    'Lanes 1 and 2 · Final|Series||Points',
    'Reds|780|won|2',
    'Golds|680||1',
  ]);
});

browserTest('a team that bowls against a forfeit keeps its own total, with no chance', async () => {
  const api = await serve();
  const league = await newLeague(api);
  await league.change('forfeitMatch', { week: 1, team: 1 });
  await api.bowl(await league.start(1, 4), '7');
  await firstMatch(await visit(`${api.url}/league/${league.id}/tv`)).toEqual([
    'Lanes 1 and 2 · Game 1, frame 1|Game||Points',
    'Reds||forfeit|0',
    'Golds|97||0',
  ]);
});

browserTest('it moves on to a week as soon as that begins, and shows a bye', async () => {
  const api = await serve();
  const league = await newLeague(api, { teams: DOUBLES.teams.slice(0, 3) });
  const page = await visit(`${api.url}/league/${league.id}/tv`);
  await sees(page, 'Week 1 · Jan 6, 2026');
  await league.start(2, 1);
  await sees(page, 'Week 2 · Jan 13, 2026');
  await reads(page, 'td.chance:text("bye")').toHaveLength(1);
});

browserTest('64 teams with long names turn up by themselves, and all can be read', async () => {
  const api = await serve();
  const teams = range(10, 73).map((number) => ({
    name: `WOLVERHAMPTON MEN ${number}`,
    roster: [],
  }));
  const league = await newLeague(api, {
    teams,
    rules: { points: { teamGame: 99.5 } },
    schedule: { lanes: range(1, 64) },
  });
  await league.record(1, { 1: [{ role: 'VACANT' }], 64: [{ role: 'VACANT' }] });
  const page = await visit(api.url);
  await page.clock.install();
  await page.goto(`${api.url}/league/${league.id}/tv`);
  await sees(page, 'of 8');
  for (const width of [3840, 1280]) {
    await page.setViewportSize({ width, height: (width * 9) / 16 });
    await expect.poll(() => illegible(page, 'main')).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollHeight - innerHeight)).toBe(0);
  }

  const seen = { '.night': new Set(), '.places': new Set() };
  await expect
    .poll(async () => {
      await page.clock.fastForward(10_000);
      for (const [half, names] of Object.entries(seen)) {
        const shown = await page.locator(`${half} bdi:visible`).allTextContents();
        shown.forEach((name) => names.add(name));
      }
      return Object.values(seen).map(({ size }) => size);
    })
    .toEqual([64, 64]);
  await expect.poll(() => illegible(page, 'main')).toEqual([]);
});

browserTest('it says when there is no such league', async () => {
  await sees(await visit(`${(await serve()).url}/league/nothing/tv`), 'There is no such league');
});
