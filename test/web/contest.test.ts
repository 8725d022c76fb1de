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
import { range } from '../support/client.js';
import { act, card } from '../support/desk.js';
import { TOKEN } from '../support/keys.js';
import { illegible } from '../support/legibility.js';
import { relayTo } from '../support/proxy.js';
import { recordTotal } from '../support/record.js';
import { serve } from '../support/server.js';

const TAG = 'Q&A #1 <b>';
const pageOfTag = (api) => `${api.url}/leaderboard?tag=${encodeURIComponent(TAG)}`;
const finished = (api, lane, bowlers) => api.start({ lane, tags: [TAG], bowlers });
const on = (api, lane) =>
  expect.poll(async () => {
    const board = await api.board({ lane }, 'gameNumber bowlers { name }');
    return board && `${board.bowlers[0].name} ${board.gameNumber}`;
  });

/** The table's rows, with a bar between cells. */
const rows = (page) =>
  expect.poll(() =>
    page
      .locator('tbody tr')
      .evaluateAll((all) =>
        all.map((row) => [...row.cells].map((cell) => cell.textContent).join('|')),
      ),
  );

browserTest(
  'the desk leads to a tag’s leaderboard, which follows results and can be ranked another way',
  async () => {
    const api = await serve();
    await finished(api, 1, [
      { name: 'Ann', score: 150, handicap: 60 },
      { name: 'Bowler 2', score: 1 },
    ]);
    const page = await visit(api.url);
    await page.getByRole('link', { name: TAG }).click();
    await reads(page, 'h1').toEqual([TAG]);
    await rows(page).toEqual(['1|Ann|150|210']);

    await finished(api, 2, [
      { name: 'Bo', score: 200 },
      { name: 'Ann', score: 100 },
    ]);
    await rows(page).toEqual(['1|Ann|150 100|310', '2|Bo|200|200']);
    await expectAccessible(page);
    await page.getByLabel('Rank by').selectOption('High game');
    await page.getByLabel('With handicap').uncheck();
    await page.reload();
    await rows(page).toEqual(['1|Bo|200|200', '2|Ann|150 100|150']);
  },
);

browserTest('today’s games need a key, which the desk’s link for a TV has', async () => {
  const api = await serve({ token: TOKEN });
  await api.start({ lane: 1, bowlers: [{ name: 'Ann', score: 150 }] });
  await recordTotal(api, 'Bo', 200);
  await sees(await visit(`${api.url}/leaderboard`), 'This needs the desk token');

  await sees(await visit(`${api.url}/leaderboard?tag=a&from=banana`), 'isn’t a day');

  const desk = await visit(api.url);
  await desk.evaluate((token) => localStorage.setItem('pinfall:token', token), TOKEN);
  await desk.reload();
  await press(desk, 'Centre links');
  await desk.getByRole('button', { name: 'Leaderboard TV' }).click();
  await rows(await visit(await desk.getByLabel('Link', { exact: true }).inputValue())).toEqual([
    '1|Ann|150|150',
  ]);
  await desk.reload();
  await desk.getByRole('link', { name: 'Today’s games' }).click();
  await rows(desk).toEqual(['1|Ann|150|150']);
});

browserTest('a TV turns the pages of a long leaderboard, and a phone has all of it', async () => {
  const api = await serve();
  const nameOf = (at) => `Maximiliana Wolfeschlegelsteinhausen ${at}`;
  for (const at of range(10, 24)) {
    await finished(
      api,
      null,
      range(1, 6).map(() => ({ name: nameOf(at), score: 300 - at })),
    );
  }
  const [tv, phone] = [await visit(pageOfTag(api)), await visit(pageOfTag(api), PHONE)];
  await reads(tv, 'tbody .name').toEqual(range(10, 17).map(nameOf));
  expect(await illegible(tv, 'main')).toEqual([]);
  await reads(tv, 'tbody .name').toEqual(range(18, 24).map(nameOf));
  await reads(phone, 'tbody .name').toEqual(range(10, 24).map(nameOf));
  expect(await illegible(phone, 'main', { scrolls: true })).toEqual([]);
});

browserTest('a leaderboard says when it is offline, and then catches up', async () => {
  const api = await serve();
  const link = await relayTo(api.port);
  const page = await visit(pageOfTag(link));
  await sees(page, 'No scores yet');
  link.goSilent();
  await sees(page, 'Scores may be out of date');
  await finished(api, 1, [{ name: 'Ann', score: 150 }]);
  link.recover();
  await rows(page).toEqual(['1|Ann|150|150']);
});

browserTest('the desk moves a full house along, one party after another', async () => {
  const api = await serve();
  for (const [at, name] of ['Ann', 'Bo', 'Cy'].entries()) {
    await finished(api, at + 1, [{ name, score: 100 }]);
  }
  const page = await visit(api.url);
  await act(page, 1, 'Next game elsewhere');
  for (const [name, lane, button] of [
    ['Ann', '2', 'Take the lane, and start game 2'],
    ['Bo', '3', 'Take the lane, and start game 2'],
    ['Cy', '1', 'Start game 2'],
  ]) {
    await sees(page, `Where is game 2 for ${name}?`);
    await page.getByLabel('To lane').fill(lane);
    await press(page, button);
  }
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  for (const [at, game] of ['Cy 2', 'Ann 2', 'Bo 2'].entries()) await on(api, at + 1).toBe(game);
});

browserTest(
  'taking a pair names both parties, and a game that is corrected meanwhile still goes on',
  async () => {
    const api = await serve();
    await finished(api, 1, [{ name: 'Ann', score: 100 }]);
    await finished(api, 2, [{ name: 'Bo', score: 100 }]);
    const game = await api.start({ lane: 3, secondLane: 4, bowlers: [{ name: 'Cy', score: 100 }] });
    const page = await visit(api.url);
    await card(page, 1).waitFor();
    await page.getByRole('button', { name: 'Lanes 3 & 4' }).click();
    await press(page, 'Next game elsewhere');
    await api.mutate('updateBowler', { ...game, bowlerNumber: 1, score: 101 });
    await page.getByLabel('To lane').fill('1');
    await page.getByLabel('Second lane').fill('2');
    await sees(page, 'Lane 1 still has Ann');
    await sees(page, 'Lane 2 still has Bo');
    await press(page, 'Take the lane, and start game 2');
    await sees(page, 'Where is game 2 for Ann?');
    await sees(page, 'Also waiting for a lane: Bo.');
  },
);

browserTest('the phone of a party that has lost its lane waits, and then follows it', async () => {
  const api = await serve({ token: TOKEN });
  const ann = await finished(api, 1, [{ name: 'Ann', score: 100 }]);
  const { key } = await api.mutate('createKey', ann, 'key');
  const phone = await visit(`${api.url}/lane/1/console#key=${key}`, PHONE);
  await sees(phone, 'Same party');
  await api.start({ lane: 1 });
  await sees(phone, 'this page will follow it');
  await api.mutate('nextGame', { ...ann, toLane: 2 });
  await phone.waitForURL('**/lane/2/console');
});

browserTest('a party that has lost its lane goes on from its game’s page', async () => {
  const api = await serve();
  const { gameId } = await finished(api, 1, [{ name: 'Ann', score: 100 }]);
  await api.start({ lane: 1 });
  const page = await visit(`${api.url}/game/${gameId}`);
  await press(page, 'Next game on a lane…');
  await page.getByLabel('To lane').fill('2');
  await press(page, 'Start game 2');
  await on(api, 2).toBe('Ann 2');
  await reads(page, 'header button').not.toContain('Next game on a lane…');
});

browserTest('a keypad moves its party along only when it is signed in as the desk', async () => {
  const api = await serve({ token: TOKEN });
  await finished(api, 1, [{ name: 'Ann', score: 100 }]);
  const { key } = await api.mutate('createKey', { lane: 1 }, 'key');
  const page = await visit(`${api.url}/lane/1/console#key=${key}`, PHONE);
  await sees(page, 'New party…');
  expect(await page.getByText('Next game elsewhere').count()).toBe(0);

  await page.evaluate((token) => localStorage.setItem('pinfall:token', token), TOKEN);
  await page.reload();
  await press(page, 'Next game elsewhere…');
  await page.getByLabel('To lane').fill('4');
  await press(page, 'Start game 2');
  await sees(page, 'Moved to lane 4');
  await on(api, 4).toBe('Ann 2');
});

browserTest(
  'a Baker side starts from the usual form, and the TV and keypad name who is to throw',
  async () => {
    const api = await serve();
    const [keypad, tv] = [
      await visit(`${api.url}/lane/1/console`, PHONE),
      await visit(`${api.url}/lane/1`),
    ];
    await keypad.getByText('Teams and a pair of lanes').click();
    await keypad.getByLabel('Baker').check();
    await keypad.getByLabel('Who throws').first().fill('Ann, Bo; Cy,');
    await press(keypad, 'Start game');
    await sees(keypad, 'Give each Baker side a name.');
    await keypad.getByLabel('Side 1').fill('Reds');
    await press(keypad, 'Start game');
    await reads(tv, '.headline strong').toEqual(['Ann']);

    await press(keypad, 'Bowlers');
    await press(keypad, 'Edit Reds');
    await keypad.getByLabel('Who throws').fill('Cy, Bo, Ann');
    await press(keypad, 'Save');
    await reads(tv, '.headline strong').toEqual(['Cy']);
    await api.bowl({ lane: 1 }, 'X');
    await reads(tv, '.headline strong').toEqual(['Bo']);
    await reads(keypad, '.turn strong').toEqual(['Bo']);
    await reads(keypad, '.undo').toEqual(['Undo Strike for Cy in frame 1']);
  },
);
