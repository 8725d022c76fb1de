import { expect } from 'vitest';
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
import { leagueOf, newLeague } from '../support/league.js';
import { serve } from '../support/server.js';

const RULES = `rules { teamSize gamesPerMatch handicap { base percent } blindPenalty scoring
  points { teamGame teamSeries bowlerGame } }`;

const ROSTERS = 'Team,Name,Ent Avg\nReds,TBD\nReds,Ann,150\nBlues,Bo,170\nBlues,Bea,180';

async function create(page) {
  await press(page, 'Create league');
  await press(page, 'Create');
}

async function filledIn(api) {
  const page = await visit(`${api.url}/league/new`);
  await page.getByLabel('League’s name').fill('Monday Mixed');
  await page.getByLabel('Rosters').fill(ROSTERS);
  await sees(page, 'Teams: 2. Bowlers: 3.');
  await page.getByLabel('First date').fill('2027-01-05');
  await page.getByLabel('Weeks').fill('3');
  return page;
}

async function created(api, page) {
  await page.waitForURL(/secretary/);
  return leagueOf(api, page.url().split('/')[4]);
}

browserTest('sets a league up from pasted rosters, and a refusal loses nothing', async () => {
  const api = await serve({ lanes: range(11, 18).map(String) });
  const page = await visit(api.url, PHONE);
  await press(page, 'Leagues');
  await page.getByRole('link', { name: 'New league' }).click();
  await page.getByLabel('League’s name').fill('Monday Mixed');
  // The CSV parser mentions this, and the oldest browsers lack it.
  await page.evaluate('delete Object.hasOwn');
  const rosters = 'Reds\tAnn\t172.4\n\tAl\t160\nBlues\tBo\t\n\tBea\t150\nGreens\tCy\t140';
  await page.getByLabel('Rosters').fill(`${rosters}0`);
  await press(page, 'Create league');
  await sees(page, 'Row 5: “1400” isn’t an average.');
  await page.getByLabel('Rosters').fill(rosters);
  await reads(page, '.rosters p').toEqual([
    'Ann 172',
    'Al 160',
    'Bo no average',
    'Bea 150',
    'Cy 140',
  ]);
  expect(await page.getByLabel('Lanes').inputValue()).toBe('11-14');
  await page.getByLabel('First date').fill('2027-01-05');
  await page.getByLabel('Weeks').fill('3');
  await page.getByText('Dates to skip').click();
  await page.getByLabel('Jan 12').selectOption('No bowling');
  await page.getByLabel('Jan 26').selectOption('Position week 3');
  await page.getByLabel('Lanes').fill('13-15');
  await create(page);
  await sees(page, '3 teams need 2 lanes, two for each match, or 4 if the bye is to bowl, not 3.');
  await expectAccessible(page);
  await press(page, 'Go back to the form');
  await expectAccessible(page);
  await page.getByLabel('Lanes').fill('13-14');
  await press(page, 'Create league');
  await page.getByRole('button', { name: 'Create', exact: true }).dblclick();

  const league = await created(api, page);
  expect(await league.read(`name lanes ${RULES} weeks { date positionWeek }`)).toEqual({
    name: 'Monday Mixed',
    lanes: ['13', '14'],
    rules: {
      teamSize: 2,
      gamesPerMatch: 3,
      handicap: { base: 220, percent: 90 },
      blindPenalty: 10,
      scoring: 'TRADITIONAL',
      points: { teamGame: 1, teamSeries: 1, bowlerGame: 0 },
    },
    weeks: [
      { date: '2027-01-05', positionWeek: false },
      { date: '2027-01-19', positionWeek: false },
      { date: '2027-01-26', positionWeek: true },
    ],
  });
  expect(await league.member('Ann')).toMatchObject({ team: 1, enteringAverage: 172 });
  expect((await api.query('leagues', {}, 'nodes { id }')).nodes).toHaveLength(1);
});

browserTest('a new season starts from an old one’s rules, teams and final averages', async () => {
  const api = await serve();
  const old = await newLeague(api, { rules: { blindPenalty: 15, points: { bowlerGame: 0.5 } } });
  await old.record(1, {
    1: [
      [200, 191],
      [100, 100],
    ],
    4: [
      [150, 150],
      [150, 150],
    ],
  });
  const page = await visit(`${api.url}/league/new`);
  await page.getByLabel('League’s name').fill('Next year');
  await page.getByLabel('Start from an old season').selectOption(old.id);
  await sees(page, 'Teams: 4. Bowlers: 8.');
  await create(page);

  const league = await created(api, page);
  const kept = `${RULES} teams { name roster }`;
  expect(await league.read(kept)).toEqual(await old.read(kept));
  expect(await league.member('Ann')).toMatchObject({ enteringAverage: 195, games: 0 });
  expect(await league.member('Bo')).toMatchObject({ enteringAverage: 170 });
});

browserTest(
  'a new season keeps divisions, vacancies and substitutes, but no team that left',
  async () => {
    const api = await serve();
    const old = await newLeague(api);
    await old.record(1, {
      1: [{ name: 'Sue', scores: [140, 143] }, [100, 100]],
      4: [
        [150, 150],
        [150, 150],
      ],
    });
    await old.change('updateMember', { name: 'Ann', division: 'Women' });
    await old.change('updateTeam', { team: 2, roster: [{ name: 'Vacant' }, { name: 'Bea' }] });
    await old.change('updateTeam', { team: 3, lastWeek: 2 });
    const page = await visit(`${api.url}/league/new`);
    await page.getByLabel('League’s name').fill('Next year');
    await page.getByLabel('Start from an old season').selectOption(old.id);
    await sees(page, 'Teams: 3. Bowlers: 5.');
    await create(page);

    const league = await created(api, page);
    const { teams, members } = await league.read(
      'teams { roster } members { name team enteringAverage division }',
    );
    expect(teams.map(({ roster }) => roster.join())).toEqual(['Ann,Al', 'Vacant,Bea', 'Di,Dot']);
    expect(members[0]).toMatchObject({ name: 'Ann', division: 'Women' });
    expect(members.slice(5)).toMatchObject([{ name: 'Sue', team: null, enteringAverage: 141 }]);
  },
);

browserTest('Enter only sums the league up, however often it is pressed', async () => {
  const api = await serve();
  const page = await filledIn(api);
  await page.keyboard.press('Enter');
  await sees(page.getByRole('dialog'), '3, from Jan 5, 2027 to Jan 19, 2027');
  await page.keyboard.press('Enter');
  await press(page, 'Go back to the form');
  expect((await api.query('leagues', {}, 'nodes { id }')).nodes).toEqual([]);
});

browserTest('nothing typed is lost to another first date, an old season or a reload', async () => {
  const api = await serve();
  const old = await newLeague(api, { rules: { blindPenalty: 15 } });
  const page = await filledIn(api);
  await page.getByLabel('Lanes').fill('7-8');
  await page.getByText('Dates to skip').click();
  await page.getByLabel('Jan 12').selectOption('No bowling');
  await page.getByLabel('Jan 26').selectOption('Position week 3');
  await page.getByLabel('Percent').fill('80');
  await page.getByText('More rules').click();
  const absentees = page.getByLabel('When two absent');
  expect(await absentees.isVisible()).toBe(false);
  await page.getByLabel('A bowler’s points for a game').clear();
  await page.keyboard.type('0.5', { delay: 20 });
  await absentees.check();

  await page.getByLabel('First date').fill('2027-01-06');
  await page.getByLabel('Start from an old season').selectOption(old.id);
  await sees(page, 'Your own rosters are kept.');
  await page.reload();
  await sees(page, 'Your own rosters are kept.');
  await sees(page, 'Teams: 2.');
  await create(page);

  const league = await created(api, page);
  const fields = `name lanes teams { roster } weeks { date positionWeek }
    rules { blindPenalty handicap { percent } points { bowlerGame absenteesFollowTeam } }`;
  expect(await league.read(fields)).toEqual({
    name: 'Monday Mixed',
    lanes: ['7', '8'],
    teams: [{ roster: ['TBD', 'Ann'] }, { roster: ['Bo', 'Bea'] }],
    rules: {
      blindPenalty: 15,
      handicap: { percent: 80 },
      points: { bowlerGame: 0.5, absenteesFollowTeam: true },
    },
    weeks: [
      { date: '2027-01-06', positionWeek: false },
      { date: '2027-01-20', positionWeek: false },
      { date: '2027-01-27', positionWeek: true },
    ],
  });
  await page.goto(`${api.url}/league/new`);
  expect(await page.getByLabel('Rosters').inputValue()).toBe('');
});

browserTest('an old season’s rosters replace pasted ones only when that is asked for', async () => {
  const api = await serve();
  const old = await newLeague(api);
  const page = await filledIn(api);
  await page.getByLabel('Start from an old season').selectOption(old.id);
  await press(page, 'Use the old season’s instead');
  await sees(page, 'Teams: 4. Bowlers: 8.');
});

browserTest('only the desk is offered the form', async () => {
  const api = await serve({ token: TOKEN });
  const page = await visit(`${api.url}/league/new`);
  await sees(page, 'Only the desk can set up a league');
  await press(page, 'Sign in');
  await page.getByLabel('Desk token').fill(TOKEN);
  await press(page, 'Continue');
  await sees(page, 'Create league');
});
