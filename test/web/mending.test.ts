import { expect } from 'vitest';
import { MARKS_167 } from '../support/bowling.js';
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
import { named, range } from '../support/client.js';
import { TOKEN } from '../support/keys.js';
import { giveTotals, newLeague } from '../support/league.js';
import { recordTotal, resultsOf } from '../support/record.js';
import { serve } from '../support/server.js';

const SINGLES = { rules: { teamSize: 1, gamesPerMatch: 1 } };
const MENDS = /Type in a game|Rename or join|Correct a name or total/;

const gamesOf = async (api, name) => (await api.query('profile', { name }, 'games')).games;

/** Ann's page, with the rename to Anne previewed. It will take three calls. */
async function aboutToRename() {
  const api = await serve();
  await Promise.all(range(1, 101).map((score) => recordTotal(api, 'Ann', score)));
  const page = await visit(`${api.url}/bowler/Ann`, PHONE);
  await press(page, 'Rename or join');
  await page.getByLabel('New name').fill('Anne');
  await sees(page, '101 games will move from Ann to Anne');
  return { api, page };
}

/** Has `act` deal with the second call of a rename. */
function atSecondCall(page, act) {
  let calls = 0;
  return intercept(page, '**/graphql', (route) =>
    route.request().postData().includes('renameBowler') && ++calls === 2
      ? act(route)
      : route.continue(),
  );
}

browserTest(
  'the desk types in a past game by its marks, which must agree with its total',
  async () => {
    const api = await serve();
    const page = await visit(api.url, PHONE);
    await press(page, 'Type in a game');
    const dialog = page.getByRole('dialog');
    await dialog.getByLabel('Bowler').fill('Zoë');
    await dialog.getByLabel('Date').fill('2025-03-04');
    await press(page, 'Add game');
    await sees(page, 'Give the total or the marks.');
    await dialog.getByLabel('Total').fill('176');
    await dialog.getByLabel('Or the marks').fill(MARKS_167);
    await dialog.getByLabel('Tags').fill('Cup');
    await press(page, 'Add game');
    await sees(page, 'Zoë’s marks add up to 167, but the total is 176.');
    await expectAccessible(page);
    await dialog.getByLabel('Total').fill('');
    await press(page, 'Add game');
    await reads(page, '.games .bowlers').toEqual(['Zoë 167']);
    expect(await resultsOf(api, { name: 'Zoë' }, 'date tags')).toEqual([
      { date: '2025-03-04', tags: ['Cup'] },
    ]);
  },
);

browserTest(
  'a total is typed in on the bowler’s page, and an unlikely date is asked about',
  async () => {
    const api = await serve();
    const page = await visit(`${api.url}/bowler/Ann`, PHONE);
    await press(page, 'Type in a game');
    await page.getByLabel('Total').fill('0');
    await page.getByLabel('Date').fill('0025-03-04');
    await press(page, 'Add game');
    await sees(page, 'Was it really bowled on');
    await page.getByLabel('Date').fill('2025-03-04');
    await press(page, 'Add game');
    await reads(page, '.played li').toEqual(['Mar 4, 20250']);
  },
);

browserTest('a game that is only a total has its name and total corrected', async () => {
  const api = await serve();
  const { gameId } = await recordTotal(api, 'Anm', 116);
  const page = await visit(`${api.url}/game/${gameId}`, PHONE);
  await press(page, 'Correct a name or total');
  expect(await page.getByText('Tap a frame').count()).toBe(0);
  await page.getByLabel('Name', { exact: true }).fill('Ann');
  await page.getByLabel('Total, without').fill('161');
  await expectAccessible(page);
  await press(page, 'Save');
  await expect.poll(() => resultsOf(api, { name: 'Ann' })).toEqual([{ score: 161 }]);
});

browserTest(
  'a total that takes the place of frames is asked about, in a game that has left its lane',
  async () => {
    const api = await serve();
    const game = await api.start({ lane: 1, bowlers: named('Ann') });
    await api.bowl(game, 'X'.repeat(12));
    await api.mutate('clearLane', { lane: 1 });
    const page = await visit(`${api.url}/game/${game.gameId}`, PHONE);
    await press(page, 'Correct a name or total');
    await page.getByLabel('Total, without').fill('200');
    await press(page, 'Save');
    await sees(page, 'This total will take the place of Ann’s frames.');
    await press(page, 'Save');
    await reads(page, '.total strong').toEqual(['200']);

    await press(page, 'Correct a name or total');
    await page.getByLabel('Total, without').fill('');
    await press(page, 'Save');
    await reads(page, '.total strong').toEqual(['300']);
  },
);

browserTest('a league’s total is corrected, but not over another’s correction unseen', async () => {
  const api = await serve();
  const league = await newLeague(api, SINGLES);
  const game = await league.start(1, 1);
  await giveTotals(api, game, [100, 110]);
  const page = await visit(`${api.url}/game/${game.gameId}`, PHONE);
  await press(page, 'Correct a name or total');
  await page.getByRole('combobox', { name: 'Bowler' }).selectOption('Di, 110');
  await page.getByLabel('Total, without').fill('210');
  await giveTotals(api, game, [null, 111]);
  await reads(page, '.dialog select option').toContain('Di, 111');
  await press(page, 'Save');
  await sees(page, 'Someone else has changed this');
  await press(page, 'Save');
  await expect.poll(() => league.member('Di')).toMatchObject({ pins: 210 });
});

browserTest('a vacancy that someone really bowled becomes their game', async () => {
  const api = await serve();
  const league = await newLeague(api, SINGLES);
  const game = await league.start(1, 1, { lines: [{ team: 1, position: 1, role: 'VACANT' }] });
  await giveTotals(api, game, [null, 110]);
  const page = await visit(`${api.url}/game/${game.gameId}`, PHONE);
  await press(page, 'Correct a name or total');
  await page.getByLabel('Name', { exact: true }).fill('Sue');
  await page.getByLabel('Total, without').fill('180');
  await press(page, 'Save');
  await sees(page, 'It will still be a score that no one bowled.');
  await page.getByLabel('They bowled it').check();
  await press(page, 'Save');
  await expect.poll(() => league.member('Sue')).toMatchObject({ games: 1, pins: 180 });
  expect(await gamesOf(api, 'Sue')).toBe(1);
});

browserTest('a rename calls until it is done, and ends on the new name’s page', async () => {
  const { page } = await aboutToRename();
  await press(page, 'Rename');
  await page.waitForURL(/\/bowler\/Anne$/);
  await sees(page, 'From 101 games.');
  expect(await page.getByRole('alert').count()).toBe(0);
});

browserTest(
  'a join is previewed with its leagues, and a clash is shown before any change',
  async () => {
    const api = await serve();
    await (await newLeague(api, SINGLES)).record(1, { 1: [[101]], 4: [[104]] });
    await recordTotal(api, 'Anne', 200);
    const page = await visit(`${api.url}/bowler/Ann`, PHONE);
    await press(page, 'Rename or join');
    await page.getByLabel('New name').fill('Di');
    await sees(page, 'Ann and Di are both in a match of Tuesday Doubles, week 1');
    await page.getByLabel('New name').fill('anne');
    await sees(page, 'So will their place in Tuesday Doubles.');
    await sees(page, 'the two will become one person');
    await expectAccessible(page);
    await press(page, 'Join the two');
    await sees(page, 'This can’t be undone.');
    await press(page, 'Join the two');
    await page.waitForURL(/\/bowler\/Anne$/);
    await reads(page, '.played strong').toEqual(['101', '200']);
  },
);

browserTest('a rename that is refused part-way says so', async () => {
  const { api, page } = await aboutToRename();
  await atSecondCall(page, async (route) => {
    await api.start({ bowlers: named('Ann', 'Anne') });
    await route.continue();
  });
  await press(page, 'Rename');
  await sees(page, 'Ann and Anne are both in a game');
  await sees(page, 'It stopped part-way');
  await sees(page, 'From 51 games.');
});

browserTest('a rename whose page is left says on the next page that it stopped', async () => {
  const { api, page } = await aboutToRename();
  let isHeld = false;
  await atSecondCall(page, () => (isHeld = true));
  await press(page, 'Rename');
  await expect.poll(() => isHeld).toBe(true);
  await page.goto(api.url);
  await sees(page, 'It stopped part-way, so some games may still be under Ann.');
  await expect.poll(() => gamesOf(api, 'Ann')).toBe(1);
});

browserTest('a rename goes on when its dialog is closed', async () => {
  const { page } = await aboutToRename();
  await atSecondCall(page, async (route) => {
    await page.keyboard.press('Escape');
    await page.getByRole('dialog').waitFor({ state: 'detached' });
    await route.continue();
  });
  await press(page, 'Rename');
  await page.waitForURL(/\/bowler\/Anne$/);
  await sees(page, 'From 101 games.');
});

browserTest('a party’s key is offered no mending', async () => {
  const api = await serve({ token: TOKEN });
  const game = await api.start({ lane: 1, bowlers: named('Ann') });
  const { key } = await api.mutate('createKey', game, 'key');
  for (const path of [`/game/${game.gameId}`, '/bowler/Ann', '/']) {
    const page = await visit(`${api.url}${path}#key=${key}`);
    await page.getByRole('button', { name: 'Sign out' }).waitFor();
    expect(await page.getByRole('button', { name: MENDS }).count(), path).toBe(0);
  }
});
