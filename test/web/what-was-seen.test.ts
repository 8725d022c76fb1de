// A change lands only on what was on screen.
import { expect } from 'vitest';
import { browserTest, press, reads, sees, visit } from '../support/browser.js';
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
  await desk.route('**/graphql', (route) => route.abort());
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

browserTest('a game’s page leads to its lane only while the game is there', async () => {
  const api = await serve();
  const page = await visit(`${api.url}/game/${(await finished(api, 'Ann')).gameId}`);
  await reads(page, 'header a').toEqual(['Display', 'Keypad', 'Desk']);
  await finished(api, 'Bo');
  await reads(page, 'header a').toEqual(['Desk']);
});
