// Weeks go by number, and people by date. The league bowls on Tuesdays from January 6.
import { expect } from 'vitest';
import { browserTest, expectAccessible, PHONE, reads, sees, visit } from '../support/browser.js';
import { giveTotals, newLeague, nextGame } from '../support/league.js';
import { illegible } from '../support/legibility.js';
import { serve } from '../support/server.js';
import { rows } from '../support/tables.js';

const SCORES = [
  [150, 150],
  [150, 150],
];

/** A league of four weeks, with the first few bowled. */
async function after(weeksBowled, options?) {
  const api = await serve();
  const league = await newLeague(api, options);
  async function bowl(week, team?) {
    const { matches } = (await league.read('weeks { matches { teams } }')).weeks[week - 1];
    for (const { teams } of matches.filter((match) => !team || match.teams.includes(team))) {
      await league.record(week, Object.fromEntries(teams.map((each) => [each, SCORES])));
    }
  }
  for (let week = 1; week <= weeksBowled; week++) await bowl(week);

  /** Late in the evening, when it is the next day in Greenwich. */
  async function openOn(date, path = '', viewport?) {
    const page = await visit(`${api.url}/health`, viewport, { timezoneId: 'America/Chicago' });
    await page.clock.install({ time: `${date}T22:00:00-06:00` });
    await page.goto(`${api.url}/league/${league.id}${path}`);
    return page;
  }
  return { api, league, bowl, openOn };
}

const nightsOn = (page) => reads(page, '.weeks h2');

browserTest('a week that is put after the last is neither next nor the latest', async () => {
  const { league, bowl, openOn } = await after(1);
  await league.change('updateWeek', { week: 2, date: '2026-02-03' });
  const page = await openOn('2026-01-14');
  await nightsOn(page).toEqual(['Week 1 results', 'Week 3 lanes']);

  await bowl(3);
  await bowl(4);
  await bowl(2);
  const later = await openOn('2026-02-04');
  await nightsOn(later).toEqual(['Week 2 results']);
  await sees(later, 'Week 2 of 4 · Feb 3, 2026');
  await later.getByLabel('Through week').selectOption('1');
  await nightsOn(later).toEqual(['Week 1 results', 'Week 3 lanes']);
});

browserTest('a make-up is on its own night, beside that night’s week', async () => {
  const { league, bowl, openOn } = await after(1);
  await league.change('updateMatch', { week: 2, team: 1, date: '2026-01-20' });
  await bowl(2, 2);
  const before = await openOn('2026-01-14');
  await nightsOn(before).toEqual(['Week 2 results', 'Week 3 lanes', 'Week 2 make-up lanes']);
  await sees(before, 'Greens v Reds: postponed to Jan 20, 2026.');

  const tv = await openOn('2026-01-20', '/tv');
  await reads(tv, '.night h2').toEqual(['Week 3 · Jan 20, 2026 ']);
  await reads(tv, '.pair thead .name').toEqual([
    'Lanes 1 and 2 · To be bowled',
    'Lanes 3 and 4 · To be bowled',
    'Week 2 make-up · Lanes 1 and 2 · To be bowled',
  ]);
  await expect.poll(() => illegible(tv, 'main')).toEqual([]);

  await bowl(3);
  await bowl(2, 1);
  const page = await openOn('2026-01-21');
  await nightsOn(page).toEqual(['Week 3 results', 'Week 2 make-up results', 'Week 4 lanes']);
  await page.getByRole('link', { name: 'Recaps' }).click();
  await reads(page, 'h2').toEqual(['Week 3 · Jan 20, 2026', 'Week 2 make-up · Jan 20, 2026']);
  await page.getByRole('combobox', { name: 'Week' }).selectOption('2');
  await reads(page, '.recap > .row').toContain('Final on lanes 1 and 2 · Jan 20, 2026');
});

browserTest('the lobby stays on a week at the last ball of its first match', async () => {
  const { api, league, openOn } = await after(1);
  const tv = await openOn('2026-01-13', '/tv');
  const game = await league.start(2, 1);
  await giveTotals(api, game, [100, 100, 100, 100]);
  await giveTotals(api, await nextGame(api, game), [100, 100, 100, 100]);
  await reads(tv, '.pair b').toEqual(['Final', 'To be bowled']);
  await sees(tv, 'Week 2 · Jan 13, 2026');
});

browserTest('a TV that is left on moves to the new week on its day', async () => {
  const tv = await (await after(1)).openOn('2026-01-12', '/tv');
  await sees(tv, 'Week 1 · Jan 6, 2026');
  await tv.clock.fastForward('03:00:00');
  await sees(tv, 'Week 2 · Jan 13, 2026');
});

browserTest('a season that was taken over goes on from the week that was carried in', async () => {
  const { league, openOn } = await after(0, { schedule: { weeks: 16 } });
  const record = { won: 20.5, lost: 12.5, pins: 7000, pinsWithHandicap: 9000, note: '<b>Old</b>' };
  await league.change('adjustStanding', { week: 11, team: 2, ...record });
  await league.change('updateMember', { name: 'Bo', carried: { games: 22, pins: 3520 } });
  const page = await openOn('2026-03-20', '', PHONE);
  await sees(page, 'Week 11 of 16 · Mar 17, 2026');
  await nightsOn(page).toEqual(['Week 12 lanes', 'Added to the standings']);
  await rows(page, 'Adjustments').toEqual(['Blues <b>Old</b>|11|20.5|12.5|7000|9000']);
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Bowlers' }).click();
  await sees(page, '3,520 pins over 22 games, all carried in');
  await sees(await openOn('2026-03-20', '/tv'), 'Week 12 · Mar 24, 2026');
});

browserTest('the schedule has every night, with all that has changed', async () => {
  const { league, openOn } = await after(1, { schedule: { weeks: 5, positionWeeks: [4] } });
  await league.change('updateTeam', { team: 4, lastWeek: 2 });
  await league.change('addTeam', { team: { name: 'Pinks', roster: [] }, firstWeek: 4 });
  await league.change('updateMatch', { week: 2, team: 1, date: '2026-01-24' });
  const rollOff = { matches: [{ teams: [1, 2], lanes: [1, 2] }], idle: [3, 5] };
  await league.change('updateWeek', { week: 5, ...rollOff });
  const page = await openOn('2026-01-14', '?view=schedule', PHONE);
  const nights = () =>
    expect.poll(async () =>
      (await page.locator('.fixtures li').allInnerTexts()).map((text) =>
        text.replace(/\s+/g, ' ').trim(),
      ),
    );
  await nights().toEqual([
    'Week 1 Jan 6, 2026 1 & 2 Reds v Golds 3 & 4 Blues v Greens',
    'Week 2 Jan 13, 2026 3 & 4 Golds v Blues Greens v Reds: postponed to Jan 24, 2026. Last week for Golds.',
    'Week 3 Jan 20, 2026 1 & 2 Reds v Blues 3 & 4 Greens has a bye',
    'Week 2 make-up Jan 24, 2026 1 & 2 Greens v Reds',
    'Week 4 Jan 27, 2026 1 & 2 Place 1 v Place 2 3 & 4 Place 3 v Place 4 A position week: the matches follow the standings. First week for Pinks.',
    'Week 5 Feb 3, 2026 1 & 2 Reds v Blues Not bowling: Greens, Pinks.',
  ]);
  await sees(page, 'Next: Week 3 · Jan 20, 2026');
  await expectAccessible(page);
  expect(await illegible(page, 'main', { scrolls: true })).toEqual([]);

  await page.getByLabel('Team').selectOption('Golds');
  await nights().toEqual([
    'Week 1 Jan 6, 2026 1 & 2 Reds v Golds',
    'Week 2 Jan 13, 2026 3 & 4 Golds v Blues Last week for Golds.',
  ]);
});
