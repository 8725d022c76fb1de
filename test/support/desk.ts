import { press } from './browser.js';

export const card = (page, lane) =>
  page.getByRole('listitem', { name: `Lane ${lane}`, exact: true });

/** Opens a lane on the desk, and presses some buttons. */
export async function act(page, lane, ...buttons) {
  await card(page, lane).getByRole('button').click();
  for (const name of buttons) await press(page, name);
}
