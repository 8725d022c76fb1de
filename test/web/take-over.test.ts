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
import { TOKEN } from '../support/keys.js';
import { newLeague } from '../support/league.js';
import { atTheSecretarys, closed } from '../support/secretary.js';
import { serve } from '../support/server.js';

const STANDINGS = `Place Team Points Won Points Lost Scratch Pins Pins + HDCP
1 BLUES 4½ 1½ 1,400 1,600
2 Reds 3 3 1,250 1,610
3 Golds 1½ 4½ 1,200 1,560`;
const MEMBERS = 'Name\tAvg\tPins\tGms\nann\t175\t700\t4\nRoy, Sue\t140\t280\t2';

const box = (page, name) => page.getByRole('textbox', { name });

async function paste(page, standings, members) {
  await press(page, 'Take over in mid-season');
  await page.getByLabel('The last week').selectOption('2');
  await box(page, 'Team standings').fill(standings);
  await box(page, 'Each member’s games').fill(members);
}

browserTest('a secretary takes a season over with their own key, after a preview', async () => {
  const desk = await serve({ token: TOKEN }).then((api) => api.as(TOKEN));
  const league = await newLeague(desk);
  const { key } = await desk.mutate('createKey', { leagueId: league.id }, 'key');
  const page = await visit(`${desk.url}/league/${league.id}/secretary#key=${key}`, PHONE);
  await paste(page, STANDINGS, MEMBERS);

  await sees(page, 'Not in the paste: Greens');
  await sees(page, 'Not in the paste: Al; Bo; Bea; Cy; Cal; Di; Dot');
  await sees(page, 'New substitutes, on no roster: Sue Roy');
  await sees(page.getByRole('region', { name: 'What will change' }), 'won 0 → 4.5');
  await expectAccessible(page);
  expect(await league.member('Ann')).toMatchObject({ games: 0 });
  await press(page, 'Save these figures');
  await closed(page);

  expect((await league.standings())[0]).toMatchObject({
    name: 'Blues',
    won: 4.5,
    lost: 1.5,
    pins: 1400,
    pinsWithHandicap: 1600,
  });
  expect(await league.member('Ann')).toMatchObject({ games: 4, average: 175 });
  expect(await league.member('Sue Roy')).toMatchObject({ team: null, average: 140 });
  await press(page, 'Take over in mid-season');
  expect(await box(page, 'Team standings').inputValue()).toBe('');
});

browserTest(
  'while one paste is refused nothing can be saved, and a reload loses neither',
  async () => {
    const { page } = await atTheSecretarys();
    await paste(page, STANDINGS, MEMBERS);
    await sees(page, 'won 0 → 4.5');
    const wrong = MEMBERS.replace('700', '7000');
    await box(page, 'Each member’s games').fill(wrong);
    await page.reload();
    await press(page, 'Take over in mid-season');
    await sees(page, 'Row 2: no one bowls 7000 pins in 4 games.');
    await sees(page, 'Teams read: 3.');
    await sees(page, 'Fill this in to see');

    await box(page, 'Each member’s games').fill(MEMBERS);
    await sees(page, 'won 0 → 4.5');
  },
);

browserTest('warns of results and standings that would count twice', async () => {
  const { league, page } = await atTheSecretarys();
  await league.record(2, { 1: [[100, 100]], 3: [[100, 100]] });
  await league.change('adjustStanding', { week: 1, team: 1, won: 3 });
  await paste(page, STANDINGS, '');
  await reads(page, '.dialog option').toContain('Week 2 · Jan 13, 2026');
  await sees(page, 'Week 2 has results here already.');
  await sees(page, 'Week 1 has a ruling, or standings that were carried in.');
});
