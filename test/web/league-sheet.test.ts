// The standings sheet, on a phone and on paper.
import { expect } from 'vitest';
import { browserTest, reads, sees, visit } from '../support/browser.js';
import { range } from '../support/client.js';
import { DOUBLES, newLeague } from '../support/league.js';
import { illegible } from '../support/legibility.js';
import { largestTypeOnEachPage } from '../support/paper.js';
import { serve } from '../support/server.js';
import { rows } from '../support/tables.js';

const TEAMS = [
  'Henderson Plumbing & Heating',
  'The Bowling Stones',
  'Lickety Splits',
  'Knights of Columbus No. 2',
  'Gutter Royalty',
  'Livin’ on a Spare',
  'Westside Auto Body',
  'Three Men and a Lady',
];
const FIRST = ['Christopher', 'Mary Elizabeth', 'Alexandria', 'Muhammad'];
const LAST = 'Williams Rodriguez Kowalczyk Fitzgerald Nakamura MacDonald Washington Abernathy';

/** On paper, only the league's name is this large. */
const HEADING = 14;

/** Teams of four with long names and three divisions, after two weeks in which three substitutes bowled. */
async function fours(count, rules = {}) {
  const api = await serve();
  const teams = range(0, count - 1).map((at) => ({
    name: TEAMS[at] ?? `Team ${at + 1}`,
    roster: FIRST.map((name, place) => ({
      name: `${name} ${LAST.split(' ')[at] ?? at}`,
      average: 150,
      division: ['Men', 'Women', 'women', 'Juniors'][place],
    })),
  }));
  const league = await newLeague(api, {
    name: 'Wednesday Night Mixed Handicap Classic',
    teams,
    rules: { teamSize: 4, gamesPerMatch: 3, handicap: { base: 220, percent: 90 }, ...rules },
    schedule: { weeks: 32, lanes: range(11, 10 + count) },
  });
  const games = range(1, rules.gamesPerMatch ?? 3);
  const { weeks } = await league.read('weeks { matches { teams } }');
  for (const week of [1, 2]) {
    const linesOf = (team) =>
      range(1, 4).map((position) => ({
        scores: games.map((game) => 130 + ((team * 37 + position * 53 + game * week * 29) % 140)),
        ...(week === 1 && position === 4 && team <= 3 && { name: `Stephanie Substitute ${team}` }),
      }));
    for (const match of weeks[week - 1].matches) {
      await league.record(week, Object.fromEntries(match.teams.map((at) => [at, linesOf(at)])));
    }
  }
  return { league, teams, url: `${api.url}/league/${league.id}` };
}

browserTest('on a phone no figure is cut, with every column that a league can have', async () => {
  const points = { teamGame: 20.5, bowlerGame: 1 };
  const { league, url } = await fours(8, { gamesPerMatch: 6, points });
  await league.change('forfeitMatch', { week: 2, team: 1 });
  const page = await visit(url);
  for (const view of ['', '?view=recaps', '?view=bowlers', '?view=schedule']) {
    await page.goto(url + view);
    await sees(page.locator('section'), 'Lickety Splits');
    for (const width of [360, 390, 768]) {
      await page.setViewportSize({ width, height: 800 });
      expect(await illegible(page, 'main', { scrolls: true }), `${view} at ${width}`).toEqual([]);
    }
  }
});

browserTest('eight teams of four print on one sheet', async () => {
  const page = await visit((await fours(8)).url);
  await sees(page, 'Week 3 lanes');
  for (const format of ['A4', 'Letter']) {
    expect(await largestTypeOnEachPage(page, format)).toEqual([HEADING]);
  }
});

browserTest('each page of a longer sheet has the heading', async () => {
  const page = await visit((await fours(16)).url);
  await sees(page, 'Week 3 lanes');
  expect(await largestTypeOnEachPage(page, 'A4')).toEqual([HEADING, HEADING]);
});

browserTest('a week’s results are whole though its bye wasn’t bowled', async () => {
  const api = await serve();
  const league = await newLeague(api, { teams: DOUBLES.teams.slice(0, 3) });
  const scores = [
    [100, 100],
    [100, 100],
  ];
  await league.record(1, { 2: scores, 3: scores });
  const page = await visit(`${api.url}/league/${league.id}`);
  await reads(page, 'h2:visible').toContain('Week 1 results');
});

browserTest('a schedule of 32 weeks prints on one sheet', async () => {
  const page = await visit(`${(await fours(8)).url}?view=schedule`);
  await sees(page, 'Week 32');
  expect(await largestTypeOnEachPage(page, 'A4')).toEqual([HEADING]);
});

/** The Reds beat the Golds in week 1, where Al and Dot were absent. */
async function afterOneMatch(rules = {}) {
  const api = await serve();
  const league = await newLeague(api, { rules });
  await league.record(1, {
    1: [[200, 180], { role: 'BLIND' }],
    4: [[190, 170], { role: 'BLIND' }],
  });
  return { league, url: `${api.url}/league/${league.id}` };
}

browserTest('each division has its highs, however it is spelt, and so have the teams', async () => {
  const { league, url } = await afterOneMatch();
  await league.record(1, {
    2: [
      [210, 100],
      [120, 100],
    ],
    3: [
      [130, 100],
      [140, 100],
    ],
  });
  for (const [name, division] of Object.entries({ Ann: 'Women', Di: 'WOMEN', Cy: 'Teams' })) {
    await league.change('updateMember', { name, division });
  }
  const page = await visit(url);
  await reads(page, '.highs h3').toEqual(['Teams', 'Women', 'Others', 'Teams']);
  await reads(page, '[aria-label="Women: Scratch game"] li').toEqual(['200 Ann', '190 Di']);
  await reads(page, '[aria-label="Others: Scratch game"] li').toEqual([
    '210 Bo',
    '140 Cal',
    '120 Bea',
  ]);
  await reads(page, '[aria-label="Teams: Handicap series"] li').toContain('860 Reds');
});

browserTest('adjustments are listed for the weeks that are counted', async () => {
  const { league, url } = await afterOneMatch();
  await league.change('adjustStanding', { week: 1, team: 1, won: -1, lost: 1, note: 'Late' });
  await league.change('adjustStanding', { week: 2, team: 2, won: 2, note: 'Protest' });
  // No match is left on week 2's own date.
  for (const team of [1, 2]) {
    await league.change('updateMatch', { week: 2, team, date: '2026-01-15' });
  }
  const page = await visit(url);
  await rows(page, 'Adjustments').toEqual(['Reds Late|1|-1|1|0|0', 'Blues Protest|2|2|0|0|0']);
  await page.getByLabel('From week').selectOption('2');
  await rows(page, 'Adjustments').toEqual(['Blues Protest|2|2|0|0|0']);
  await page.goto(`${url}?view=recaps&week=1`);
  await rows(page, 'Adjustments').toEqual(['Reds Late|1|-1|1|0|0']);
});

browserTest(
  'a recap explains pre-bowled games, absentees who meet, and a late forfeit',
  async () => {
    const { league, url } = await afterOneMatch({
      points: { bowlerGame: 1, absenteesFollowTeam: true },
    });
    await league.change('setLineUp', {
      week: 1,
      team: 2,
      lines: [{ team: 2, position: 1, scores: [null, 171] }],
    });
    const page = await visit(`${url}?view=recaps`);
    await sees(page, 'pre-bowled 171 for game 2');
    await sees(page, 'their points go as their teams’ do');
    await league.change('forfeitMatch', { week: 1, team: 4 });
    await sees(page, 'The other team keeps what it had won');
  },
);

browserTest('a team that has left is marked, and so is a voided league', async () => {
  const { league, url } = await afterOneMatch();
  await league.change('updateTeam', { team: 4, lastWeek: 1 });
  await league.record(2, { 1: [[100, 100]], 3: [[100, 100]] });
  await league.change('updateLeague', { voided: true });
  const page = await visit(url);
  await sees(page, 'Golds left after week 1');
  await sees(page, 'This league was voided');
  await page.goto(`${url}?view=recaps&team=4`);
  await sees(page, 'This team has no match in this week.');
  await page.goto(`${url}/tv`);
  await sees(page, 'Golds left');
  await sees(page, 'Tuesday Doubles · Voided');
});

browserTest('a team that leaves before its first week is marked as withdrawn', async () => {
  const api = await serve();
  const league = await newLeague(api);
  await league.change('updateTeam', { team: 4, lastWeek: 0 });
  const page = await visit(`${api.url}/league/${league.id}?view=bowlers`);
  await reads(page, '.rosters h3').toContain('4. Golds withdrawn');
});
