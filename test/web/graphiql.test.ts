import { expect } from 'vitest';
import { browserTest, intercept, press, sees, visit } from '../support/browser.js';
import { examplesIn } from '../support/docs.js';
import { TOKEN } from '../support/keys.js';
import { scratch } from '../support/scratch.js';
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
  const start = new RegExp(`^(query|mutation|subscription)\\s${name}\\b`);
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

async function typeUnder(page, pane, json) {
  await page.getByText(pane, { exact: true }).click();
  await page.locator('.graphiql-editor-tool .view-lines:visible').click();
  await page.keyboard.insertText(JSON.stringify(json));
}

const answerText = async (page) =>
  (await page.locator('.result-window').innerText()).replace(/\s/g, '');

const answer = (page) => expect.poll(() => answerText(page));

const stored = (page) => expect.poll(() => page.evaluate(() => JSON.stringify(localStorage)));

const tabs = (page) => expect.poll(() => page.locator('.graphiql-tab-button').count());

const sheetRows = (page) =>
  expect.poll(() => page.locator('.result-window .view-line', { hasText: /"\|.*\|"/ }).count());

const connection = (page) =>
  expect.poll(() => page.locator('.graphiql-status-bar-conn').innerText());

/** Runs step 1, and waits until a second window would find its game. */
async function start(page) {
  await run(page, 'Start');
  await answer(page).toMatch(/"startGame".*IN_PROGRESS/);
  const [gameId] = /[\da-f-]{36}/.exec(await answerText(page));
  await stored(page).toMatch(new RegExp(`"graphiql:variables":"[^}]*${gameId}`));
  return { gameId };
}

async function signedIn(api) {
  const page = await visit(`${api.url}/graphql`);
  await page.evaluate((token) => localStorage.setItem('pinfall:token', token), TOKEN);
  await page.reload();
  return page;
}

browserTest('the tour works as its text has it, and then again', async () => {
  const api = await serve();
  const page = await visit(`${api.url}/graphql`);
  const first = await start(page);
  expect(await page.getByText(/signed in/i).count()).toBe(0);

  await run(page, 'Bowl');
  await answer(page).toContain('"notation":"X"');
  for (const [mark, shown] of [
    ['7', '"X|7"'],
    ['Spare', '"X|7/"'],
    ['Miss', '"X|7/|-"'],
    ['Foul', '"X|7/|-F"'],
    ['11', 'INVALID_ROLL'],
    ['Strike', '"X|7/|-F|X"'],
  ]) {
    await bowl(page, mark);
    await answer(page).toContain(shown);
  }

  await run(page, 'Table');
  await sheetRows(page).toBe(3);

  await run(page, 'Watch');
  await answer(page).toContain('"version":7');
  const second = await page.context().newPage();
  await second.goto(page.url());
  await run(second, 'Bowl');
  await answer(page).toContain('"version":8');
  expect((await page.locator('.graphiql-top-bar').boundingBox()).y).toBe(0);
  await page.keyboard.press('Control+Enter');

  expect(await start(page)).not.toEqual(first);
  await run(page, 'Bowl');
  await answer(page).toContain('"notation":"X"');
});

browserTest('the tour leaves alone a party that takes the only lane', async () => {
  const api = await serve({ lanes: ['1'] });
  const page = await visit(`${api.url}/graphql`);
  await line(page, 'Welcome').waitFor();
  const party = await api.start({ lane: 1 });
  await run(page, 'Bowl');
  await answer(page).toMatch(/"errors"|"data"/);
  expect((await api.board(party)).version).toBe(1);

  await start(page);
  await run(page, 'Bowl');
  await answer(page).toContain('"notation":"X"');
  expect(await api.board({ lane: 1 }, 'gameId version')).toEqual({ ...party, version: 1 });
});

browserTest('a later visit has one tour, which goes on or starts afresh', async () => {
  const page = await visit(`${(await serve()).url}/graphql`);
  const first = await start(page);
  await stored(page).toMatch(new RegExp(`variables\\\\":[^}]*${first.gameId}`));
  await page.reload();
  await run(page, 'Bowl');
  await answer(page).toContain('"notation":"X"');
  expect(await start(page)).not.toEqual(first);
  await tabs(page).toBe(1);
});

browserTest('a query typed over the tour outlasts a reload, and Tour opens beside it', async () => {
  const page = await visit(`${(await serve()).url}/graphql`);
  await overwrite(page, '# mine');
  await stored(page).toMatch(/query\\":\\"# mine/);
  await page.reload();
  await line(page, 'mine').waitFor();

  await press(page, 'Tour');
  await start(page);
  const second = await page.context().newPage();
  await second.goto(page.url());
  await run(second, 'Bowl');
  await answer(second).toContain('"notation":"X"');
  await page.locator('.graphiql-tab-button').first().click();
  await line(page, 'mine').waitFor();
});

browserTest('a visitor’s own Start keeps its variables', async () => {
  const page = await visit(`${(await serve()).url}/graphql`);
  await overwrite(
    page,
    'mutation Start($on: ID) { startGame(lane: $on) { scoreboard { gameId } } }',
  );
  await typeUnder(page, 'Variables', { on: '7' });
  await run(page, 'Start');
  await answer(page).toContain('gameId');
  await run(page, 'Start');
  await answer(page).toContain('LANE_BUSY');
});

browserTest('a scrolled editor covers no button', async () => {
  const page = await visit(`${(await serve()).url}/graphql`);
  await scrollTo(page, '.graphiql-query-editor', /^query\sTable/);
  for (const name of ['Tour', 'Variables']) {
    await page.getByText(name, { exact: true }).click({ trial: true });
  }
  await page.locator('.graphiql-tab-button').click({ trial: true });
});

browserTest('Watch comes back after a restart, and lets go when it is stopped', async () => {
  const db = scratch();
  const before = await serve({ db });
  const page = await visit(`${before.url}/graphql`);
  const sockets = [];
  page.on('websocket', (socket) => sockets.push(socket));
  const game = await start(page);
  await run(page, 'Watch');
  await answer(page).toContain('"version":1');

  await before.stop();
  // Only once a retry has failed is the server known to have been missed.
  await expect.poll(() => sockets[1]?.isClosed()).toBe(true);
  await (await serve({ db, port: before.port })).bowl(game, '7');
  await answer(page).toContain('"version":2');

  await page.keyboard.press('Control+Enter');
  await expect.poll(() => sockets.at(-1).isClosed()).toBe(true);
});

browserTest.each([
  ['mutation No { roll(lane: 1, pins: 7) { replayed } }', 'NOT_FOUND'],
  ['query No { nope }', 'GRAPHQL_VALIDATION_FAILED'],
  ['subscription No { scoreboardUpdated { version } }', 'BAD_USER_INPUT'],
  ['subscription No { nope }', 'GRAPHQL_VALIDATION_FAILED'],
])('%s is refused, which is no connection error', async (operation, code) => {
  const page = await visit(`${(await serve()).url}/graphql`);
  await overwrite(page, operation);
  await run(page, 'No');
  await answer(page).toContain(code);
  await connection(page).toBe('Connected');
});

browserTest('a proxy’s error page is a connection error', async () => {
  const page = await visit(`${(await serve()).url}/graphql`);
  await connection(page).toBe('Connected');
  await intercept(page, '**/graphql', (route) =>
    route.fulfill({ status: 502, body: 'Bad Gateway' }),
  );
  await run(page, 'Start');
  await connection(page).toBe('Connection error');
});

browserTest('a demo says that it is one', async () => {
  await sees(await visit(`${(await serve({ demo: true })).url}/graphql`), 'Demo: no game is kept');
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
  await run(page, 'Start');
  await answer(page).toContain('UNAUTHENTICATED');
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
  await typeUnder(page, 'Headers', { authorization: `Bearer ${TOKEN}` });
  for (const actor of ['actor', 'actor canChange']) {
    await overwrite(page, `query Who { access { ${actor} } }`);
    await run(page, 'Who');
    await answer(page).toContain('DESK');
  }
  await stored(page).toMatch(/tabs\\":.*canChange/);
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
  await first.evaluate((text) => navigator.clipboard.writeText(text), operations.trim());
  await first.keyboard.press('Control+V');
  const { x: edge } = await first.locator('.graphiql-query-editor').boundingBox();
  await expect
    .poll(async () => (await line(first, /StartGame/).boundingBox())?.x)
    .toBeGreaterThan(edge);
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
