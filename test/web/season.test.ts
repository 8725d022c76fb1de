import { expect } from 'vitest';
import { browserTest, PHONE, press, sees, visit } from '../support/browser.js';
import { actOn, closed, matchCard, startWeek } from '../support/secretary.js';
import { serve } from '../support/server.js';
import { rows } from '../support/tables.js';

const ROSTERS = `Team,Bowler,Average
Reds,Ann,150
Reds,Al,160
Blues,Bo,170
Blues,Bea,180`;

/** Bowls a game out, with the same two balls in each of a bowler's frames. */
async function bowlOut(api, lane, firstBalls) {
  for (;;) {
    const { turn } = await api.board({ lane }, 'turn { lane ball bowler { name } }');
    if (!turn) return;
    const pins = turn.ball === 1 ? firstBalls[turn.bowler.name] : 0;
    await api.mutate('roll', { lane: turn.lane, pins }, 'replayed');
  }
}

browserTest(
  'from an empty server to the standings after two weeks, with an absentee, a substitute and a broken lane',
  { timeout: 120_000 },
  async () => {
    const api = await serve();
    const desk = await visit(api.url);
    await press(desk, 'Leagues');
    await desk.getByRole('link', { name: 'New league' }).click();
    await desk.getByLabel('League’s name').fill('Tuesday Doubles');
    await desk.getByLabel('Rosters').fill(ROSTERS);
    await desk.getByLabel('First date').fill('2026-01-06');
    await desk.getByLabel('Weeks').fill('3');
    await desk.getByLabel('Lanes').fill('1-2');
    await press(desk, 'Create league');
    await press(desk, 'Create');
    await desk.waitForURL(/secretary/);
    const standings = await visit(desk.url().replace(/\/secretary.*/, ''), PHONE);

    async function bowlAMatch(keypad, lane, firstBalls) {
      for (const game of [1, 2, 3]) {
        if (game > 1) await press(keypad, 'Next game');
        await expect
          .poll(() => api.board({ lane }, 'gameNumber warmUp'))
          .toEqual({ gameNumber: game, warmUp: false });
        await bowlOut(api, lane, firstBalls);
      }
      await sees(keypad, 'Wins the match');
    }

    // In week 1 Al is absent. The handicaps are 63 and 54 against 45 and 36.
    await startWeek(desk, 1);
    let keypad = await visit(`${api.url}/lane/1/console`, PHONE);
    await press(keypad, 'Bowlers');
    await press(keypad, 'Absent: Al');
    await sees(keypad, 'blind, scores 150');
    await keypad.keyboard.press('Escape');
    await press(keypad, 'Start scoring');
    await bowlAMatch(keypad, 1, { Ann: 5, Bo: 9, Bea: 8 });
    await rows(standings, 'Standings').toEqual([
      '1|Reds|4|0|100.0|951|600|200|600',
      '2|Blues|0|4|0.0|753|510|170|510',
    ]);

    // In week 2 Sam bowls for Bea, and lane 2 breaks. The handicaps are 153 and 54 against 117 and 117.
    await desk.goto(`${desk.url().split('?')[0]}?week=2`);
    await startWeek(desk, 2);
    await sees(keypad, 'Start scoring');
    await press(keypad, 'Bowlers');
    await press(keypad, 'Substitute for Bea');
    await keypad.getByLabel('Name').fill('Sam');
    await press(keypad, 'Bring in');
    await sees(keypad, 'Sam');
    await actOn(desk, 'Reds', 'Move');
    await desk.getByLabel('First lane').fill('5');
    await desk.getByLabel('Second lane').fill('6');
    await press(desk, 'Move match');
    await closed(desk);
    await sees(matchCard(desk, 'Reds'), /5 (and|&) 6/);
    keypad = await visit(`${api.url}/lane/6/console`, PHONE);
    await press(keypad, 'Start scoring');
    await bowlAMatch(keypad, 5, { Ann: 6, Al: 7, Bo: 9, Sam: 9 });
    await rows(standings, 'Standings').toEqual([
      '1|Blues|4|4|50.0|1995|1050|180|540',
      '2|Reds|4|4|50.0|1962|990|200|600',
    ]);

    await standings.emulateMedia({ media: 'print' });
    await sees(standings, 'Week 3 lanes');
    const printed = (await standings.pdf({ format: 'Letter' })).toString('latin1');
    expect(printed.match(/\/Type \/Page\b/g)).toHaveLength(1);
  },
);
