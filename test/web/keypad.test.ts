import { copyFileSync } from 'node:fs';
import { expect } from 'vitest';
import { GAME_167, TOTALS_167 } from '../support/bowling.js';
import {
  browserTest,
  expectAccessible,
  PHONE,
  press,
  reads,
  sees,
  visit,
} from '../support/browser.js';
import { keypad, marksOn } from '../support/keypad.js';
import { scratch } from '../support/scratch.js';
import { serve } from '../support/server.js';

browserTest('the 167 game, bowled on the keypad and read off the display', async () => {
  const api = await serve();
  const display = await visit(`${api.url}/lane/7`);
  const page = await visit(`${api.url}/lane/7/console`, PHONE);
  await page.getByLabel('Bowler 1').fill('Ann');
  await expectAccessible(page);
  await press(page, 'Start game');
  for (const ball of GAME_167.split(', ')) await press(page, ball);

  await reads(display, '.running').toEqual(TOTALS_167.map(String));
  await reads(display, '.balls').toEqual(['X', '7/', '9-', 'X', '-8', '8/', '-6', 'X', 'X', 'X81']);
  await reads(display, '.headline .fitted > *').toEqual(['Ann', 'Final score 167']);
  await reads(page, '.outcome').toEqual(['Ann Final score 167']);
  await press(page, 'Same party: game 2');
  await sees(display, 'series 167');
});

browserTest('a game starts with its rules, and handicaps from averages', async () => {
  const api = await serve();
  const page = await visit(`${api.url}/lane/7/console`, PHONE);
  await page.getByText('Rules').click();
  await page.getByLabel('No-tap').selectOption('9');
  await page.getByLabel('Handicaps').selectOption('average');
  await page.getByLabel('Percent').fill('70');
  await page.getByRole('spinbutton', { name: 'Average' }).first().fill('130');
  await press(page, 'Start game');
  await sees(page, '9-pin no-tap');
  expect((await api.board({ lane: 7 })).bowlers).toMatchObject([
    { name: 'Bowler 1', handicap: 63 },
  ]);
  expect(await page.getByRole('button', { name: '9', exact: true }).isDisabled()).toBe(true);
});

browserTest('balls are typed ahead, tapped as pins, undone and corrected', async () => {
  const { page, marks } = await keypad('Ann');
  await page.keyboard.type('x7/9-');
  await marks().toEqual(['X|7/|9-']);

  await press(page, 'Pins');
  for (const name of ['Pin 7', 'Pin 10', '2 left']) await press(page, name);
  await marks().toEqual(['X|7/|9-|(8)']);
  await expectAccessible(page);
  await press(page, 'Undo (8) for Ann in frame 4');
  await marks().toEqual(['X|7/|9-']);

  await page.getByRole('button', { name: 'Correct frame 2 of Ann' }).click();
  await page.getByLabel('Marks').fill('74');
  await press(page, 'Save');
  await sees(page, 'Frame 2: There are 3 pins standing');
  await expectAccessible(page);
  await page.getByLabel('Marks').fill('72');
  await press(page, 'Save');
  await marks().toEqual(['X|72|9-']);
});

browserTest('pins mode has Foul and Miss, and is remembered', async () => {
  const { page, marks } = await keypad('Ann');
  await press(page, 'Pins');
  await page.reload();
  await sees(page, 'Tap the pins left standing');
  for (const key of ['Foul', 'Miss']) await press(page, key);
  await marks().toEqual(['F-']);
});

browserTest(
  'a late arrival gets an average and a no-tap, and others are renamed and skipped',
  async () => {
    const api = await serve();
    await api.start({ lane: 7, rules: { handicap: { base: 200, percent: 50 } } });
    const page = await visit(`${api.url}/lane/7/console`, PHONE);
    for (const name of ['Bowlers', 'Add a bowler…']) await press(page, name);
    await page.getByLabel('Name').fill('B'.repeat(41));
    await page.getByLabel('Average').fill('100');
    await page.getByLabel('No-tap').selectOption('8');
    await page.keyboard.press('Shift+Tab');
    await page.keyboard.press('Enter');
    await sees(page, '“BBBBBBBBBBBBBBBBBBBB…” is too long');
    expect(await page.evaluate(() => !!document.activeElement.closest('.dialog'))).toBe(true);
    await page.getByLabel('Name').fill('Bo');
    for (const name of ['Add bowler', 'Bowlers', 'Skip for now: Bowler 1', 'Edit Bowler 1']) {
      await press(page, name);
    }
    await page.getByLabel('Name').fill('Ann');
    await press(page, 'Save');
    await expect
      .poll(() => api.board({ lane: 7 }, 'bowlers { name away handicap noTap }'))
      .toEqual({
        bowlers: [
          { name: 'Ann', away: true, handicap: 0, noTap: null },
          { name: 'Bo', away: false, handicap: 50, noTap: 8 },
        ],
      });
  },
);

browserTest(
  'the next game can have another order and rules, and someone back who had left',
  async () => {
    const { api, page } = await keypad('Ann', 'Bo', 'Cy');
    await api.mutate('updateBowler', { lane: 7, bowlerNumber: 1, withdrawn: true });
    await api.mutate('abandonGame', { lane: 7 });
    await api.mutate('nextGame', { lane: 7, rules: { scoring: 'CURRENT_FRAME' } });
    await api.mutate('abandonGame', { lane: 7 });
    await sees(page, 'Same party: game 3');
    await reads(page, '.series-totals').toEqual(['Series: Bo\u00A00 · Cy\u00A00']);
    await press(page, 'Same party, with changes…');
    await page.getByRole('checkbox', { name: 'Ann' }).check();
    await press(page, 'Move Cy up');
    await page.getByText('Rules', { exact: true }).click();
    await page.getByLabel('No-tap').selectOption('9');
    await expectAccessible(page);
    await press(page, 'Start game 3');
    await reads(page, 'tbody bdi').toEqual(['Cy', 'Bo', 'Ann']);
    expect((await api.board({ lane: 7 })).rules).toMatchObject({
      scoring: 'CURRENT_FRAME',
      noTap: 9,
    });
  },
);

browserTest('Back closes a dialog, and only then leaves the page', async () => {
  const { page, link } = await keypad('Ann');
  await page.goto(`${link.url}/lane/7`);
  await page.goto(`${link.url}/lane/7/console`);
  await press(page, 'Bowlers');
  await page.evaluate(() => history.back());
  await reads(page, '.dialog').toEqual([]);
  await press(page, 'Abandon');
  await press(page, 'Close');
  await press(page, 'Strike');
  await page.goBack();
  expect(page.url()).toBe(`${link.url}/lane/7`);
});

browserTest('a correction doesn’t erase a ball that was entered meanwhile', async () => {
  const { api, page, marks } = await keypad('Ann');
  await api.bowl({ lane: 7 }, '7');
  await page.getByRole('button', { name: 'Correct frame 1' }).click();
  await page.getByLabel('Marks').fill('6');
  await api.bowl({ lane: 7 }, '2');
  await sees(page, 'Ann has 72');
  await press(page, 'Save');
  await sees(page, 'Someone else has changed this');
  await page.getByLabel('Marks').fill('62');
  await press(page, 'Save');
  await marks().toEqual(['62']);
});

browserTest('after a restore from backup it shows what the server has, and bowls on', async () => {
  const [db, backup] = [scratch(), scratch()];
  const first = await serve({ db });
  await first.start({ lane: 7 });
  await first.stop();
  copyFileSync(db, backup);
  const second = await serve({ db });
  const page = await visit(`${second.url}/lane/7/console`, PHONE);
  await press(page, 'Strike');
  await sees(page, 'Frame 2');
  // A ball that is still waiting would be sent to the restored server.
  await marksOn(second, 7).toEqual(['X']);
  await reads(page, '.change').toEqual([]);
  await second.stop();
  await serve({ db: backup, port: second.port });
  await sees(page, 'Frame 1 · Ball 1');
  await press(page, '7');
  await reads(page, '.total strong').toEqual(['7']);
});

browserTest('the sheet keeps whoever is up in view', async () => {
  const { page } = await keypad('Ann', 'Bo', 'Cy', 'Di');
  await page.keyboard.type('xxx');
  const bottomOf = (selector) =>
    page.locator(selector).evaluate((each) => each.getBoundingClientRect().bottom);
  await expect
    .poll(async () => (await bottomOf('[data-bowler="4"]')) - (await bottomOf('.scores')))
    .toBeLessThan(1);
});

browserTest(
  'someone who sat a game out comes back to their series, and a name isn’t doubled unawares',
  async () => {
    const api = await serve();
    const rules = { handicap: { base: 200, percent: 50 } };
    const bowlers = [
      { name: 'Dad', score: 150, handicap: 7, noTap: 8 },
      { name: 'Kid', score: 80, average: 100 },
    ];
    await api.start({ lane: 7, bowlers, rules });
    const page = await visit(`${api.url}/lane/7/console`, PHONE);
    await press(page, 'Same party, with changes…');
    await page.getByRole('checkbox', { name: 'Dad' }).uncheck();
    await page.getByText('Rules', { exact: true }).click();
    await page.getByLabel('Handicaps').selectOption('typed');
    const kids = page.getByRole('spinbutton', { name: 'Handicap' }).last();
    expect(await kids.inputValue()).toBe('50');
    await kids.fill('40');
    for (const name of ['Start game 2', 'Bowlers', 'Add a bowler…']) await press(page, name);
    await page.getByLabel('Name').fill('kid');
    await press(page, 'Add bowler');
    await sees(page, 'Kid is in this game already.');
    await page.getByLabel('Name').fill('Dad');
    await press(page, 'Add bowler');
    await reads(page, '.total span:has-text("series")').toEqual(['series 170', 'series 164']);
    await expect
      .poll(() => api.board({ lane: 7 }, 'bowlers { number handicap noTap }'))
      .toEqual({
        bowlers: [
          { number: 2, handicap: 40, noTap: null },
          { number: 1, handicap: 7, noTap: 8 },
        ],
      });
  },
);

browserTest('a child has their own no-tap from the start', async () => {
  const api = await serve();
  const page = await visit(`${api.url}/lane/7/console`, PHONE);
  await page.getByText('Rules').click();
  await page.getByLabel('An easier strike for some').check();
  for (const label of ['Bowler 1', 'Bowler 2']) await page.getByLabel(label).fill('Sam');
  await page.getByLabel('No-tap').nth(1).selectOption('7');
  await press(page, 'Start game');
  await sees(page, 'Sam is here twice.');
  await press(page, 'Start game');
  await reads(page, '.name small').toEqual(['', '7-pin no-tap']);
});
