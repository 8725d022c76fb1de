// The keypad scores with no network.
import { expect } from 'vitest';
import {
  browserTest,
  expectAccessible,
  intercept,
  PHONE,
  press,
  reads,
  sees,
  visit,
} from '../support/browser.js';
import { keypad, marksOn } from '../support/keypad.js';
import { giveTotals, newLeague } from '../support/league.js';
import { relayTo } from '../support/proxy.js';
import { serve } from '../support/server.js';

const upNow = (page) => reads(page, '.turn > *');

browserTest(
  'balls, undo, a correction, a skip and a late bowler all go on, and then all land',
  async () => {
    const { api, game, link, page, marks } = await keypad('Ann', 'Bo');
    await api.bowl(game, '72');
    await upNow(page).toEqual(['Bo', 'Frame 1 · Ball 1']);
    link.goSilent();
    await press(page, '5');
    await press(page, 'Undo 5 for Bo in frame 1');
    for (const name of ['Bowlers', 'Skip for now: Bo', 'Add a bowler…']) await press(page, name);
    await page.getByLabel('Name').fill('Cy');
    await press(page, 'Add bowler');
    await upNow(page).toEqual(['Cy', 'Frame 1 · Ball 1']);
    await page.keyboard.type('x34');
    await press(page, 'Undo 4 for Ann in frame 2');
    await page.keyboard.type('/');
    await page.getByRole('button', { name: 'Correct frame 1 of Cy' }).click();
    await page.getByLabel('Marks').fill('81');
    await press(page, 'Save');

    await reads(page, '.total strong').toEqual(['19', '0', '9']);
    await reads(
      page,
      '.frame.waiting .balls:has-text("/"), .frame:not(.waiting) .balls:has-text("7")',
    ).toEqual(['72', '3/']);
    await upNow(page).toEqual(['Cy', 'Frame 2 · Ball 1']);
    await sees(page, '8 changes are waiting');
    await expectAccessible(page);
    link.recover();
    await marks().toEqual(['72|3/', '', '81']);
    await reads(page, '.waiting, .change').toEqual([]);
  },
);

browserTest('the keys go on when the first waiting ball is cancelled', async () => {
  const { link, page, marks } = await keypad('Ann');
  link.goSilent();
  await press(page, '3');
  await press(page, 'Cancel 3 for Ann in frame 1');
  await press(page, '4');
  await reads(page, '.total strong').toEqual(['4']);
  link.recover();
  await marks().toEqual(['4']);
});

/** As when a ball is on its way just as the link fails. */
const failMutations = (page) =>
  intercept(page, '**/graphql', (route) =>
    route.request().postData().includes('mutation') ? route.abort() : route.continue(),
  );

browserTest('waiting balls outlast a closed tab', async () => {
  const { link, page, marks } = await keypad('Ann');
  await failMutations(page);
  await page.keyboard.type('x7/');
  await sees(page, '3 changes are waiting');
  const context = page.context();
  await page.close();
  await (await context.newPage()).goto(`${link.url}/lane/7/console`);
  await marks().toEqual(['X|7/']);
});

browserTest(
  'what couldn’t land stays listed, on the display too, until it is dismissed',
  async () => {
    const { api, game, page, marks } = await keypad('Ann');
    await failMutations(page);
    await page.keyboard.type('12345');
    await api.bowl(game, '9');
    await page.getByRole('link', { name: 'Display' }).click();
    await page.unrouteAll();
    await sees(page, '5 changes need a look');

    await page.clock.install();
    await page.getByRole('link', { name: 'Keypad' }).click();
    await sees(page, 'Ball 2');
    await page.clock.fastForward('10:00');
    await press(page, 'Miss');
    await marks().toEqual(['9-']);
    await reads(page, '.change strong').toHaveLength(5);
    await press(page, 'OK to all');
    await reads(page, '.change').toEqual([]);
  },
);

browserTest(
  'what couldn’t land is listed wherever the keypad leads, after a move too',
  async () => {
    const { api, game, link, page } = await keypad('Ann');
    await failMutations(page);
    await page.keyboard.type('7');
    await api.bowl(game, '9');
    await api.mutate('moveGame', { ...game, toLane: 9 });
    await page.goto(`${link.url}/bowler/Ann`);
    await page.unrouteAll();
    await sees(page, 'not entered');
    await page.goto(`${link.url}/lane/9`);
    await sees(page, 'not entered');
  },
);

browserTest(
  'in a league’s game an absentee has the league’s score, and no one wins until it is stored',
  async () => {
    const api = await serve();
    const game = await (await newLeague(api)).start(1, 1);
    await giveTotals(api, game, [null, null, 100, 100]);
    const link = await relayTo(api.port);
    const page = await visit(`${link.url}/lane/1/console`, PHONE);
    await sees(page, 'Game 1 of 2');
    link.goSilent();
    for (const name of ['Bowlers', 'Absent: Ann', 'Absent: Al', 'Close']) await press(page, name);
    await reads(page, '.team .total strong').toEqual(['380', '290']);
    await reads(page, '.outcome').toEqual([' Game over']);
    link.recover();
    await expect
      .poll(() => page.locator('.outcome').innerText(), { timeout: 40_000 })
      .toMatch(/Reds\s+Wins with 380/);
    await marksOn(api, 1).toEqual(['', '', '', '']);
  },
);
