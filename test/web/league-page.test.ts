import { readFileSync } from 'node:fs';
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
import { TOKEN } from '../support/keys.js';
import { DOUBLES, giveTotals, newLeague } from '../support/league.js';
import { relayTo } from '../support/proxy.js';
import { serve } from '../support/server.js';
import { rows } from '../support/tables.js';

const follow = (page, name) => page.getByRole('link', { name, exact: true }).click();

async function download(page, name) {
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    press(page, `Download ${name}`),
  ]);
  expect(file.suggestedFilename()).toBe(name);
  return readFileSync(await file.path(), 'utf8').split('\r\n');
}

// prettier-ignore
const REDS_BEAT_GOLDS = { 1: [[200, 180], [160, 170]], 4: [[190, 190], [120, 130]] };

async function afterOneMatch(options?, settings?) {
  const api = await serve(settings);
  const league = await newLeague(api, options);
  await league.record(1, REDS_BEAT_GOLDS);
  return { api, league, url: `${api.url}/league/${league.id}` };
}

browserTest('the standings follow each result, with the week’s scores and next lanes', async () => {
  const api = await serve();
  const league = await newLeague(api);
  const page = await visit(`${api.url}/league/${league.id}`, PHONE);
  await sees(page, 'The season starts on Jan 6, 2026');
  await reads(page, 'h2:visible').toEqual(['Standings', 'Week 1 lanes']);
  await rows(page, 'Next week’s lanes').toContain('1 & 2|Reds|Golds');

  await league.record(1, REDS_BEAT_GOLDS);
  await rows(page, 'Standings').toEqual([
    '1|Reds|3|0|100.0|890|710|360|710',
    '2|Golds|0|3|0.0|810|630|320|630',
    '3|Blues|0|0||0|0||',
    '4|Greens|0|0||0|0||',
  ]);
  await rows(page, 'Results').toContain('1 & 2|Reds|450|440|890|3');
  await sees(page, 'Week 1 results so far');
  await sees(page, 'Week 2 lanes');
  await reads(page, '[aria-label="Bowlers: Scratch game"] li').toEqual([
    '200 Ann',
    '190 Di',
    '170 Al',
  ]);
  await expectAccessible(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
});

browserTest('part of a season has its own standings, and the address keeps the view', async () => {
  const { league, url } = await afterOneMatch();
  await league.change('forfeitMatch', { week: 2, team: 1 });
  const page = await visit(`${url}?from=nonsense`, PHONE);
  await rows(page, 'Standings').toContain('1|Reds|3|3|50.0|890|710|360|710');
  await page.getByLabel('From week').selectOption('2');
  await rows(page, 'Standings').toContain('1|Reds|0|3|0.0|0|0||');

  await follow(page, 'Bowlers');
  await sees(page, '380 pins over 2 games');
  await page.goBack();
  await sees(page, 'Standings from week 2');
  await page.getByLabel('Through week').selectOption('1');
  await sees(page, 'Week 2 comes after week 1');
  await page.getByLabel('From week').selectOption('');
  await rows(page, 'Standings').toContain('1|Reds|3|0|100.0|890|710|360|710');
});

browserTest('a recap marks blinds, substitutes and forfeits, and leads to its games', async () => {
  const api = await serve();
  const league = await newLeague(api);
  await league.change('forfeitMatch', { week: 1, team: 4 });
  const lines = [
    { team: 1, position: 1, name: 'Sue', average: 100, handicap: 12 },
    { team: 1, position: 2, role: 'BLIND' },
  ];
  const game = await league.start(1, 1, { lines });
  await giveTotals(api, game, [111]);
  const page = await visit(`${api.url}/league/${league.id}`, PHONE);
  await follow(page, 'Reds');
  await rows(page, 'Reds').toEqual([
    'Sue substitute, handicap of 12 given by hand|100|12|111||111',
    'Al blind: 160 less 10|160|40|150||150',
    'Scratch|||261||261',
    'With handicap|||313||313',
  ]);
  await reads(page, 'h3 > *').toEqual(['Reds ', '1 point', 'Golds forfeit', '0 points']);
  await expectAccessible(page);
  await follow(page, 'Game 1');
  await page.waitForURL(`${api.url}/game/${game.gameId}`);
});

browserTest('a bowler’s average and handicap say where they come from', async () => {
  const handicap = { base: 185, percent: 90, max: 45 };
  const { url } = await afterOneMatch({ rules: { handicap } });
  const page = await visit(`${url}?view=bowlers`, PHONE);
  await rows(page, 'Reds').toEqual([
    'Ann 380 pins over 2 games No handicap, as 190 is 185 or more|190|0|200|380',
    'Al 330 pins over 2 games 90% of 185 less 165|165|18|170|330',
  ]);
  await rows(page, 'Greens').toContain(
    'Cal Entered at 130, no games yet 90% of 185 less the entering 130, held to 45||45||',
  );
  await expectAccessible(page);
  await follow(page, 'Al');
  await page.waitForURL(/\/bowler\/Al$/);
});

browserTest('on paper it is a standings sheet, with rosters and no buttons', async () => {
  const page = await visit((await afterOneMatch({ rules: { handicap: undefined } })).url);
  await sees(page, 'Season highs');
  await page.emulateMedia({ media: 'print' });
  await sees(page, 'Week 1 of 4 · Jan 6, 2026');
  // A scratch league has no column for handicaps.
  await rows(page, 'Reds').toEqual(['Ann|380|2|190|200|380', 'Al|330|2|165|170|330']);
  await reads(page, 'button:visible, select:visible, nav:visible, header a:visible').toEqual([]);
});

browserTest('the tables download as CSV, in which names stay text', async () => {
  const names = ['=1+1', '7-10', 'May 5', 'Zoë; "Z"'];
  const teams = DOUBLES.teams.map((team, at) => ({ ...team, name: names[at] }));
  const handicap = { base: 180, percent: 100, negative: true };
  const page = await visit((await afterOneMatch({ teams, rules: { handicap } })).url);
  // As in Chromium 79.
  await page.evaluate(() => delete String.prototype.replaceAll);
  expect(await download(page, 'standings.csv')).toEqual([
    '\uFEFFPlace,Team,Won,Lost,% won,Pins with handicap,Scratch pins,High game,High series',
    "1,'=1+1,3,0,100.0,810,710,360,710",
    '2,"Zoë; ""Z""",0,3,0.0,730,630,320,630',
    "3,'7-10,0,0,,0,0,,",
    "4,'May 5,0,0,,0,0,,",
    '',
  ]);
  await follow(page, 'Recaps');
  expect(await download(page, 'week-1-recaps.csv')).toContain(
    "1 & 2,'=1+1,1,Ann,150,30,200,180,380,",
  );
  await follow(page, 'Bowlers');
  expect(await download(page, 'bowlers.csv')).toContain(
    "Ann,190,-10,200,380,230,440,380,2,150,'=1+1",
  );
});

browserTest('each key is offered only the pages that it can use', async () => {
  const { api, league, url } = await afterOneMatch({}, { token: TOKEN, private: true });
  async function linksWith(args) {
    const { key } = await api.mutate('createKey', args, 'key');
    const page = await visit(`${url}?view=bowlers#key=${key}`);
    await sees(page, 'A league’s key');
    await sees(page, '380 pins');
    return page.locator('header a, section a').allTextContents();
  }
  expect(await linksWith({ leagueId: league.id })).toEqual(['Lobby TV', 'Secretary']);
  expect(await linksWith({ leagueId: league.id, readOnly: true })).toEqual(['Lobby TV']);
  expect(await linksWith({ leagueId: (await newLeague(api)).id })).toEqual(['Lobby TV']);
  await sees(await visit(url), 'This needs the desk token');
});

browserTest('it says when it is offline, and then catches up', async () => {
  const { api, league } = await afterOneMatch();
  const relay = await relayTo(api.port);
  const page = await visit(`${relay.url}/league/${league.id}`);
  await sees(page, 'Season highs');
  relay.goSilent();
  await league.change('forfeitMatch', { week: 1, team: 2 });
  await sees(page, 'Offline.');
  relay.recover();
  await sees(page, 'forfeit');
  await reads(page, '.offline').toEqual([]);
});

browserTest('it says when there is no such league', async () => {
  await sees(await visit(`${(await serve()).url}/league/nothing`), 'There is no such league');
});
