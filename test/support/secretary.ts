import { press, reads, visit } from './browser.js';
import { newLeague } from './league.js';
import { serve } from './server.js';

/** A new league on a server of its own, open at the secretary's page. */
export async function atTheSecretarys(settings = {}) {
  const api = await serve();
  const league = await newLeague(api, settings);
  return { api, league, page: await visit(`${api.url}/league/${league.id}/secretary`) };
}

/** The card of this team's match. */
export const matchCard = (page, team) =>
  page.getByRole('list', { name: 'Matches' }).getByRole('listitem', { name: team });

/** Presses a button on a match's card, and then some in its dialog. */
export async function actOn(page, team, action, ...buttons) {
  await press(matchCard(page, team), action);
  for (const name of buttons) await press(page.getByRole('dialog'), name);
}

export async function startWeek(page, week) {
  await press(page, `Start week ${week}`);
  await press(page.getByRole('dialog'), 'Start');
}

/** The lines of a form's preview. */
export const previewed = (page) => reads(page, '.differences li');

export const closed = (page) => page.getByRole('dialog').waitFor({ state: 'detached' });
