import { expect } from 'vitest';
import {
  browserTest,
  expectAccessible,
  intercept,
  PHONE,
  press,
  sees,
  visit,
} from '../support/browser.js';
import { gamesOn, sample } from '../support/past-games.js';
import { serve } from '../support/server.js';

async function choose(page, name) {
  await press(page, 'Add past games');
  await page.getByLabel('A spreadsheet').setInputFiles(sample(name));
}

browserTest('the desk previews a file, asks for what it lacks, and adds it once', async () => {
  const api = await serve();
  const page = await visit(api.url);
  await choose(page, 'row-per-series');
  await sees(page, 'no name was given');
  await page.getByLabel('Bowler, if it has none').fill('Ann');
  await page.getByLabel('Tags').fill('league, old');
  await sees(page, '2025-03-18 Ann 140');
  await sees(page, 'Dates are read month-first.');
  await expectAccessible(page);
  expect(await gamesOn(api)).toEqual([]);

  await press(page, 'Add 4 games');
  await sees(page, 'Added 4 games.');
  await press(page, 'Done');
  await sees(page.locator('.games'), 'No lane · Finished · league · old');

  await choose(page, 'row-per-series');
  await page.getByLabel('Bowler, if it has none').fill('Ann');
  await sees(page, 'Would add 0 games. Found 4 games already there.');
  expect(await page.getByRole('button', { name: 'Add games' }).isDisabled()).toBe(true);
});

browserTest('the desk is shown both sides of a mended day, and chooses', async () => {
  const api = await serve();
  const page = await visit(api.url, PHONE);
  const give = (score) => {
    const buffer = Buffer.from(`Name,Date,Score\nAnn,2025-03-04,${score}`);
    return page
      .getByLabel('A spreadsheet')
      .setInputFiles({ name: 'ann.csv', mimeType: 'text/csv', buffer });
  };
  const choice = page.getByLabel('Where a day differs');
  await press(page, 'Add past games');
  await give(116);
  await press(page, 'Add 1 game');
  await sees(page, 'Added 1 game.');
  expect(await choice.count()).toBe(0);

  await give(161);
  await sees(page, 'Held back Ann’s 161 on 2025-03-04');
  await choice.selectOption('replace');
  await sees(page.getByRole('list', { name: 'To void' }), '2025-03-04 Ann 116');
  await expectAccessible(page);
  await press(page, 'Add 1 game and void 1');
  await sees(page, 'Added 1 game. Voided 1 game.');
  expect(await gamesOn(api)).toEqual(['2025-03-04 Ann 161']);

  await give(190);
  await sees(page, 'Would add 0 games. Held back 1 game.');
  await choice.selectOption('also');
  await press(page, 'Add 1 game');
  await sees(page, 'Added 1 game.');
  expect(await gamesOn(api)).toEqual(['2025-03-04 Ann 161', '2025-03-04 Ann 190']);
});

browserTest('bad rows are named on a phone, and the good ones added', async () => {
  const api = await serve();
  const page = await visit(api.url, PHONE);
  await choose(page, 'slips');
  await sees(page, 'Line 3: Ann’s marks add up to 167');
  await expectAccessible(page);
  await press(page, 'Add 1 game');
  await sees(page, 'Added 1 game. Left out 5 bad rows.');
  expect(await gamesOn(api)).toEqual(['2025-03-04 Ann 167']);
});

browserTest('closing the dialog while games are being added says how far it got', async () => {
  const page = await visit((await serve()).url);
  await press(page, 'Add past games');
  const buffer = Buffer.from('Name,Date,Score\nAnn,2025-01-01,100');
  await page
    .getByLabel('A spreadsheet')
    .setInputFiles({ name: 'old.csv', mimeType: 'text/csv', buffer });
  await sees(page, 'Would add 1 game.');
  await intercept(page, '**/add-games*', () => null);
  await press(page, 'Add 1 game');
  await sees(page, 'Adding…');
  await page.keyboard.press('Escape');
  await sees(page, 'The rest of old.csv: not entered. It was stopped after 0 games');
});
