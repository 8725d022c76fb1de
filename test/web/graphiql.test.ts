import { expect } from 'vitest';
import { browserTest, visit } from '../support/browser.js';
import { serve } from '../support/server.js';

/** Puts the cursor in an operation of the tour, and runs it. */
async function run(page, name) {
  await page
    .locator('.view-line', { hasText: new RegExp(`\\s${name}\\s`) })
    .last()
    .click();
  await page.keyboard.press('Control+Enter');
}

const answer = (page) =>
  expect.poll(async () => (await page.locator('.result-window').innerText()).replace(/\s/g, ''));

browserTest(
  'the tour starts a game, watches it, and starts another on a second visit',
  async () => {
    const api = await serve();
    const page = await visit(`${api.url}/graphql`, { width: 1280, height: 1200 });
    await run(page, 'Start');
    await answer(page).toContain('IN_PROGRESS');
    await run(page, 'Watch');
    await answer(page).toContain('"version":1');
    await api.bowl({ lane: 1 }, '7');
    await answer(page).toContain('"marks":["7"]');

    await page.reload();
    await run(page, 'Start');
    await expect.poll(() => api.query('lanes', {}, 'id')).toHaveLength(2);
  },
);

browserTest('a query of the visitor’s own outlasts a reload', async () => {
  const page = await visit(`${(await serve()).url}/graphql`);
  await page.locator('.view-line', { hasText: 'Welcome' }).click();
  await page.keyboard.press('Control+A');
  await page.keyboard.insertText('# mine');
  await expect
    .poll(() => page.evaluate(() => localStorage['graphiql:tabState']))
    .toContain('# mine');
  await page.reload();
  await page.locator('.view-line', { hasText: 'mine' }).waitFor();
});
