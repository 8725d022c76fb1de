// A change lands only on what was on screen.
import { expect } from 'vitest';
import { browserTest, intercept, press, reads, sees, visit } from '../support/browser.js';
import { named } from '../support/client.js';
import { act } from '../support/desk.js';
import { nextGame } from '../support/league.js';
import { actOn, atTheSecretarys, closed } from '../support/secretary.js';
import { serve } from '../support/server.js';

async function finished(api, name) {
  return api.start({ lane: 7, bowlers: [{ name, score: 100 }] });
}

browserTest('Move leaves a game alone once its party has begun the next', async () => {
  const api = await serve();
  const first = await finished(api, 'Ann');
  const desk = await visit(api.url);
  await act(desk, 7, 'Move');
  await desk.getByLabel('To lane').fill('9');
  await nextGame(api, first);
  await sees(desk, 'Game 2');
  await press(desk, 'Move game');
  await sees(desk, 'That game is no longer on lane 7.');
  expect(await api.query('lanes', {}, 'id')).toEqual([{ id: '7' }]);
});

browserTest.each([
  [['Clear', 'Clear lane'], 'That game is no longer on lane 7.'],
  [['New party', 'Start game'], 'Lane 7 has another game'],
  [['Same party', 'Start game 2'], 'left its lane'],
])('%j during an outage leaves the next party alone', async (buttons, refusal) => {
  const api = await serve();
  await finished(api, 'Ann');
  const desk = await visit(api.url);
  await act(desk, 7, buttons[0]);
  await intercept(desk, '**/graphql', (route) => route.abort());
  await press(desk, buttons[1]);
  const next = await finished(api, 'Bo');
  await desk.unrouteAll();
  await sees(desk, refusal);
  expect(await api.board({ lane: 7 }, 'gameId')).toEqual(next);
});

browserTest('a recap that is saved in another browser isn’t written over unawares', async () => {
  const { league, page } = await atTheSecretarys();
  await actOn(page, 'Reds', 'Recap');
  await page.getByLabel('Ann: game 1').fill('111');
  await page.getByLabel('Di: game 1').fill('112');
  await league.record(1, { 1: [[200, 200]], 4: [[200, 200]] });
  await sees(page, 'Recorded');
  await press(page, 'Save recap');
  await sees(page, 'Someone else has changed this');
  const annsFirst = async () => (await league.match(1, 1)).sides[0].lines[0].scores[0];
  expect(await annsFirst()).toBe(200);
  await press(page, 'Save recap');
  await expect.poll(annsFirst).toBe(111);
});

browserTest('nor is a roster', async () => {
  const { league, page } = await atTheSecretarys();
  await page.getByRole('button', { name: /^1\. Reds/ }).click();
  await league.change('updateTeam', { team: 1, roster: named('Zoë') });
  await sees(page.locator('.teams'), 'Zoë');
  await press(page, 'Save team');
  await sees(page, 'Someone else has changed this');
  await press(page, 'Close');
  await closed(page);
  expect((await league.read('teams { roster }')).teams[0].roster).toEqual(['Zoë']);
});

browserTest('nor a member’s average, a bowler’s name or a game’s tags', async () => {
  const { api, league, page } = await atTheSecretarys();
  await press(page, 'Members');
  await page.getByRole('dialog').getByRole('combobox').selectOption('Ann');
  await page.getByLabel('Entering average').fill('155');
  await league.change('updateMember', { name: 'Ann', newName: 'Ann', average: 199 });
  await league.change('updateLeague', { name: 'Seen' });
  await sees(page, 'Seen');
  await press(page, 'Save member');
  await sees(page, 'Someone else has changed this');

  const game = await api.start({ lane: 7, bowlers: named('Bo') });
  await page.goto(`${api.url}/lane/7/console`);
  for (const name of ['Bowlers', 'Edit Bo']) await press(page, name);
  await page.getByLabel('Name').fill('Bob');
  await api.mutate('updateBowler', { ...game, bowlerNumber: 1, name: 'Robert' });
  await sees(page, 'Robert');
  await press(page, 'Save');
  await sees(page, 'Someone else has changed this');

  await page.goto(`${api.url}/game/${game.gameId}`);
  await press(page, 'Date, tag or void');
  await page.getByLabel('Tags').fill('mine');
  await api.mutate('updateGame', { ...game, tags: ['theirs'] });
  await sees(page, 'theirs');
  await press(page, 'Save');
  await sees(page, 'Someone else has changed this');
});

browserTest('the secretary is asked before a match takes a party’s lane', async () => {
  const { api, league, page } = await atTheSecretarys();
  await league.start(1, 1);
  await finished(api, 'Zed');
  await actOn(page, 'Reds', 'Move');
  await page.getByLabel('First lane').fill('07');
  await press(page, 'Move match');
  await sees(page, 'Lane 7 still has a party.');
  await press(page, 'Move match');
  await closed(page);
  expect((await league.match(1, 1)).lanes).toEqual(['7']);
});

browserTest('a game’s page leads to its lane only while the game is there', async () => {
  const api = await serve();
  const page = await visit(`${api.url}/game/${(await finished(api, 'Ann')).gameId}`);
  await reads(page, 'header a').toEqual(['Display', 'Keypad', 'Desk']);
  await finished(api, 'Bo');
  await reads(page, 'header a').toEqual(['Desk']);
});
