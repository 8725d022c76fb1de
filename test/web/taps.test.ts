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

/** A real finger: its start and its end are sent apart. */
async function fingerOn(page) {
  const session = await page.context().newCDPSession(page);
  const send = (type, touchPoints) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints });
  return { down: ([x, y]) => send('touchStart', [{ x, y }]), up: () => send('touchEnd', []) };
}

browserTest.each([
  ['4', [], '4'],
  ['2 left', ['Pins', 'Pin 7', 'Pin 10'], '(8)'],
])('a second press on %s does nothing, though it outlasts the moment', async (key, first, mark) => {
  const { page, marks } = await keypad('Ann');
  for (const name of first) await press(page, name);
  const [finger, spot] = [await fingerOn(page), await spotOf(page, key)];
  await inAMoment(page, async () => {
    for (const pause of [285, 0]) {
      await finger.down(spot);
      await page.clock.runFor(110);
      await finger.up();
      await marks().toEqual([mark]);
      await page.clock.runFor(pause);
    }
  });
  await sees(page, 'A double tap counts once.');
  await press(page, 'Miss');
  await marks().toEqual([`${mark}-`]);
});

browserTest('a finger that is down when the turn changes enters nothing, and is told', async () => {
  const { api, game, page, marks } = await keypad('Ann', 'Bo');
  const [finger, spot] = [await fingerOn(page), await spotOf(page, 'Strike')];
  await inAMoment(page, async () => {
    await finger.down(spot);
    await api.bowl(game, 'X');
    await reads(page, '.turn strong').toEqual(['Bo']);
    await page.clock.runFor(600);
    await finger.up();
  });
  await sees(page, 'that tap did nothing');
  await press(page, '3');
  await marks().toEqual(['X', '3']);
});

browserTest('a slow double click on Abandon stops at the question', async () => {
  const api = await serve();
  await api.start({ lane: 3 });
  const page = await visit(api.url);
  await page.getByRole('button', { name: /^Lane 3 / }).click();
  const spot = await spotOf(page, 'Abandon');
  await inAMoment(page, async () => {
    await page.mouse.click(...spot);
    await page.clock.runFor(450);
    await page.mouse.click(...spot, { clickCount: 2 });
  });
  await sees(page, 'A double tap counts once.');
  await sees(page, 'Abandon the game on lane 3?');
  expect(await api.board({ lane: 3 }, 'version')).toEqual({ version: 1 });
});
