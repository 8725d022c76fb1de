import { expect } from 'vitest';
import { browserTest, expectAccessible, reads, sees, visit } from '../support/browser.js';
import { named } from '../support/client.js';
import { DOUBLES, longNamed, PAIR } from '../support/match.js';
import { serve } from '../support/server.js';

browserTest(
  'plots a match’s chances, asking after a frame or a correction but not each ball',
  async () => {
    const api = await serve();
    const game = await api.start({ ...PAIR, bowlers: DOUBLES });
    const page = await visit(`${api.url}/game/${game.gameId}`);
    const plotted = page.locator('.plot', { hasText: 'Chance of winning' }).locator('li');
    await expect.poll(() => plotted.allTextContents()).toEqual(['Reds 50%', 'Blues 50%']);
    await reads(page, 'h1').toEqual(['Lanes 7 and 8 · Game 1']);
    await reads(page, '.team bdi').toEqual(['Reds', 'Blues']);

    const asked = [];
    page.on('request', (request) => {
      if (request.postData()?.includes('winChanceByFrame')) {
        asked.push(request.postDataJSON().variables.version);
      }
    });
    const chanceOfReds = async () => parseInt((await plotted.first().textContent()).slice(5));
    await api.bowl({ lane: 7 }, '72 72');
    await api.bowl({ lane: 8 }, '61 6');
    await reads(page, '.team strong').toEqual(['18', '13']);
    const { version } = await api.bowl({ lane: 8 }, '1');
    await sees(page, 'to frame 1');
    const before = await chanceOfReds();
    expect(before).toBeGreaterThan(50);

    await api.mutate('correctFrame', { ...game, bowlerNumber: 1, frame: 1, notation: '--' });
    await expect.poll(chanceOfReds).toBeLessThan(before);
    expect(asked).toEqual([version, version + 1]);
    await expectAccessible(page);
  },
);

browserTest('plots bowlers’ chances once there are two who can win', async () => {
  const api = await serve();
  const game = await api.start({ bowlers: [...named('Ann'), { name: 'Bo', role: 'PACER' }] });
  const page = await visit(`${api.url}/game/${game.gameId}`);
  await reads(page, '.plot h2').toEqual(['Running totals']);
  await api.mutate('addBowler', { ...game, bowler: { name: 'Cy' } });
  await reads(page, '.plot li').toEqual(['Ann', 'Bo', 'Cy', 'Ann 50%', 'Cy 50%']);
});

browserTest('six a side print on one page', async () => {
  const api = await serve();
  const { gameId } = await api.start({ ...PAIR, bowlers: longNamed(6) });
  const page = await visit(`${api.url}/game/${gameId}`);
  await sees(page, 'Chance of winning');
  const pdf = await page.pdf({ format: 'Letter' });
  expect(pdf.toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(1);
});
