import { browserTest, reads, sees, visit } from '../support/browser.js';
import { named } from '../support/client.js';
import { TOKEN } from '../support/keys.js';
import { expectLegible } from '../support/legibility.js';
import { serve } from '../support/server.js';

const NAMES = [
  'W'.repeat(20),
  'Christopher Jr',
  'Wolfeschlegelsteinha',
  'Christopher',
  '山田太郎'.repeat(5),
  'عبد الرحمن بن الخطاب',
];

const TVS = [
  { width: 1280, height: 720 },
  { width: 1920, height: 1080 },
  { width: 3840, height: 2160 },
  { width: 1024, height: 768 },
];

browserTest('names of 20 characters show whole beside every note, for 1 to 6 bowlers', async () => {
  const api = await serve({ token: TOKEN });
  const [first, ...others] = NAMES.map((name) => ({ name, handicap: 100, noTap: 8 }));
  await api.bowl(await api.start({ lane: 1, bowlers: [first] }), 'X'.repeat(12));
  await api.mutate('nextGame', { lane: 1 });
  await api.bowl({ lane: 1 }, 'X'.repeat(11));
  const page = await visit(`${api.url}/lane/1`);
  await sees(page, 'series');
  await expectLegible(page, TVS);

  for (const [index, bowler] of others.entries()) {
    await api.mutate('addBowler', { lane: 1, bowler });
    await api.mutate('updateBowler', { lane: 1, bowlerNumber: index + 1, away: true });
    await reads(page, '.headline bdi').toEqual([bowler.name]);
    await expectLegible(page, TVS);
  }
});

browserTest.each([2, 4, 6])('a tie of %i names them all, and cheers no winner', async (count) => {
  const api = await serve({ token: TOKEN });
  const names = NAMES.slice(0, count);
  await api.bowl(await api.start({ lane: 1, bowlers: named(...names) }), '9-'.repeat(count * 9));
  await api.bowl({ lane: 1 }, `${'9-'.repeat(count - 1)}9`);
  const page = await visit(`${api.url}/lane/1`);
  await sees(page, 'Ball 2');
  await api.bowl({ lane: 1 }, '-');
  await reads(page, '.moment').toEqual(['It’s a tie!']);
  await reads(page, '.headline bdi').toEqual(names);
  await reads(page, '.winner bdi').toEqual(names);
  await expectLegible(page, TVS);
});
