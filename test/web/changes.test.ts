// Every change is entered, or the user is told that it wasn't.
import { expect } from 'vitest';
import {
  browserTest,
  expectAccessible,
  intercept,
  press,
  reloadAfterDialog,
  reads,
  sees,
  visit,
} from '../support/browser.js';
import { keypad } from '../support/keypad.js';

/** Holds the page's requests back, and returns a function that lets them, and later ones, through. */
async function holdRequests(page) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await intercept(page, '**/graphql', async (route) => {
    if (route.request().postData().includes('mutation')) await released;
    await route.continue().catch(() => null);
  });
  return release;
}

browserTest(
  'balls tapped while the link is hung are shown at once, and all land when it is back',
  async () => {
    const { link, page, marks } = await keypad('Ann', 'Bo');
    link.goSilent();
    for (const key of ['3', 'Spare', '4']) await press(page, key);
    await reads(page, '.change strong').toEqual([
      '3 for Ann in frame 1:',
      'Spare for Ann in frame 1:',
      '4 for Bo in frame 1:',
    ]);
    await sees(page, 'no answer yet');
    await expectAccessible(page);
    link.recover();
    await marks().toEqual(['3/', '4']);
    await reads(page, '.change, .waiting').toEqual([]);
  },
);

browserTest('a ball that is on its way outlasts a reload, and counts once', async () => {
  const { page, marks } = await keypad('Ann');
  const release = await holdRequests(page);
  await press(page, '3');
  await page.reload();
  await sees(page, '3 for Ann in frame 1');
  await press(page, '4');
  release();
  await marks().toEqual(['34']);
});

browserTest('a ball whose answer is lost is sent again, and counts once', async () => {
  const { page, marks } = await keypad('Ann');
  await intercept(page, '**/graphql', (route) => route.fetch().then(() => route.abort()), {
    times: 1,
  });
  await press(page, '3');
  await page.waitForResponse((response) => response.request().postData()?.includes('roll('));
  await reads(page, '.change, .waiting').toEqual([]);
  await marks().toEqual(['3']);
});

browserTest('an Abandon that is waiting is listed, and once cancelled can’t land', async () => {
  const { api, link, page } = await keypad('Ann');
  await press(page, 'Abandon');
  link.goSilent();
  const sent = page.waitForRequest((request) => request.postData()?.includes('abandonGame'));
  await press(page, 'Abandon game');
  await press(page, 'Cancel Abandoning the game on lane 7');
  link.recover();
  await page.locator('.change').waitFor({ state: 'detached', timeout: 50_000 });
  // As if the network delivered it after all.
  await api.send((await sent).postData());
  expect((await api.board({ lane: 7 })).status).toBe('IN_PROGRESS');
});

browserTest('a cancel that comes too late says that the ball was entered', async () => {
  const { page, marks } = await keypad('Ann');
  await intercept(page, '**/graphql', (route) => void route.fetch(), { times: 1 });
  await press(page, '3');
  await marks().toEqual(['3']);
  await page.locator('.change').getByText('Cancel').click();
  await sees(page, 'entered. It was too late to cancel.');
});

browserTest('a refusal outlasts its dialog, and stays until it is dismissed', async () => {
  const { api, game } = await keypad('Ann');
  await api.bowl(game, '72');
  const page = await visit(`${api.url}/game/${game.gameId}`);
  await page.getByRole('button', { name: 'Correct frame 1' }).click();
  await page.getByLabel('Marks').fill('74');
  await press(page, 'Save');
  await sees(page, 'There are 3 pins standing');
  await press(page, 'Close');
  await reloadAfterDialog(page);
  await sees(page, 'Correcting Ann’s frame 1: not entered. Frame 1: There are 3 pins standing');
  await press(page, 'OK');
  await reads(page, '.change').toEqual([]);
});

browserTest(
  'when two phones enter the same ball the second is told, and what it typed after is not entered',
  async () => {
    const { api, game, page, marks } = await keypad('Ann');
    const release = await holdRequests(page);
    for (const key of ['3', '4']) await press(page, key);
    await api.bowl(game, '5');
    release();
    await sees(
      page,
      '3 for Ann in frame 1: not entered. The game has moved on: Ann is up, with ball 2 of frame 1.',
    );
    await sees(page, '4 for Ann in frame 1: not entered.');
    await marks().toEqual(['5']);
  },
);

browserTest(
  'a rename on another phone neither refuses the ball nor wipes the chosen pins',
  async () => {
    const { api, game, page, marks } = await keypad('Ann');
    for (const key of ['Pins', 'Pin 7', 'Pin 10']) await press(page, key);
    await api.mutate('updateBowler', { ...game, bowlerNumber: 1, name: 'Annie' });
    await reads(page, '.turn strong').toEqual(['Annie']);
    await press(page, '2 left');
    await marks().toEqual(['(8)']);
    await api.mutate('addBowler', { ...game, bowler: { name: 'Bo' } });
    await reads(page, '.undo').toEqual(['Undo (8) for Annie in frame 1']);
  },
);
