import { expect, test } from 'vitest';
import { suggest } from '../../src/web/keypad/substitutes.js';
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
import { TOKEN } from '../support/keys.js';
import { DOUBLES, giveTotals, newLeague, nextGame } from '../support/league.js';
import { illegible } from '../support/legibility.js';
import { longNamed } from '../support/match.js';
import { relayTo } from '../support/proxy.js';
import { serve } from '../support/server.js';

const [, BLUES, GREENS] = DOUBLES.teams;
const roster = (averages) => Object.entries(averages).map(([name, average]) => ({ name, average }));

/** On a private server the Reds, who have a spare bowler, meet the Golds, who are one short, on lanes 1 and 2. */
async function night(more = {}) {
  const api = await serve({ token: TOKEN, private: true });
  const reds = { name: 'Reds', roster: roster({ Ann: 150, Al: 160, Abe: 110 }) };
  const golds = { name: 'Golds', roster: roster({ Di: 190 }) };
  const league = await newLeague(api, { teams: [reds, BLUES, GREENS, golds], ...more });
  const game = await league.start(1, 1);
  const link = await relayTo(api.port);
  async function open(path, keyFor, viewport = PHONE) {
    const { key } = await api.mutate('createKey', keyFor, 'key');
    return visit(`${link.url}${path}#key=${key}`, viewport);
  }
  const bowlers = (fields) =>
    expect.poll(async () => (await api.board({ lane: 1 }, `bowlers { ${fields} }`)).bowlers, {
      timeout: 40_000,
    });
  return { api, league, game, link, open, bowlers };
}

const KEYPAD = '/lane/1/console';
const LANE = { lane: 1 };

browserTest('a captain marks a bowler absent, and lets them catch up', async () => {
  const { api, game, open, bowlers } = await night();
  await api.bowl(game, '7');
  const page = await open(KEYPAD, LANE);
  await press(page, 'Bowlers');
  await reads(page, '.line-up .choices').toEqual([
    'WithdrawSkip for nowSubstitute',
    'AbsentSkip for nowSubstitute',
    'AbsentSkip for nowSubstitute',
    'Substitute',
  ]);
  await press(page, 'Skip for now: Al');
  await sees(page, 'Back now');
  await press(page, 'Absent: Al');
  await sees(page, 'blind, scores 150');
  await expectAccessible(page);
  await press(page, 'Here now: Al');
  await bowlers('name role away').toContainEqual({ name: 'Al', role: 'BOWLER', away: false });

  await press(page, 'Add a pacer…');
  await page.getByLabel('Name').fill('Pat');
  await page.getByRole('combobox').selectOption('Golds');
  await press(page, 'Add pacer');
  await bowlers('name team role').toContainEqual({ name: 'Pat', team: 'Golds', role: 'PACER' });
});

browserTest('a substitute bowls with their own figures, for a blind or a vacancy', async () => {
  const { api, league, game, link, open, bowlers } = await night();
  await api.mutate('updateBowler', { ...game, bowlerNumber: 2, role: 'BLIND', handicap: 5 });
  await league.change('updateTeam', { team: 1, name: 'Scarlets' });
  const page = await open(KEYPAD, LANE);
  await press(page, 'Bowlers');
  await press(page, 'Substitute for Al');
  await reads(page, '.substitutes :is(h3, button)').toEqual([
    ...['On the team', 'Abe'],
    ...['On other teams', 'Bo', 'Bea', 'Cy', 'Cal'],
  ]);
  await expectAccessible(page);
  link.goSilent();
  await press(page, 'Abe');
  await reads(page, '.name.waiting bdi').toEqual(['Abe']);
  link.recover();
  const FIGURES = 'name role average handicap score';
  const fresh = { role: 'BOWLER', score: 0 };
  await bowlers(FIGURES).toContainEqual({ ...fresh, name: 'Abe', average: 110, handicap: 90 });

  await press(page, 'Bowlers');
  await press(page, 'Substitute for Vacant');
  await page.getByLabel('Name').fill('Zoë');
  await press(page, 'Bring in');
  await bowlers(FIGURES).toContainEqual({ ...fresh, name: 'Zoë', average: null, handicap: 0 });
  expect(await api.board(game, 'version')).toEqual({ version: 4 });
});

browserTest(
  'a substitute who is on another pair is brought in only at the second asking',
  async () => {
    const { league, open, bowlers } = await night();
    await league.start(1, 2, { lines: [{ team: 2, position: 2, role: 'BLIND' }] });
    const page = await open(KEYPAD, LANE);
    for (const name of ['Bowlers', 'Substitute for Al', 'Bo']) await press(page, name);
    await sees(page, 'Bo is in the line-up on lanes 3 and 4 tonight.');
    await expectAccessible(page);
    await press(page, 'Choose someone else');
    await page.getByLabel('Name').fill('cy');
    await press(page, 'Bring in');
    await sees(page, 'cy is in the line-up');
    await press(page, 'Bring in anyway');
    await bowlers('name').toContainEqual({ name: expect.stringMatching(/^cy$/i) });

    // Bea is a blind over there, and so is free.
    for (const name of ['Bowlers', 'Substitute for Ann', 'Bea']) await press(page, name);
    await bowlers('name').toContainEqual({ name: 'Bea' });
  },
);

browserTest.each([
  ['week was dropped', 'updateSchedule', { fromWeek: 4, weeks: [] }],
  ['team has left', 'updateTeam', { team: 1, lastWeek: 3 }],
  ['league was voided', 'updateLeague', { voided: true }],
])('an abandoned game whose %s is shown, and gives up its lanes', async (_, change, args) => {
  const api = await serve();
  const league = await newLeague(api);
  const game = await league.start(4, 1);
  await api.bowl(game, 'X');
  await api.mutate('abandonGame', game);
  const { lane } = await api.board(game, 'lane');
  const keypad = await visit(`${api.url}/lane/${lane}/console`, PHONE);
  await sees(keypad, 'Next game');
  await league.change(change, args);
  await reads(keypad, '.pad > button:not(.undo), .pad form button').toEqual(['New party…']);

  const page = await visit(`${api.url}/lane/${lane}`);
  await sees(page, 'Stopped early: it doesn’t count');
  for (const path of [`/lane/${lane}/overlay`, `/game/${game.gameId}`]) {
    await page.goto(api.url + path);
    await sees(page, 'Reds');
  }
  for (const name of ['New party…', 'Start game']) await press(keypad, name);
  await sees(keypad, 'Bowler 1');
});

browserTest('with no one up on its lane, a keypad says where the keys have gone', async () => {
  const { api, open } = await night();
  const page = await open(KEYPAD, LANE);
  await api.bowl(LANE, 'XX');
  await reads(page, '.keys-room').toEqual([
    'No one is up on lane 1 To enter a ball for Di, tap Lane 2 above.',
  ]);
  await page.getByRole('button', { name: 'Lane 2' }).click();
  await page.getByRole('button', { name: 'Strike', exact: true }).waitFor();
});

browserTest('a captain is offered the next game, and after the last the standings', async () => {
  const { api, league, open } = await night();
  const page = await open(KEYPAD, LANE);
  // The game that is abandoned takes no place in the match.
  await press(page, 'Abandon');
  await press(page, 'Abandon game');
  await press(page, 'Next game');
  await sees(page, 'Game 1 of 2');
  await giveTotals(api, LANE, [200, 200, 100]);
  await reads(page, '.match-points li').toEqual(['Reds 1 point', 'Golds 0 points']);
  await reads(page, '.pad button').toEqual(['Next game', 'Undo ']);
  await press(page, 'Next game');
  await sees(page, 'Game 2 of 2');
  await giveTotals(api, LANE, [100, 100, 190]);
  await reads(page, '.outcome').toEqual(['Reds Wins the match 2–1']);
  await reads(page, '.match-points li').toEqual(['Reds 2 points', 'Golds 1 point']);
  await reads(page, '.pad button').toEqual(['New party…', 'Undo ']);
  const standings = page.getByRole('link', { name: 'Standings' });
  expect(await standings.getAttribute('href')).toBe(`/league/${league.id}`);
  await expectAccessible(page);
});

browserTest('the league’s key scores, and sets by hand only what is typed', async () => {
  const { api, league, open, bowlers } = await night();
  const page = await open(KEYPAD, { leagueId: league.id });
  await press(page, 'Strike');
  await bowlers('score').toContainEqual({ score: 10 });
  await giveTotals(api, LANE, [200, 200, 100]);
  await sees(page, 'Next game');
  await press(page, 'Bowlers');
  await reads(page, '.line-up button').toEqual(['Edit', 'Edit', 'Edit', 'Edit']);
  await press(page, 'Edit Al');
  await page.getByLabel('Name').fill('Abe');
  await page.getByRole('spinbutton', { name: 'Score' }).fill('180');
  await expectAccessible(page);
  await press(page, 'Save');
  await expect
    .poll(async () => (await league.match(1, 1)).sides[0].lines[1])
    .toMatchObject({ name: 'Abe', average: 110, handicapGiven: false, scores: [180] });
  await press(page, 'Next game');
  await sees(page, 'Game 2 of 2');
});

browserTest('a game’s page links to its week, and offers a guest only the last game', async () => {
  const { api, league, game, open } = await night();
  await api.bowl(game, 'X');
  await giveTotals(api, game, [200, 200, 100]);
  const guest = await open(`/game/${game.gameId}`, game);
  await sees(guest, 'Tap a frame to correct it.');
  await reads(guest, 'header button').toEqual(['Copy link', 'Print', 'Sign out']);
  const week = guest.getByRole('link', { name: 'Week 1' });
  expect(await week.getAttribute('href')).toBe(`/league/${league.id}?view=recaps&week=1`);
  await expectAccessible(guest);

  await api.bowl(await nextGame(api, game), 'X');
  await giveTotals(api, LANE, [200, 200, 100]);
  await reads(guest, '.scores .hint').toEqual([]);
  await guest.getByRole('link', { name: 'Game 2' }).click();
  await sees(guest, 'Tap a frame to correct it.');

  const secretary = await open(`/game/${game.gameId}`, { leagueId: league.id });
  await sees(secretary, 'Tap a frame to correct it.');
  await sees(secretary, 'Date, tag or void');
});

browserTest.each([2, 4, 6])('a TV has room for the points with %i a side', async (teamSize) => {
  const names = longNamed(teamSize);
  const teams = [names.slice(0, teamSize), names.slice(teamSize)].map((side, at) => ({
    name: side[0].team,
    roster: side.map(({ name }) => ({ name: name.slice(0, -1) + at, average: 100 })),
  }));
  const name = 'Wednesday Night Mixed Handicap Classic';
  const rules = { teamSize, points: { teamGame: 20.5 } };
  const { api, game, open } = await night({ name, teams, rules, schedule: { lanes: [1, 2] } });
  await giveTotals(api, game, range(201, 200 + 2 * teamSize));
  await api.bowl(await nextGame(api, game), 'X'.repeat(teamSize * 17));
  const tv = await open('/lane/2', { lane: 2, readOnly: true }, { width: 1280, height: 720 });
  await reads(tv, '.points').toEqual(['0 points', '20.5 points']);
  await reads(tv, 'header p').toEqual([`Game 2 of 2 · lanes 1 and 2 · ${name}, week\u00A01`]);
  await expect.poll(() => illegible(tv, '.display')).toEqual([]);
  await expectAccessible(tv);
  await tv.setViewportSize(PHONE);
  await expect.poll(() => illegible(tv, '.display', { scrolls: true })).toEqual([]);
});

browserTest('the pages of an ordinary game ask nothing about leagues', async () => {
  const api = await serve();
  const { gameId } = await api.start(LANE);
  const page = await visit(`${api.url}/lane/1/overlay`);
  const sent = [];
  page.on('request', (request) => sent.push(request.postData()));
  page.on('websocket', (socket) => socket.on('framesent', ({ payload }) => sent.push(payload)));
  for (const [at, path] of ['/lane/1', KEYPAD, `/game/${gameId}`].entries()) {
    await page.goto(api.url + path);
    await sees(page, 'Game 1');
    await api.bowl(LANE, '1');
    await reads(page, '.total strong').toEqual([String(at + 1)]);
  }
  expect(sent.join()).toContain('scoreboardUpdated');
  expect(sent.join()).not.toMatch(/league(s|Updated)?\(/);
});

test('typing finds a substitute in a long list, whatever the accents', () => {
  const members = [...range(1, 20).map((at) => `Sub ${at}`), 'José'].map((name) => ({
    name,
    team: null,
  }));
  expect(suggest(members, 1, [{ name: 'sub 1' }], '')).toMatchObject([{ more: 8 }]);
  expect(suggest(members, 1, [], 'jose')).toMatchObject([{ names: ['José'], more: 0 }]);
});
