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
import { named } from '../support/client.js';
import { scratch } from '../support/scratch.js';
import { serve } from '../support/server.js';

async function keypad(...names) {
  const api = await serve();
  await api.start({ lane: 7, bowlers: named(...names) });
  const page = await visit(`${api.url}/lane/7/console`, PHONE);
  await sees(page, 'Frame 1');
  const marks = () =>
    expect.poll(async () =>
      (await api.board({ lane: 7 })).bowlers.map((bowler) => bowler.notation),
    );
  return { api, page, marks };
}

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
  await reads(display, '.headline > *').toEqual(['Ann', 'Final score 167']);
  await press(page, 'Next game');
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
  await press(page, 'Undo');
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

browserTest('bowlers are added, renamed and withdrawn', async () => {
  const { page } = await keypad('Ann');
  await press(page, 'Bowlers');
  await page.getByLabel('Name').fill('Bo');
  await press(page, 'Add bowler');
  await press(page, 'Bowlers');
  await press(page, 'Withdraw Ann');
  await page.getByRole('button', { name: 'Put back Ann' }).waitFor();
  await press(page, 'Edit Bo');
  await page.getByLabel('Name').fill('Bob');
  await press(page, 'Save');
  await reads(page, 'tbody .name').toEqual(['Annwithdrawn', 'Bob']);
});

browserTest('a ball whose answer is lost is sent again, and counts once', async () => {
  const { page, marks } = await keypad('Ann');
  await page.route('**/graphql', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  const answer = page.waitForResponse('**/graphql');
  await press(page, '3');
  await sees(page, 'No answer yet');
  expect((await (await answer).json()).errors).toBeUndefined();
  await reads(page, '.refusal').toEqual([]);
  await marks().toEqual(['3']);
});

browserTest('when two phones enter the same ball, the second is told', async () => {
  const { api, page, marks } = await keypad('Ann');
  await page.route('**/graphql', (route) =>
    api.bowl({ lane: 7 }, '3').then(() => route.continue()),
  );
  await press(page, '3');
  await sees(page, 'The game is at version 2, not 1');
  await marks().toEqual(['3']);
});

browserTest('a double tap enters one ball', async () => {
  const { page, marks } = await keypad('Ann', 'Bo');
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await press(page, 'Strike');
  await reads(page, '.turn strong').toEqual(['Bo']);
  expect(await page.getByRole('button', { name: 'Strike' }).isDisabled()).toBe(true);
  await page.clock.resume();
  await press(page, '7');
  await marks().toEqual(['X', '7']);
});

browserTest('a correction doesn’t erase a ball that was entered meanwhile', async () => {
  const { api, page, marks } = await keypad('Ann');
  await api.bowl({ lane: 7 }, '7');
  await page.getByRole('button', { name: 'Correct frame 1' }).click();
  await page.getByLabel('Marks').fill('6');
  await api.bowl({ lane: 7 }, '2');
  await sees(page, 'Ann has 72');
  await press(page, 'Save');
  await sees(page, 'Check the sheet');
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
  await second.stop();
  await serve({ db: backup, port: second.port });
  await sees(page, 'Frame 1 · Ball 1');
  await press(page, '7');
  await reads(page, '.total strong').toEqual(['7']);
});
