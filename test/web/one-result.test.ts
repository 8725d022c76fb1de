// Every screen gives one result.
import { expect } from 'vitest';
import { browserTest, PHONE, press, reads, sees, visit } from '../support/browser.js';
import { named } from '../support/client.js';
import { TOKEN } from '../support/keys.js';
import { DOUBLES, giveTotals, newLeague } from '../support/league.js';
import { serve } from '../support/server.js';

const cells = (page, rows) =>
  page
    .locator(rows)
    .evaluateAll((all) => all.map((row) => [...row.cells].map((cell) => cell.textContent)));

browserTest(
  'a match with a newcomer, a substitute and a game bowled again is the recap’s on every screen',
  async () => {
    const api = await serve({ token: TOKEN });
    const [, blues, greens, golds] = DOUBLES.teams;
    const reds = { name: 'Reds', roster: [{ name: 'Nell' }, { name: 'Sue', average: 160 }] };
    const league = await newLeague(api, {
      teams: [reds, blues, greens, golds],
      rules: { gamesPerMatch: 3 },
    });
    const first = await league.start(1, 1);
    const { key } = await api.mutate('createKey', { lane: 1 }, 'key');
    const keypad = await visit(`${api.url}/lane/1/console#key=${key}`, PHONE);
    const open = (path) => visit(api.url + path);
    const tvs = [await open('/lane/1'), await open('/lane/2')];
    const [overlay, desk] = [await open('/lane/1/overlay'), await open('/')];
    const lobby = await open(`/league/${league.id}/tv`);
    const recap = await open(`/league/${league.id}?view=recaps&week=1&team=1`);
    const lane = { lane: 1 };

    async function expectEveryScreen({ game, totals, series, points, headline, crowned }) {
      const ofRecap = async () =>
        (await cells(recap, 'tfoot tr:last-child')).map((row) => [row[2 + game], row.at(-1)]);
      await expect.poll(ofRecap).toEqual([0, 1].map((side) => [totals[side], series[side]]));
      const pointWords = points.map((each) => (each === '1' ? '1 point' : `${each} points`));
      await reads(recap, '.recap .heading strong').toEqual(pointWords);
      for (const tv of tvs) {
        await reads(tv, '.team-totals strong').toEqual(totals);
        await reads(tv, '.team-totals .points').toEqual(pointWords);
        await reads(tv, '.headline .fitted > *').toEqual(headline);
        await sees(tv, `Game ${game} of 3`);
      }
      await reads(tvs[(game + 1) % 2], '.team bdi').toEqual(['Reds']);
      await reads(overlay, 'li > strong').toEqual(totals);
      await reads(overlay, '.winner > .fitted').toEqual(crowned);
      await reads(desk, '.party b').toEqual(totals);
      await reads(keypad, '.team .total strong').toEqual(totals);
      await reads(keypad, '.winner bdi').toEqual(crowned);
      await reads(keypad, '.outcome > *').toEqual(headline);
      await reads(keypad, '.match-points strong').toEqual(pointWords);
      await sees(keypad, `Game ${game} of 3`);
      if (game > 1) {
        await reads(keypad, '.team .total span').toEqual(series.map((total) => `series ${total}`));
      }
      const inLobby = async () =>
        (await cells(lobby, '.pair >> nth=0 >> tbody tr')).map((row) => [row[1], row[3]]);
      await expect
        .poll(inLobby)
        .toEqual([0, 1].map((side) => [(game < 3 ? totals : series)[side], points[side]]));
    }

    // Nell's first game gives her a handicap of 100. Without it the Reds would lose.
    await reads(tvs[0], '.chance').toEqual(['hcp may change', 'hcp may change']);
    await giveTotals(api, lane, [100, 160, 170, 110]);
    await expectEveryScreen({
      game: 1,
      totals: ['400', '370'],
      series: ['400', '370'],
      points: ['1', '0'],
      headline: ['Reds', 'Wins with 400'],
      crowned: ['Reds'],
    });

    for (const name of ['Next game', 'Abandon', 'Abandon game']) await press(keypad, name);
    await sees(tvs[0], 'Stopped early: it doesn’t count');
    await press(keypad, 'Next game');
    for (const name of ['Bowlers', 'Substitute for Sue']) await press(keypad, name);
    await keypad.getByLabel('Name').fill('Dee');
    await press(keypad, 'Bring in');
    await sees(tvs[1], 'Dee');
    // Nell now averages 140, and so has 60 in both games: the Reds lose game 1 after all. Dee has 50.
    await giveTotals(api, lane, [180, 150, 150, 100]);
    await expectEveryScreen({
      game: 2,
      totals: ['440', '340'],
      series: ['800', '710'],
      points: ['1', '1'],
      headline: ['Reds', 'Wins with 440'],
      crowned: ['Reds'],
    });
    await reads(keypad, '[data-bowler="2"] .total span').toEqual(['series 200']);
    const page = await open(`/game/${first.gameId}`);
    await reads(page, '.team .total strong').toEqual(['360', '370']);
    await reads(page, '.winner bdi').toEqual(['Golds']);
    await page.goto(`${api.url}/game/${(await api.board(lane, 'gameId')).gameId}`);
    await sees(page, 'Game 2 started');

    // The lane's own keypad may correct an earlier game.
    await press(keypad, 'Next game');
    await sees(keypad, 'Game 3 of 3');
    await keypad.getByRole('link', { name: 'Game 1' }).click();
    await reads(keypad, '.signed-in .quiet').toEqual(['Lane 1’s key']);
    await keypad.goBack();

    // The Golds win game 3 and the Reds the series, by which the match is tied.
    await giveTotals(api, lane, [140, 150, 190, 130]);
    await expectEveryScreen({
      game: 3,
      totals: ['400', '410'],
      series: ['1200', '1120'],
      points: ['2', '2'],
      headline: ['Reds & Golds', 'The match is tied 2–2'],
      crowned: ['Reds', 'Golds'],
    });
    await sees(overlay, 'The match is tied 2–2');
    await reads(lobby, '.pair >> nth=0 >> td.chance').toEqual(['tied', 'tied']);
  },
);

browserTest('a blind’s score follows the league at once, and a forfeit is named', async () => {
  const api = await serve();
  const league = await newLeague(api, { rules: { gamesPerMatch: 1 } });
  const game = await league.start(1, 1);
  await api.mutate('updateBowler', { ...game, bowlerNumber: 4, role: 'BLIND' });
  const tv = await visit(`${api.url}/lane/2`);
  await reads(tv, '.team-totals strong').toEqual(['90', '200']);
  await league.change('updateMember', { name: 'Dot', average: 180 });
  await sees(tv, 'blind · 170 + hcp 20');

  await league.change('forfeitMatch', { week: 1, team: 4 });
  await reads(tv, '.chance').toEqual(['forfeit']);
  await sees(tv.locator('tr.team'), 'forfeit');
  await giveTotals(api, game, [100, 100, 100]);
  await sees(await visit(`${api.url}/lane/1/overlay`), 'The match is forfeited');
});

browserTest(
  'one who gave up has no lead on the overlay, and a voided game no winner anywhere',
  async () => {
    const api = await serve();
    const game = await api.start({
      lane: 7,
      bowlers: [...named('Eddie'), { name: 'Bo', score: 90, handicap: 5 }],
    });
    await api.bowl(game, 'X'.repeat(7));
    await api.mutate('updateBowler', { ...game, bowlerNumber: 1, withdrawn: true });
    const [overlay, tv, desk] = await Promise.all(
      ['/lane/7/overlay', '/lane/7', '/'].map((path) => visit(api.url + path)),
    );
    await reads(overlay, '.winner bdi, .lead:not(:empty)').toEqual(['Bo']);
    await sees(overlay, 'With handicap');
    await reads(desk, '.games li strong').toEqual(['180', '90\u00A0+\u00A0hcp\u00A05']);

    await api.mutate('updateGame', { ...game, voided: true });
    for (const page of [overlay, tv, desk]) await sees(page, 'Voided');
    for (const page of [overlay, tv]) await reads(page, '.winner').toEqual([]);
  },
);
