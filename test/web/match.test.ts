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
import { marksOn } from '../support/keypad.js';
import { TOKEN } from '../support/keys.js';
import { relayTo } from '../support/proxy.js';
import { serve } from '../support/server.js';

browserTest('the desk starts a match, and one keypad bowls it for two TVs', async () => {
  const api = await serve({ lanes: ['7', '8', '9'] });
  const desk = await visit(api.url);
  await press(desk, 'Start a game');
  await press(desk, '7');
  await desk.getByText('Teams and a pair of lanes').click();
  await desk.getByLabel('Two teams').check();
  await desk.getByLabel('Second lane').fill('8');
  await desk.getByLabel('Warm up first').check();
  for (const [side, names] of [
    ['Reds', 'Ann', 'Al'],
    ['Blues', 'Bo', 'Bea'],
  ].entries()) {
    const team = desk.getByRole('group', { name: `Team ${side + 1}` });
    for (const [at, label] of [`Team ${side + 1}`, 'Bowler 1', 'Bowler 2'].entries()) {
      await team.getByLabel(label).fill(names[at]);
    }
  }
  await desk.getByLabel('Role').last().selectOption('BLIND');
  await desk.getByLabel('Score').fill('140');
  await expectAccessible(desk);
  await press(desk, 'Start game');
  await reads(desk, '.lanes > li').toEqual([
    expect.stringMatching(/^Lanes 7 & 8 ▶ Warming upReds 0Blues 140/),
    'Lane 9 ○ Free',
  ]);

  const tvs = [await visit(`${api.url}/lane/7`), await visit(`${api.url}/lane/8`)];
  const link = await relayTo(api.port);
  const keypad = await visit(`${link.url}/lane/8/console`, PHONE);
  await press(keypad, 'Start scoring');
  await reads(keypad, '.pair button').toEqual([
    'Lane 7 Ann Frame 1 · Ball 1',
    'Lane 8 Bo Frame 1 · Ball 1',
  ]);
  await expectAccessible(keypad);

  link.goSilent();
  await press(keypad, '7');
  await keypad.getByRole('button', { name: /^Lane 7/ }).click();
  await press(keypad, 'Strike');
  await press(keypad, '9');
  await reads(keypad, '.pair button').toEqual([
    'Lane 7 Al Frame 1 · Ball 2',
    'Lane 8 Bo Frame 1 · Ball 2',
  ]);
  link.recover();
  await marksOn(api, 7).toEqual(['X', '9', '7', '']);
  for (const [at, up] of ['Al', 'Bo'].entries()) {
    await expect.poll(() => tvs[at].locator('footer').textContent()).toContain(up);
  }

  await press(keypad, 'Bowlers');
  await press(keypad, 'Here now: Bea');
  await desk.getByRole('button', { name: /Lanes 7 & 8/ }).click();
  await press(desk, 'Move');
  await press(desk, '9');
  await press(desk, 'Move game');
  await sees(tvs[1], 'Moved to lane 9');
  expect(await api.board({ lane: 9 }, 'lanes teams { score }')).toEqual({
    lanes: ['9'],
    teams: [{ score: 19 }, { score: 7 }],
  });
});

browserTest(
  'a key for one lane of a pair scores from the other’s keypad, however it is spelt',
  async () => {
    const api = await serve({ token: TOKEN });
    const game = await api.start({
      lane: 7,
      secondLane: 8,
      bowlers: [
        { name: 'Ann', team: 'A' },
        { name: 'Bo', team: 'B' },
      ],
    });
    const { key } = await api.mutate('createKey', game, 'key');
    const keypad = await visit(`${api.url}/lane/08/console#key=${key}`, PHONE);
    await press(keypad, 'Strike');
    await marksOn(api, 7).toEqual(['', 'X']);
  },
);
