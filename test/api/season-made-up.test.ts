// Made-up seasons through the API, with their previews, and with matches on the lanes.
import { expect, test } from 'vitest';
import { range } from '../support/client.js';
import { giveTotals, nextGame } from '../support/league.js';
import { leagueFor, livedSeason, sheetsOf } from '../support/lived-season.js';
import { scratch } from '../support/scratch.js';
import { recapsOfWeek, sheetsThrough, TABLES } from '../support/season-sheets.js';
import { serve } from '../support/server.js';

const SEEDS = range(1, Number(process.env.SEASONS ?? 3));

/** The league that a mutation answers with, or its refusal. */
const outcomeOf = (league, [name, args], fields, more = {}) =>
  league
    .change(name, { ...args, ...more }, `league { ${fields} }`)
    .catch(({ code, message }) => ({ code, message }));

test.each(SEEDS)('in season %i, a preview answers as its change then does', async (seed) => {
  const { plan, steps } = livedSeason(seed, 40);
  const league = await leagueFor(await serve(), plan);
  for (const { change, codes, label } of steps) {
    const fields = `version ${TABLES} ${recapsOfWeek(change[1].week ?? 2)}`;
    const canPreview = change[0] !== 'recordMatch';
    const preview = canPreview && (await outcomeOf(league, change, fields, { preview: true }));
    const made = await outcomeOf(league, change, canPreview ? fields : 'version');
    expect(codes.length > 0 ? codes : [undefined], label).toContain(made.code);
    if (canPreview) expect(preview, label).toEqual(made);
  }
});

const keyIn = (ledger, { week, team }) =>
  Object.keys(ledger.weeks[week - 1].recaps).find((key) => key.split(',').includes(`${team}`));

/** A match on the lanes can't be typed over. */
const erasingFirst = ([name, args], ledger) =>
  name === 'recordMatch' && keyIn(ledger, args) ? [name, { ...args, lines: [] }] : [name, args];

async function bowl(api, league, { week, team, lines }, lane) {
  const names = lines.map(({ team, position, name }) => ({ team, position, name }));
  let game = await league.start(week, team, { lines: names, lanes: [lane] });
  for (const number of lines[0].scores.keys()) {
    if (number > 0) game = await nextGame(api, game);
    for (const [at, { name, scores }] of lines.entries()) {
      const role = scores[number] === null ? 'BLIND' : 'BOWLER';
      if (name) {
        await api.mutate('updateBowler', { ...game, bowlerNumber: at + 1, role }, 'replayed');
      }
    }
    await giveTotals(
      api,
      game,
      lines.map(({ scores }) => scores[number]),
    );
  }
}

/** Bowls a recap's games, or voids them if it has no lines. False if it has to be done on paper. */
async function onTheLanes(api, league, recap, lane) {
  const { status, gameIds } = await league.match(recap.week, recap.team);
  for (const gameId of gameIds) {
    await api.mutate('updateGame', { gameId, voided: true }, 'replayed');
  }
  if (recap.lines.length === 0) return gameIds.length > 0;
  // Every side has forfeited.
  if (status === 'COMPLETE') return false;
  await bowl(api, league, recap, lane);
  return true;
}

test.each(SEEDS)(
  'season %i has the same figures on the lanes, where voiding erases, and after a restart',
  async (seed) => {
    const { plan, steps } = livedSeason(seed, 40, erasingFirst);
    const db = scratch();
    const api = await serve({ db });
    const league = await leagueFor(api, plan);
    for (const [at, { change, codes, ledger, label }] of steps.entries()) {
      const isARecap = change[0] === 'recordMatch' && codes.length === 0;
      const done = isARecap && (await onTheLanes(api, league, change[1], at));
      if (!done) await outcomeOf(league, change, 'version');
      expect(await sheetsThrough(league), label).toEqual(sheetsOf(ledger));
    }
    await api.stop();
    const { ledger } = steps.at(-1);
    expect(await sheetsThrough(league.through(await serve({ db })))).toEqual(sheetsOf(ledger));
  },
);
