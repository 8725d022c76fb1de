import { expect } from 'vitest';
import { PHONE, sees, visit } from './browser.js';
import { named } from './client.js';
import { relayTo } from './proxy.js';
import { serve } from './server.js';

/** Each bowler's marks on a lane, as the server has them. */
export const marksOn = (api, lane, options = {}) =>
  expect.poll(
    async () => (await api.board({ lane })).bowlers.map((bowler) => bowler.notation),
    options,
  );

/** A game on lane 7, and a phone with a touch screen on its keypad, behind a link that can fail. */
export async function keypad(...names) {
  const api = await serve();
  const link = await relayTo(api.port);
  const game = await api.start({ lane: 7, bowlers: named(...names) });
  const page = await visit(`${link.url}/lane/7/console`, PHONE, { hasTouch: true });
  await sees(page, 'Frame 1');
  const marks = () => marksOn(api, 7, { timeout: 40_000 });
  return { api, game, link, page, marks };
}

/** The middle of a button, once it can be pressed. */
export async function spotOf(page, name) {
  const button = page.getByRole('button', { name, exact: true });
  await button.click({ trial: true });
  const { x, y, width, height } = await button.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Stops the page's clock, so that what follows happens within a moment however slow this machine is. */
export async function inAMoment(page, act) {
  await page.clock.install();
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 1500);
  await act();
  await page.clock.resume();
}
