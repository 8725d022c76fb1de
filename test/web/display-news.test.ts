import { expect } from 'vitest';
import { browserTest, expectAccessible, PHONE, reads, sees, visit } from '../support/browser.js';
import { named } from '../support/client.js';
import { TOKEN } from '../support/keys.js';
import { serve } from '../support/server.js';

const bowlers = named('Ann', 'Bo');

browserTest('a lane says where its game is, after a second move or a reload too', async () => {
  const api = await serve({ token: TOKEN, private: true });
  const game = await api.start({ lane: 7, bowlers });
  const open = async (path) =>
    visit(`${api.url}${path}#key=${(await api.mutate('createKey', { lane: 7 }, 'key')).key}`);
  const [tv, tablet] = [await open('/lane/7'), await open('/lane/7/console')];
  await sees(tv, 'Frame 1');
  await api.mutate('moveGame', { ...game, toLane: 9 });
  await reads(tv, '.notice > *').toEqual(['Moved to lane 9', 'Follow on lane 9']);
  await expectAccessible(tv);
  await api.mutate('moveGame', { ...game, toLane: 11 });
  await sees(tv, 'Moved to lane 11');
  await tablet.reload();
  await reads(tablet, '.notice h2, .start').toEqual(['Moved to lane 11']);

  await api.mutate('abandonGame', game);
  await api.mutate('clearLane', { lane: 11 });
  await sees(tv, 'Ready to bowl');
  await sees(tablet, 'Who is bowling?');
});

browserTest('a game that is stopped early shows who led, until it is cleared', async () => {
  const api = await serve();
  await api.bowl(await api.start({ lane: 1, bowlers }), '72 34');
  await api.mutate('abandonGame', { lane: 1 });
  const page = await visit(`${api.url}/lane/1`);
  await reads(page, '.headline .fitted > *').toEqual(['Ann', 'Stopped early, leading with 9']);
  await reads(page, '.winner .name .fitted > *').toEqual(['Ann', 'led']);

  const asked = page.waitForResponse('**/graphql');
  await api.mutate('clearLane', { lane: 1 });
  await asked;
  await reads(page, '.notice h2').toEqual(['Ready to bowl']);
});

browserTest('rows mark a bowler’s own no-tap, one who is skipped, and the winner', async () => {
  const api = await serve();
  const mixed = [{ name: 'Ann' }, { name: 'Bo', noTap: 7 }];
  await api.start({ lane: 1, bowlers: mixed, rules: { noTap: 9 } });
  await api.mutate('updateBowler', { lane: 1, bowlerNumber: 1, away: true });
  const page = await visit(`${api.url}/lane/1`);
  await reads(page, '.name small').toEqual(['skipped for now', '7-pin no-tap']);

  await api.bowl({ lane: 1 }, 'X'.repeat(12) + '1-'.repeat(10));
  await reads(page, '.name small').toEqual(['', 'winner · 7-pin no-tap']);
  await reads(page, '.winner bdi').toEqual(['Bo']);
  await expectAccessible(page);
});

browserTest('series totals follow a correction, and leave out a game not bowled', async () => {
  const api = await serve();
  const first = await api.start({ lane: 1, bowlers: [{ name: 'Ann', handicap: 10 }] });
  await api.bowl(first, '72');
  for (const name of ['abandonGame', 'nextGame', 'abandonGame', 'nextGame']) {
    await api.mutate(name, { lane: 1 });
  }
  const page = await visit(`${api.url}/lane/1`);
  await sees(page, 'series 29');
  await api.mutate('correctFrame', { ...first, bowlerNumber: 1, frame: 1, notation: '11' });
  await sees(page, 'series 22');
});

browserTest('says what it is signed in as, and on a phone leads to the keypad', async () => {
  const api = await serve({ token: TOKEN });
  await api.start({ lane: 1 });
  const { key } = await api.mutate('createKey', { lane: 1 }, 'key');
  const page = await visit(`${api.url}/lane/1#key=${key}`);
  await sees(page, 'Lane 1’s key');
  const link = page.getByRole('link', { name: 'Keypad' });
  expect(await link.count()).toBe(0);
  await page.setViewportSize(PHONE);
  await link.click();
  await page.waitForURL('**/lane/1/console');
});

browserTest('keeps the screen awake, and asks again on being shown again', async () => {
  const api = await serve();
  const page = await visit(`${api.url}/lane/1`);
  await page.addInitScript(
    'asked = []; navigator.wakeLock.request = async (kind) => asked.push(kind)',
  );
  await page.reload();
  await expect.poll(() => page.evaluate('asked')).toEqual(['screen']);
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  expect(await page.evaluate('asked')).toEqual(['screen', 'screen']);
});
