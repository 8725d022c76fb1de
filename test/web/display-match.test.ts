import { expect, test } from 'vitest';
import { percent } from '../../src/web/scoreboard/chance.js';
import { browserTest, expectAccessible, PHONE, reads, sees, visit } from '../support/browser.js';
import { named } from '../support/client.js';
import { TOKEN } from '../support/keys.js';
import { expectLegible, illegible } from '../support/legibility.js';
import { DOUBLES, inTeams, longNamed, PAIR } from '../support/match.js';
import { serve } from '../support/server.js';

const SHEET = '.sheet bdi';
const HEADLINE = '.headline .fitted > *';

const tvsOf = async (api) => [await visit(`${api.url}/lane/07`), await visit(`${api.url}/lane/8`)];

browserTest('each TV keeps one team, and says who is up on its own lane', async () => {
  const api = await serve();
  await api.start({ ...PAIR, bowlers: DOUBLES, warmUp: true });
  const [left, right] = await tvsOf(api);
  await reads(left, '.headline bdi').toEqual(['Warming up']);
  await api.mutate('updateGame', { lane: 7, warmUp: false });
  await reads(left, '.headline bdi').toEqual(['Ann']);
  await reads(right, '.headline bdi').toEqual(['Cy']);

  await api.bowl({ lane: 7 }, '72 X');
  await reads(left, HEADLINE).toEqual(['No one is up', 'Play is on lane 8']);
  await api.bowl({ lane: 8 }, '11 11');
  await reads(left, '.headline bdi').toEqual(['Cy']);
  await reads(right, '.headline bdi').toEqual(['Ann']);
  await reads(left, SHEET).toEqual(['Reds', 'Ann', 'Bo']);
  await reads(right, SHEET).toEqual(['Blues', 'Cy', 'Di']);
  for (const tv of [left, right]) {
    await reads(tv, '.team-totals :is(bdi, .lead, strong)').toEqual([
      'Reds',
      '+15',
      '19',
      'Blues',
      '',
      '4',
    ]);
  }
  const { teams } = await api.board({ lane: 7 }, 'teams { winChance }');
  await reads(left, '.chance').toEqual(
    teams.map(({ winChance }) => `${percent(winChance)} to win`),
  );
  await expectAccessible(left);

  await left.setViewportSize(PHONE);
  await reads(left, SHEET).toEqual(['Reds', 'Ann', 'Bo', 'Blues', 'Cy', 'Di']);
  await reads(left, '[aria-current=true] .name .fitted').toEqual([
    'Annon\u00A0lane\u00A08',
    'Cyon\u00A0lane\u00A07',
  ]);
});

browserTest('the teams swap TVs for game 2, whoever leads off', async () => {
  const api = await serve();
  await api.start({ ...PAIR, bowlers: DOUBLES });
  await api.bowl({ lane: 7 }, '72');
  await api.mutate('abandonGame', { lane: 7 });
  await api.mutate('nextGame', { lane: 7, bowlerNumbers: [3, 4, 1, 2] });
  const [left, right] = await tvsOf(api);
  await reads(right, '.team .total span').toEqual(['series 9']);
  await reads(right, SHEET).toEqual(['Reds', 'Ann', 'Bo']);
  await reads(left, SHEET).toEqual(['Blues', 'Cy', 'Di']);
  await reads(left, '.headline bdi').toEqual(['Cy']);
});

browserTest.each([
  ['no teams', named('Ann', 'Bo'), 'Ann Bo', 'Ann Bo'],
  ['one team', inTeams({ Reds: ['Ann'] }), 'Reds Ann', 'Reds Ann'],
  ['three teams', inTeams({ A: ['Ann'], B: ['Bo'], C: ['Cy'] }), 'A Ann C Cy', 'B Bo'],
])('a pair with %s shows everyone', async (_, bowlers, onLeft, onRight) => {
  const api = await serve();
  await api.start({ ...PAIR, bowlers });
  const [left, right] = await tvsOf(api);
  await reads(left, SHEET).toEqual(onLeft.split(' '));
  await reads(right, SHEET).toEqual(onRight.split(' '));
});

browserTest('a team wins, and not its best bowler', async () => {
  const api = await serve();
  const bowlers = inTeams({
    Reds: [
      { name: 'Ann', score: 200, handicap: -12 },
      { name: 'Bo', role: 'VACANT', score: 10 },
    ],
    Blues: ['Cy', { name: 'Di', role: 'BLIND', score: 150 }],
  });
  const game = await api.start({ lane: 7, bowlers });
  const page = await visit(`${api.url}/lane/7`);
  await sees(page, 'Frame 1');
  await api.bowl(game, '9-'.repeat(10));
  await reads(page, HEADLINE).toEqual(['Blues', 'Wins with 240']);
  await reads(page, '.winner bdi').toEqual(['Blues']);
  await reads(page, '.name small').toEqual([
    '210\u00A0−\u00A0hcp\u00A012',
    'total given · 200\u00A0−\u00A0hcp\u00A012',
    'vacancy',
    'winner',
    '',
    'blind',
  ]);
  await page.setViewportSize(PHONE);
  await expect.poll(() => illegible(page, '.display', { scrolls: true })).toEqual([]);
});

browserTest('a pacer or a blind with the best score doesn’t win', async () => {
  const api = await serve();
  const bowlers = [
    { name: 'Ann', score: 100 },
    { name: 'Bo', score: 90 },
    { name: 'Cy', score: 250, role: 'PACER' },
    { name: 'Di', score: 200, role: 'BLIND' },
  ];
  await api.start({ lane: 7, bowlers });
  const page = await visit(`${api.url}/lane/7`);
  await reads(page, '.winner bdi').toEqual(['Ann']);
  await sees(page, 'pacer');
});

browserTest('says where a match went, to another pair or to one lane of its own', async () => {
  const api = await serve();
  const game = await api.start({ ...PAIR, bowlers: DOUBLES });
  const [left, right] = await tvsOf(api);
  for (const tv of [left, right]) await sees(tv, 'Frame 1');
  await api.mutate('moveGame', { ...game, toLane: 7 });
  await reads(right, '.notice h2').toEqual(['Moved to lane 7']);
  await reads(left, '.team bdi').toEqual(['Reds', 'Blues']);
  await api.mutate('moveGame', { ...game, toLane: 3, toSecondLane: 4 });
  await reads(left, '.notice > *').toEqual(['Moved to lanes 3 and 4', 'Follow on lane 3']);
});

browserTest.each([2, 4, 6])('%i a side with long names can all be read', async (size) => {
  const api = await serve({ token: TOKEN });
  await api.bowl(await api.start({ ...PAIR, bowlers: longNamed(size) }), 'X'.repeat(size * 17));
  const page = await visit(`${api.url}/lane/8`);
  await sees(page, 'to win');
  await expectLegible(page, [
    { width: 1280, height: 720 },
    { width: 1920, height: 1080 },
    { width: 1024, height: 768 },
  ]);
});

test('only a certainty reads 0% or 100%', () => {
  expect([0, 1e-9, 0.0099, 0.624, 0.996, 1].map(percent)).toEqual([
    '0%',
    '<1%',
    '<1%',
    '62%',
    '>99%',
    '100%',
  ]);
});
