import { expect } from 'vitest';
import { browserTest, expectAccessible, press, reads, sees, visit } from '../support/browser.js';
import { range, refused } from '../support/client.js';
import { TOKEN } from '../support/keys.js';
import { giveTotals, newLeague, nextGame } from '../support/league.js';
import { relayTo } from '../support/proxy.js';
import { actOn, atTheSecretarys, closed, matchCard, startWeek } from '../support/secretary.js';
import { serve } from '../support/server.js';

const BOWLERS = 'warmUp lanes bowlers { name role score handicap }';

browserTest(
  'the week starts, after asking, with its line-ups, and says which lanes weren’t free',
  async () => {
    const { api, page } = await atTheSecretarys();
    await api.start({ lane: 2 });
    await actOn(page, 'Reds', 'Line-up of Reds');
    await page.getByLabel('Position 1: role').selectOption('Blind');
    await page.getByLabel('Position 2: name').fill('Sue');
    await page.getByLabel('Sue: average').fill('110');
    await expect
      .poll(() => page.getByLabel('Sue: handicap').getAttribute('placeholder'))
      .toBe('(90)');
    await expectAccessible(page);
    await press(page, 'Save line-up');
    await closed(page);
    await actOn(page, 'Reds', 'Line-up of Golds');
    await page.getByLabel('Di: game 1').fill('201');
    await press(page, 'Save line-up');
    await closed(page);
    await page.evaluate(() => localStorage.clear());
    await page.reload();
    await reads(page, '.waiting p').toEqual([
      'Ann: blind',
      'Sue: in for Al, average 110',
      'Di: bowled ahead 201, –',
    ]);

    await page.getByRole('button', { name: 'Start week 1' }).dblclick();
    await sees(page, 'which isn’t today');
    expect(await api.board({ lane: 3 }, 'warmUp')).toBeNull();
    await press(page.getByRole('dialog'), 'Start');
    await sees(matchCard(page, 'Blues'), 'Bowling game 1');
    await reads(page, '.change').toEqual([
      expect.stringMatching(/Reds v Golds on lanes 1 and 2: not entered\. Lane 2/),
    ]);
    expect(await api.board({ lane: 3 }, 'warmUp')).toEqual({ warmUp: true });
    await expectAccessible(page);

    await actOn(page, 'Reds', 'Start');
    await page.getByLabel('First lane').fill('5');
    await page.getByLabel('Second lane').fill('6');
    await press(page, 'Start match');
    await sees(matchCard(page, 'Reds'), 'Lanes 5 and 6');
    expect((await api.board({ lane: 6 }, BOWLERS)).bowlers).toEqual([
      { name: 'Ann', role: 'BLIND', score: 140, handicap: 50 },
      { name: 'Sue', role: 'BOWLER', score: 0, handicap: 90 },
      { name: 'Di', role: 'BOWLER', score: 201, handicap: 10 },
      { name: 'Dot', role: 'BOWLER', score: 0, handicap: 80 },
    ]);
    await reads(page, '.waiting').toEqual([]);
  },
);

browserTest(
  'a line-up is refused or questioned when it is typed, and not at the start',
  async () => {
    const { league, page } = await atTheSecretarys();
    await actOn(page, 'Reds', 'Line-up of Reds');
    await page.getByLabel('Position 2: name').fill('ann');
    await press(page, 'Save line-up');
    await sees(page, 'who is in another position');
    await page.getByLabel('Position 2: name').fill('Bea');
    await press(page, 'Save line-up');
    await sees(page, 'Bea is in Blues v Greens that night too.');
    await press(page, 'Save line-up');
    await closed(page);
    expect((await league.match(1, 1)).sides[0].lines[1]).toMatchObject({ name: 'Bea' });
  },
);

browserTest('a substitute whose own match is over goes into a line-up unquestioned', async () => {
  const { league, page } = await atTheSecretarys();
  const pair = [
    [100, 100],
    [100, 100],
  ];
  await league.record(1, { 2: pair, 3: pair });
  await sees(matchCard(page, 'Blues'), 'Recorded');
  await actOn(page, 'Reds', 'Line-up of Reds');
  await page.getByLabel('Position 2: name').fill('Bea');
  await press(page, 'Save line-up');
  await closed(page);
  expect((await league.match(1, 1)).sides[0].lines[1]).toMatchObject({ name: 'Bea' });
});

browserTest('a league’s key moves and resumes a match, until the desk revokes it', async () => {
  const api = await serve({ token: TOKEN, private: true });
  const league = await newLeague(api);
  const desk = await visit(
    `${api.url}/league/${league.id}/secretary#key=${encodeURIComponent(TOKEN)}`,
  );
  async function linkFor(name) {
    await press(desk, 'Links');
    await desk.getByRole('button', { name }).click();
    const url = await desk.getByLabel('Link', { exact: true }).inputValue();
    await press(desk, 'Close');
    return url;
  }
  const [tvPath, tvKey] = (await linkFor(/^Lobby TV/)).split('#');
  expect(tvPath).toBe(`${api.url}/league/${league.id}/tv`);
  const watcher = await visit(`${api.url}/league/${league.id}/secretary#${tvKey}`);
  await sees(watcher, 'Only the desk, or this league’s secretary');
  await sees(watcher, 'Not started');
  await reads(watcher, 'button').toEqual(['Sign out', '‹', '›']);

  const page = await visit(await linkFor(/^Secretary/));
  await startWeek(page, 1);
  await actOn(page, 'Reds', 'Move');
  await page.getByLabel('First lane').fill('7');
  await page.getByLabel('Second lane').fill('8');
  await press(page, 'Move match');
  await sees(matchCard(page, 'Reds'), 'Lanes 7 and 8');
  expect(await page.getByRole('link', { name: 'Keypad' }).first().getAttribute('href')).toBe(
    '/lane/7/console',
  );
  expect(await page.getByRole('button', { name: 'Links' }).count()).toBe(0);

  await giveTotals(api, { lane: 7 }, [100, 100, 100, 100]);
  await sees(matchCard(page, 'Reds'), /^After game 1/);
  await api.mutate('clearLane', { lane: 7 });
  await actOn(page, 'Reds', 'Resume', 'Resume match');
  await sees(matchCard(page, 'Reds'), 'Bowling game 2');

  for (const name of ['Links', 'Revoke the league’s keys…', 'Revoke keys']) await press(desk, name);
  await closed(desk);
  await refused(league.through(api.as(tvKey.slice('key='.length))).read('name'), 'UNAUTHENTICATED');
  await page.getByRole('button', { name: 'Name and rules' }).waitFor({ state: 'detached' });
});

browserTest('a week started while the link is down starts once, when it is back', async () => {
  const api = await serve();
  const league = await newLeague(api);
  const relay = await relayTo(api.port);
  const page = await visit(`${relay.url}/league/${league.id}/secretary`);
  await sees(page, 'Start week 1');
  relay.goSilent();
  await startWeek(page, 1);
  await sees(page, 'no answer yet');
  await page.keyboard.press('Enter');
  expect(await page.locator('.change').count()).toBe(2);
  relay.recover();
  await expect
    .poll(async () => (await league.match(1, 2)).status, { timeout: 45_000 })
    .toBe('BEGUN');
  expect((await api.query('games', {}, 'nodes { id }')).nodes).toHaveLength(2);
});

browserTest('opens on the week that is next to be bowled', async () => {
  const { api, league, page } = await atTheSecretarys();
  await sees(page, 'Start week 1');
  for (const team of range(1, 4)) await league.change('forfeitMatch', { week: 1, team });
  await page.goto(`${api.url}/league/${league.id}/secretary`);
  await sees(page, 'Start week 2');
});

browserTest('the largest league fits the limits on cost', async () => {
  const api = await serve();
  const teams = range(1, 64).map((team) => ({
    name: `Team ${team}`,
    roster: range(1, 6).map((at) => ({ name: `Bowler ${team}.${at}` })),
  }));
  const league = await newLeague(api, {
    teams,
    rules: { teamSize: 6, gamesPerMatch: 6 },
    schedule: { weeks: 60, lanes: range(1, 64) },
  });
  const page = await visit(`${api.url}/league/${league.id}/secretary`);
  await sees(page, 'Start week 1');
  expect(await page.locator('.match').count()).toBe(32);
});

browserTest('keeps up the rules, a roster, a member and a week', async () => {
  const { api, league, page } = await atTheSecretarys({ schedule: { positionWeeks: [2] } });
  const game = await league.start(1, 1, { lines: [{ team: 1, position: 1, name: 'Anne' }] });
  await giveTotals(api, game, [180, 100, 100, 100]);
  await giveTotals(api, await nextGame(api, game), [190, 100, 100, 100]);
  await sees(matchCard(page, 'Reds'), 'Complete');
  async function save(button) {
    await expectAccessible(page);
    await press(page, button);
    await closed(page);
  }

  await press(page, 'Name and rules');
  await page.getByLabel('League’s name').fill('Tuesday Twos');
  await page.getByLabel('Percent').fill('80');
  await save('Save league');
  expect(await league.read('name rules { teamSize handicap { percent } }')).toEqual({
    name: 'Tuesday Twos',
    rules: { teamSize: 2, handicap: { percent: 80 } },
  });

  await page.getByRole('button', { name: '2. Blues' }).click();
  await press(page, 'Another bowler');
  await page.getByLabel('Bowler 3').fill('Ann');
  await sees(page, 'Ann is on the roster of');
  await page.getByLabel('Bowler 3').fill('Ben');
  await page.getByLabel('Entering average 3').fill('133');
  await press(page, 'Move Ben up');
  await page.getByLabel('Bowler 1').fill('');
  await save('Save team');
  expect((await league.read('teams { roster }')).teams[1].roster).toEqual(['Ben', 'Bea']);
  expect(await league.member('Ben')).toMatchObject({ enteringAverage: 133 });

  await press(page, 'Members');
  await page.getByRole('dialog').getByRole('combobox').selectOption('Anne');
  await page.getByLabel('Name', { exact: true }).fill('ann');
  await save('Merge the two');
  expect(await league.member('Ann')).toMatchObject({ pins: 370, enteringAverage: 150 });

  const weekTwo = async () =>
    (await league.read('weeks { date matches { teams lanes } }')).weeks[1];
  await press(page, 'Next week');
  await press(page, 'Date and pairings');
  await page.getByLabel('Date', { exact: true }).fill('2026-01-15');
  await save('Save week');
  await league.record(1, {
    2: [
      [300, 300],
      [300, 300],
    ],
    3: [
      [90, 90],
      [90, 90],
    ],
  });
  expect(await weekTwo()).toMatchObject({ date: '2026-01-15', matches: [{ teams: [2, 1] }, {}] });
  await sees(matchCard(page, 'Blues'), 'Reds');
  await press(page, 'Date and pairings');
  await page.getByLabel('Second team').first().selectOption('Greens');
  await page.getByLabel('Lanes').first().fill('9-10');
  await save('Save week');
  expect((await weekTwo()).matches).toEqual([
    { teams: [2, 3], lanes: ['9', '10'] },
    { teams: [1, 4], lanes: ['3', '4'] },
  ]);
});
