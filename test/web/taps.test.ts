// A tap does one thing, and only what was on screen.
import { expect } from 'vitest';
import { browserTest, PHONE, press, reads, sees, visit } from '../support/browser.js';
import { named, range } from '../support/client.js';
import { inAMoment, keypad, marksOn, spotOf } from '../support/keypad.js';
import { serve } from '../support/server.js';

/** Taps a spot, waits until the page shows what that did, and taps it again 200 ms after the first by the page's clock. */
function doubleTap(page, spot, untilShown) {
  return inAMoment(page, async () => {
    await page.touchscreen.tap(...spot);
    await page.clock.runFor(100);
    await untilShown();
    await page.clock.runFor(100);
    await page.touchscreen.tap(...spot);
  });
}

browserTest('a double tap enters one ball and says so, but 7 and then 2 enter both', async () => {
  const { page, marks } = await keypad('Ann', 'Bo');
  await doubleTap(page, await spotOf(page, 'Strike'), () => marks().toEqual(['X', '']));
  await sees(page, 'A double tap counts once.');

  const [seven, two] = [await spotOf(page, '7'), await spotOf(page, '2')];
  await inAMoment(page, async () => {
    await page.touchscreen.tap(...seven);
    await marks().toEqual(['X', '7']);
    await page.clock.runFor(200);
    await page.touchscreen.tap(...two);
  });
  await marks().toEqual(['X', '72']);
});

browserTest('a double tap on the next game bowls no ball in it', async () => {
  const { api, page, marks } = await keypad('Ann');
  await api.mutate('abandonGame', { lane: 7 });
  await doubleTap(page, await spotOf(page, 'Same party: game 2'), () =>
    sees(page, 'Frame 1 · Ball 1'),
  );
  await press(page, 'Miss');
  await marks().toEqual(['-']);
});

browserTest('a double tap on Start game bowls no ball', async () => {
  const api = await serve();
  const page = await visit(`${api.url}/lane/7/console`, PHONE, { hasTouch: true });
  await doubleTap(page, await spotOf(page, 'Start game'), () => page.locator('.scores').waitFor());
  await press(page, 'Miss');
  await marksOn(api, 7).toEqual(['-']);
});

browserTest(
  'a tap meant for the last ball, which another phone has just entered, starts nothing',
  async () => {
    const { api, game, page } = await keypad('Ann');
    await api.bowl(game, '-'.repeat(19));
    await sees(page, 'Frame 10 · Ball 2');
    const miss = await spotOf(page, 'Miss');
    await inAMoment(page, async () => {
      await api.bowl(game, '-');
      await sees(page, 'Final score 0');
      await page.touchscreen.tap(...miss);
      await page.touchscreen.tap(
        ...(await page
          .getByText('Same party: game 2')
          .boundingBox()
          .then(({ x, y }) => [x + 9, y + 9])),
      );
      await sees(page, 'that tap did nothing');
    });
    await press(page, 'Undo Miss for Ann in frame 10');
    await sees(page, 'Frame 10 · Ball 2');
    expect(await api.board({ lane: 7 }, 'gameNumber')).toEqual({ gameNumber: 1 });
  },
);

browserTest('a double tap on Withdraw doesn’t undo itself', async () => {
  const { api, game, page } = await keypad('Ann', 'Bo');
  await press(page, 'Bowlers');
  await doubleTap(page, await spotOf(page, 'Withdraw: Ann'), () => sees(page, 'Put back'));
  await press(page, 'Skip for now: Bo');
  await sees(page, 'Back now');
  expect((await api.query('history', game, 'summary')).slice(1)).toEqual([
    { summary: 'Bowler 1 withdrew.' },
    { summary: 'Bowler 2 is away.' },
  ]);
});

browserTest(
  'on the desk, a double click on a dialog’s button reaches no lane behind it',
  async () => {
    const api = await serve();
    for (const lane of range(1, 24)) {
      await api.mutate('abandonGame', await api.start({ lane, bowlers: named('Ann') }));
    }
    const page = await visit(api.url, undefined, { hasTouch: true });
    await page.getByRole('button', { name: /^Lane 3 / }).click();
    await press(page, 'Clear');
    await sees(page, 'This ends the series of Ann.');
    await doubleTap(page, await spotOf(page, 'Clear lane'), () =>
      sees(page, 'Clearing lane 3: entered'),
    );
    await sees(page, 'A double tap counts once.');
    await reads(page, '.dialog').toEqual([]);
  },
);
