// The standings sheet, on a phone and on paper.
import { expect } from 'vitest';
import { browserTest, reads, sees, visit } from '../support/browser.js';
import { range } from '../support/client.js';
import { DOUBLES, newLeague } from '../support/league.js';
import { illegible } from '../support/legibility.js';
import { largestTypeOnEachPage } from '../support/paper.js';
import { serve } from '../support/server.js';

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

/** Teams of four with long names, after two weeks in which three substitutes bowled. */
async function fours(count, rules = {}) {
  const api = await serve();
  const teams = range(0, count - 1).map((at) => ({
    name: TEAMS[at] ?? `Team ${at + 1}`,
    roster: FIRST.map((name) => ({ name: `${name} ${LAST.split(' ')[at] ?? at}`, average: 150 })),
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
  for (const view of ['', '?view=recaps', '?view=bowlers']) {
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
  await sees(page, 'Season highs');
  for (const format of ['A4', 'Letter']) {
    expect(await largestTypeOnEachPage(page, format)).toEqual([HEADING]);
  }
});

browserTest('each page of a longer sheet has the heading', async () => {
  const page = await visit((await fours(16)).url);
  await sees(page, 'Season highs');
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
