// A season's changes, each made from the secretary's page after its preview.
import { expect } from 'vitest';
import { dayOf } from '../../src/game/date.js';
import { browserTest, expectAccessible, press, reads, sees, visit } from '../support/browser.js';
import { giveTotals } from '../support/league.js';
import { actOn, atTheSecretarys, closed, matchCard, previewed } from '../support/secretary.js';

const ONE_GAME = { rules: { gamesPerMatch: 1 } };
const inDays = (days) => dayOf(new Date(Date.now() + days * 86_400_000));
const weeksOf = async (league) =>
  (await league.read('weeks { date idle matches { teams } }')).weeks;

async function save(page, button) {
  await expectAccessible(page);
  await press(page.getByRole('dialog'), button);
  await closed(page);
}

browserTest('a team joins in week 3, and then another leaves', async () => {
  const { league, page } = await atTheSecretarys();
  await press(page, 'Add a team');
  await page.getByLabel('Team’s name').fill('<b>Pinks</b>');
  await page.getByLabel('Its first week').selectOption('3');
  await page.getByLabel('Bowler 1').fill('Pia');
  await page.getByLabel('Division 1').fill('Juniors');
  await previewed(page).toEqual([
    '<b>Pinks</b> joins in week 3, as team 5',
    'Pia (new, on <b>Pinks</b>): division Juniors',
    'Week 3: <b>Pinks</b> (bye) with no lanes',
    'Week 4: <b>Pinks</b> (bye) with no lanes',
  ]);
  expect((await league.read('teams { name }')).teams).toHaveLength(4);
  await save(page, 'Add team');

  await page.getByRole('button', { name: '4. Golds' }).click();
  await page.getByLabel('In the league').selectOption('3');
  await previewed(page).toEqual([
    'Golds: stays to the end → to week 3',
    'Week 4: Reds (bye) on lanes 3 and 4',
  ]);
  await save(page, 'Save team');
  await sees(page, 'weeks 1 to 3');

  await press(page, 'Change the schedule');
  await page.getByLabel('What to do').selectOption('redraw');
  await page.getByLabel('From').selectOption('4');
  await save(page, 'Change schedule');
  expect((await weeksOf(league))[3].matches).toEqual([{ teams: [3, 2] }, { teams: [5, 1] }]);
});

browserTest('a snow day puts the rest back past a holiday, and a roll-off is added', async () => {
  const { league, page } = await atTheSecretarys({ schedule: { skipDates: ['2026-01-27'] } });
  const before = await weeksOf(league);
  await page.getByLabel('Week', { exact: true }).selectOption('3');
  await press(page, 'Date and pairings');
  await page.getByLabel('Date', { exact: true }).fill('2026-02-03');
  await press(page, 'Save week');
  await sees(page, /would have two matches on Feb 3, 2026\. Press again/);
  await press(page, 'Put the rest back too…');
  await previewed(page).toEqual([
    'Week 3: Jan 20, 2026 → Feb 3, 2026',
    'Week 4: Feb 3, 2026 → Feb 10, 2026',
  ]);
  await save(page, 'Change schedule');

  await press(page, 'Change the schedule');
  await page.getByLabel('What to do').selectOption('roll-off');
  await page.getByLabel('Second team').selectOption('Greens');
  await previewed(page).toEqual([
    'Week 5: added, on Feb 17, 2026; Reds v Greens on lanes 1 and 2; sitting out: Blues, Golds',
  ]);
  await save(page, 'Change schedule');
  expect(await weeksOf(league)).toEqual([
    before[0],
    before[1],
    { ...before[2], date: '2026-02-03' },
    { ...before[3], date: '2026-02-10' },
    { date: '2026-02-17', idle: [2, 4], matches: [{ teams: [1, 3] }] },
  ]);
});

browserTest('a change that can’t be made says why before it is tried', async () => {
  const { league, page } = await atTheSecretarys(ONE_GAME);
  await league.record(4, { 1: [[100], [100]], 4: [[100], [100]] });
  await press(page, 'Change the schedule');
  await page.getByLabel('What to do').selectOption('drop');
  await page.getByLabel('The first week to drop').selectOption('3');
  await sees(page, 'A match of week 4 has begun, so the week can’t be dropped.');
  await page.getByRole('button', { name: 'Change schedule' }).click({ force: true });
  await page.getByLabel('What to do').selectOption('week');
  await page.getByRole('textbox', { name: 'Lanes' }).fill('4-1');
  await sees(page, 'Write a range with its lower lane first.');
  expect(await weeksOf(league)).toHaveLength(4);
});

browserTest('two matches on one pair are questioned', async () => {
  const { page } = await atTheSecretarys();
  await press(page, 'Date and pairings');
  await page.getByLabel('Lanes').last().fill('1 and 2');
  await press(page, 'Save week');
  await sees(page, 'Lane 1 would have two matches on Jan 6, 2026. Press again');
});

browserTest(
  'a postponed match is left out of its week’s start, and starts on its own night',
  async () => {
    const { api, league, page } = await atTheSecretarys({ schedule: { firstDate: inDays(-3) } });
    await actOn(page, 'Reds', 'Postpone');
    await page.getByLabel('Date', { exact: true }).fill(inDays(1));
    await save(page, 'Save date');
    await sees(matchCard(page, 'Reds'), 'Postponed to');
    await press(page, 'Start week 1');
    await reads(page, '.dialog span.line').toEqual(['Blues v Greens on lanes 3 and 4']);
    await save(page, 'Start');
    await sees(matchCard(page, 'Blues'), 'Bowling game 1');

    await league.change('updateMatch', { week: 1, team: 1, date: inDays(0) });
    const later = await visit(`${api.url}/league/${league.id}/secretary?week=2`);
    await later.getByRole('button', { name: /^Week 1 has a make-up/ }).click();
    await press(later, 'Start week 1’s make-up');
    await save(later, 'Start');
    await sees(matchCard(later, 'Reds'), 'Bowling game 1');
  },
);

browserTest('opens on tonight’s week, though an earlier one was put off to the end', async () => {
  const { api, league } = await atTheSecretarys({ schedule: { firstDate: inDays(-7) } });
  await league.change('updateWeek', { week: 1, date: inDays(28) });
  await sees(await visit(`${api.url}/league/${league.id}/secretary`), 'Start week 2');
});

browserTest('a ruling is previewed in the standings, and can be taken back', async () => {
  const { league, page } = await atTheSecretarys(ONE_GAME);
  await league.record(1, { 1: [[200], [200]], 4: [[100], [100]] });
  await press(page, 'Ruling');
  await page.getByRole('dialog').getByRole('combobox').selectOption('Reds');
  await page.getByLabel('Points won').fill('-2.5');
  await page.getByLabel('Reason').fill('Illegal bowler');
  await previewed(page).toContain('Reds: place 1 → 4; won 2 → -0.5');
  await save(page, 'Save ruling');
  await reads(page, '.ruling').toEqual(['Reds: points won -2.5 Illegal bowler']);

  await press(page, 'Ruling');
  await page.getByRole('dialog').getByRole('combobox').selectOption('Reds');
  await page.getByLabel('Points won').fill('');
  await save(page, 'Save ruling');
  expect((await league.standings())[0]).toMatchObject({ name: 'Reds', won: 2 });
});

browserTest('a member is given a division and carried games', async () => {
  const { league, page } = await atTheSecretarys();
  await press(page, 'Members');
  await page.getByRole('dialog').getByRole('combobox').selectOption('Ann');
  await page.getByLabel('Division').fill('Women');
  await page.getByLabel('Games carried in').fill('30');
  await sees(page, 'Give both the games and the pins');
  await page.getByLabel('Pins carried in').fill('5100');
  await previewed(page).toEqual([
    'Ann: division none → Women; games none → 30; pins none → 5100; average none → 170; handicap 50 → 30',
  ]);
  await save(page, 'Save member');
  expect(await league.member('Ann')).toMatchObject({ enteringAverage: 150, handicap: 30 });
});

browserTest('a new name warns of a split record, and the desk can rename everywhere', async () => {
  const { api, league, page } = await atTheSecretarys(ONE_GAME);
  const game = await league.start(1, 1);
  await giveTotals(api, game, [180, 100, 100, 100]);
  await league.change('setLineUp', {
    week: 2,
    team: 2,
    lines: [{ team: 2, position: 1, name: 'Al' }],
  });
  await sees(matchCard(page, 'Reds'), 'Complete');
  await press(page, 'Members');
  await page.getByRole('dialog').getByRole('combobox').selectOption('Al');
  await page.getByLabel('Name', { exact: true }).fill('Alan');
  await sees(page, 'splits their record');
  await press(page, 'Rename everywhere…');
  await save(page, 'Rename');
  expect((await api.board(game, 'bowlers { name }')).bowlers[1]).toEqual({ name: 'Alan' });
  const side = (await league.match(2, 2)).sides.find(({ team }) => team === 2);
  expect(side.lines[0]).toMatchObject({ name: 'Alan' });
});

browserTest('the desk voids a league, and brings it back', async () => {
  const { api, page } = await atTheSecretarys();
  const listed = async () => (await api.query('leagues', {}, 'nodes { name }')).nodes;
  await press(page, 'Void…');
  await save(page, 'Void league');
  await sees(page, 'This league is voided');
  expect(await listed()).toEqual([]);
  await reads(page, 'main button').not.toContain('Recap');
  await press(page, 'Bring back…');
  await save(page, 'Bring it back');
  expect(await listed()).toHaveLength(1);
});

browserTest(
  'a snow day changes no opponent, though a team has left and a week is out of turn',
  async () => {
    const { league, page } = await atTheSecretarys();
    await league.change('updateTeam', { team: 2, lastWeek: 1 });
    await league.change('updateWeek', { week: 2, date: '2026-02-03' });
    await page.getByLabel('Week', { exact: true }).selectOption('3');
    await press(page, 'Snow day');
    await page.getByLabel('The new last night').fill('2026-02-10');
    await previewed(page).toEqual([
      'Week 2: Feb 3, 2026 → Feb 10, 2026',
      'Week 3: Jan 20, 2026 → Jan 27, 2026',
      'Week 4: Jan 27, 2026 → Feb 3, 2026',
    ]);
    await page.getByLabel('What to do').selectOption('redraw');
    await save(page, 'Change schedule');
    expect((await weeksOf(league))[2].matches).toEqual([{ teams: [1, 3] }, { teams: [4] }]);
  },
);

browserTest('a week with results isn’t given a new date unawares', async () => {
  const { league, page } = await atTheSecretarys(ONE_GAME);
  await league.record(1, { 1: [[200], [200]], 4: [[100], [100]] });
  await sees(page, 'Recorded');
  await press(page, 'Snow day');
  await press(page, 'Change schedule');
  await sees(page, 'Week 1 has results, which would take its new date. Press again');
});

browserTest(
  'a recap asks about a week that was carried in, and a name that is nearly a member’s',
  async () => {
    const { league, page } = await atTheSecretarys(ONE_GAME);
    await sees(page, 'Start week 1');
    await league.change('carryIn', {
      week: 2,
      standings: [],
      members: [{ name: "Zoë O'Brien", games: 2, pins: 300 }],
    });
    await sees(page, 'Start week 3');
    await page.getByLabel('Week', { exact: true }).selectOption('1');
    await sees(page, 'bowled in another program');
    await actOn(page, 'Reds', 'Recap');
    await page.getByLabel('Position 1: name').first().fill('Zoe O’Brien');
    await page.getByLabel('Di: game 1').fill('150');
    await press(page, 'Save recap');
    await sees(page, /Week 1 was carried in.*isn’t spelt quite as Zoë O'Brien is/);
  },
);
