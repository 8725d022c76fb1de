import { expect } from 'vitest';
import { browserTest, press, sees, visit } from '../support/browser.js';
import { examplesIn } from '../support/docs.js';
import { TOKEN } from '../support/keys.js';
import { serve } from '../support/server.js';

const line = (page, text) => page.locator('.graphiql-query-editor .view-line', { hasText: text });

/** The editor draws only the lines that are in view. */
async function scrollTo(page, pane, text) {
  const found = page.locator(`${pane} .view-line`, { hasText: text });
  await page.locator(`${pane} .view-lines`).waitFor();
  await page.locator(pane).hover();
  const { y, height } = await page.locator(pane).boundingBox();
  const lines = () => page.locator(`${pane} .view-lines`).innerText();
  // Alt scrolls five times as far, which is still less than a pane.
  await page.keyboard.down('Alt');
  let [before, stills, way] = ['', 0, 1];
  await expect
    .poll(async () => {
      await page.evaluate(() => new Promise(requestAnimationFrame));
      const box = (await found.count()) && (await found.first().boundingBox());
      // A click on a line that is half out of view lands on its neighbour.
      if (box && box.y > y && box.y + 3 * box.height < y + height) return true;
      // On a busy machine a line can go by before it is drawn, so it turns round at each end.
      const now = await lines();
      stills = now === before ? stills + 1 : 0;
      before = now;
      if (stills > 0 && stills % 5 === 0) way = -way;
      await page.mouse.wheel(0, 120 * way);
    })
    .toBeTruthy();
  await page.keyboard.up('Alt');
  return found.first();
}

/** Puts the cursor in an operation, and runs it. */
async function run(page, name) {
  const start = new RegExp(`^(query|mutation|subscription)\\s${name}\\s`);
  await (await scrollTo(page, '.graphiql-query-editor', start)).click();
  await page.keyboard.press('Control+Enter');
}

/** Types over the mark in step 2, and runs it. */
async function bowl(page, mark) {
  await line(page, /^\s+roll\(/).click();
  await page.keyboard.press('End');
  for (let left = 0; left < '") {'.length; left++) await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('Control+Backspace');
  await page.keyboard.insertText(mark);
  await page.keyboard.press('Control+Enter');
}

async function overwrite(page, text) {
  await line(page, /\S/).first().click();
  await page.keyboard.press('Control+A');
  await page.keyboard.insertText(text);
}

const answer = (page) =>
  expect.poll(async () => (await page.locator('.result-window').innerText()).replace(/\s/g, ''));

const stored = (page) => expect.poll(() => page.evaluate(() => JSON.stringify(localStorage)));

const tabs = (page) => expect.poll(() => page.locator('.graphiql-tab-button').count());

const sheetRows = (page) =>
  expect.poll(() => page.locator('.result-window .view-line', { hasText: /"\|.*\|"/ }).count());

async function finishedGame(api, lane) {
  const game = await api.start({ lane });
  await api.bowl(game, 'X'.repeat(12));
  return game;
}

async function signedIn(api) {
  const page = await visit(`${api.url}/graphql`);
  await page.evaluate((token) => localStorage.setItem('pinfall:token', token), TOKEN);
  await page.reload();
  return page;
}

browserTest.each([
  [1280, 720],
  [1440, 900],
])(
  'the tour works as its text has it, on a centre of one lane (%i × %i)',
  async (width, height) => {
    const api = await serve({ lanes: ['left'] });
    const page = await visit(`${api.url}/graphql`, { width, height });
    await run(page, 'Start');
    await answer(page).toContain('IN_PROGRESS');
    expect(await page.getByText(/signed in/i).count()).toBe(0);

    await run(page, 'Bowl');
    await answer(page).toContain('"notation":"X"');
    for (const [mark, shown] of [
      ['7', '"X|7"'],
      ['Spare', '"X|7/"'],
      ['Miss', '"X|7/|-"'],
      ['Foul', '"X|7/|-F"'],
      ['11', 'INVALID_ROLL'],
    ]) {
      await bowl(page, mark);
      await answer(page).toContain(shown);
    }

    await run(page, 'Table');
    await sheetRows(page).toBe(3);

    await run(page, 'Watch');
    await answer(page).toContain('"version":6');
    const [path] = /\/lane\/\S+console/.exec(await line(page, '/console').innerText());
    await press(await visit(`${api.url}${path}`), 'Strike');
    await answer(page).toContain('"version":7');

    await run(page, 'Abandon');
    await answer(page).toContain('ABANDONED');

    await run(page, 'WholeGame');
    await answer(page).toContain('ball1');
    await scrollTo(page, '.result-window', /167\s\|/);
    await sheetRows(page).toBe(3);

    await run(page, 'Clear');
    await answer(page).toContain('"scoreboard":null');
    expect((await page.locator('.graphiql-top-bar').boundingBox()).y).toBe(0);
  },
);

browserTest.each([
  [[], '2'],
  [['1', '7'], '7'],
])('the tour passes over a party between games (lanes: %j)', async (lanes, lane) => {
  const api = await serve({ lanes });
  const game = await finishedGame(api, 1);
  const page = await visit(`${api.url}/graphql`);
  await run(page, 'Start');
  await answer(page).toContain('IN_PROGRESS');
  expect(await api.board({ lane }, 'status')).toEqual({ status: 'IN_PROGRESS' });
  expect(await api.board({ lane: 1 }, 'gameId')).toEqual(game);
});

browserTest(
  'on a full centre the tour takes no lane until one is cleared, then keeps it',
  async () => {
    const api = await serve({ lanes: ['1'] });
    const game = await finishedGame(api, 1);
    const page = await visit(`${api.url}/graphql`);
    await sees(page, 'Every lane has a party');
    await run(page, 'Start');
    await answer(page).toContain('BAD_USER_INPUT');
    expect(await api.board({ lane: 1 }, 'gameId')).toEqual(game);

    await api.mutate('clearLane', { lane: 1 });
    await press(page, 'Tour');
    await sees(page, 'Lane 1 was free');
    await run(page, 'Start');
    await answer(page).toContain('IN_PROGRESS');

    await page.reload();
    await sees(page, 'Lane 1 still has');
    await run(page, 'Bowl');
    await answer(page).toContain('"notation":"X"');
  },
);

browserTest('a scrolled editor covers no button, and Tour goes back to the top', async () => {
  const page = await visit(`${(await serve()).url}/graphql`);
  await press(page, 'Show editor tools');
  await scrollTo(page, '.graphiql-query-editor', /^query\sTable\s/);
  for (const name of ['Tour', 'Variables']) {
    await page.getByText(name, { exact: true }).click({ trial: true });
  }
  await page.locator('.graphiql-tab-button').click({ trial: true });

  await press(page, 'Tour');
  await line(page, 'Welcome').waitFor();
});

browserTest('a second visit has one tour, on a lane that is free by then', async () => {
  const api = await serve();
  const page = await visit(`${api.url}/graphql`);
  await run(page, 'Start');
  await answer(page).toContain('IN_PROGRESS');
  await stored(page).toContain('graphiql:tabState');
  await page.reload();
  await run(page, 'Start');
  await expect.poll(() => api.query('lanes', {}, 'id')).toHaveLength(2);
  await tabs(page).toBe(1);
});

browserTest('a query typed over the tour outlasts a reload, and Tour opens beside it', async () => {
  const page = await visit(`${(await serve()).url}/graphql`);
  await overwrite(page, '# mine');
  await stored(page).toMatch(/query\\":\\"# mine/);
  await page.reload();
  await line(page, 'mine').waitFor();

  for (let times = 0; times < 2; times++) {
    await press(page, 'Tour');
    await line(page, 'Welcome').waitFor();
    await tabs(page).toBe(2);
    await page.locator('.graphiql-tab-button').first().click();
    await line(page, 'mine').waitFor();
  }
});

browserTest('on a private server the tour is for the desk, until the desk signs out', async () => {
  const api = await serve({ token: TOKEN, private: true });
  const page = await signedIn(api);
  await sees(page, 'Signed in as the desk');
  await run(page, 'Start');
  await answer(page).toContain('IN_PROGRESS');
  await run(page, 'Watch');
  await answer(page).toContain('"version":1');

  const desk = await page.context().newPage();
  await desk.goto(api.url);
  await press(desk, 'Sign out');
  await sees(page, 'Not signed in');
  await sees(page, 'the tour needs it');
  await stored(page).not.toContain(TOKEN);
});

browserTest('GraphiQL says which key it has', async () => {
  const api = await serve({ token: TOKEN });
  const { key } = await api.mutate('createKey', { lane: 7, readOnly: true }, 'key');
  const page = await visit(`${api.url}/graphql#key=${key}`);
  await sees(page, 'Lane 7’s key, only watching here');
  await press(page, 'Sign out');
  await sees(page, 'Not signed in');
});

browserTest('GraphiQL’s next request goes without a token that is no longer stored', async () => {
  const page = await signedIn(await serve({ token: TOKEN }));
  await run(page, 'Start');
  await answer(page).toContain('IN_PROGRESS');
  await page.evaluate(() => localStorage.removeItem('pinfall:token'));
  await run(page, 'Bowl');
  await answer(page).toContain('UNAUTHENTICATED');
});

browserTest('a token typed under Headers is used, but never stored', async () => {
  const page = await visit(`${(await serve({ token: TOKEN })).url}/graphql`);
  await overwrite(page, 'query Who { access { actor } }');
  await press(page, 'Show editor tools');
  await page.getByText('Headers', { exact: true }).click();
  await page.locator('.graphiql-editor-tool .view-lines:visible').click();
  await page.keyboard.insertText(JSON.stringify({ authorization: `Bearer ${TOKEN}` }));
  for (const actor of ['actor', 'actor canChange']) {
    await overwrite(page, `query Who { access { ${actor} } }`);
    await run(page, 'Who');
    await answer(page).toContain('DESK');
  }
  await stored(page).toMatch(/queries\\":.*canChange/);
  await stored(page).not.toContain(TOKEN);
});

async function toAnEmptyTab(page) {
  await press(page, 'New tab');
  await line(page, 'Welcome').waitFor({ state: 'detached' });
  await page.locator('.graphiql-query-editor').click();
}

async function toTheTop(page) {
  await line(page, 'Welcome').click();
  await page.keyboard.press('Control+Home');
}

browserTest.for([
  ['into an empty tab, as it says', toAnEmptyTab],
  ['above the tour', toTheTop],
])('the README’s first ball works when it is pasted %s', async ([, goTo]) => {
  async function runByName(page, name) {
    await line(page, new RegExp(name)).click({ position: { x: 120, y: 8 } });
    await sees(page.locator('.graphiql-execute-button-operation'), name);
    await page.locator('.graphiql-execute-button-primary').click();
  }
  const [operations] = examplesIn('README.md', 'graphql');
  const [pushed, sheet] = examplesIn('README.md', 'json')[0].replaceAll(' ', '').trim().split('\n');
  const permissions = ['clipboard-read', 'clipboard-write'];
  const first = await visit(`${(await serve()).url}/graphql`, undefined, { permissions });
  await line(first, 'Welcome').waitFor();
  await goTo(first);
  await first.evaluate((text) => navigator.clipboard.writeText(text), operations);
  await first.keyboard.press('Control+V');
  await runByName(first, 'StartGame');
  await answer(first).toContain('"replayed":false');
  await runByName(first, 'WatchLane');
  await answer(first).toContain('updatedFrames');

  const second = await first.context().newPage();
  await second.goto(first.url());
  await runByName(second, 'BowlStrike');
  await answer(first).toContain(pushed);
  await runByName(second, 'ReadSheet');
  await answer(second).toContain(sheet);
});
