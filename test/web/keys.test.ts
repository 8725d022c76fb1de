import { text } from 'node:stream/consumers';
import { encode } from 'uqr';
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
import { act } from '../support/desk.js';
import { TOKEN } from '../support/keys.js';
import { serve } from '../support/server.js';

async function expectQrOf(page, url) {
  const drawn = (await page.locator('.qr path').getAttribute('d')).match(/M\d+ \d+/g);
  const wanted = encode(url, { border: 3 }).data.flatMap((row, y) =>
    row.flatMap((dark, x) => (dark ? `M${x} ${y}` : [])),
  );
  expect(drawn).toEqual(wanted);
}

async function linkFor(desk, offer) {
  await act(desk, 7, 'Links');
  await desk.getByRole('button', { name: new RegExp(`^${offer}`) }).click();
  const url = await desk.getByLabel('Link', { exact: true }).inputValue();
  await expectQrOf(desk, url);
  await press(desk, 'Copy');
  await sees(desk, 'Copied');
  await expectAccessible(desk);
  await press(desk, 'Close');
  return url;
}

browserTest(
  'on a private server the desk signs in, and hands out links for a party and a TV',
  async () => {
    const api = await serve({ token: TOKEN, private: true });
    await api.start({ lane: 7 });
    const desk = await visit(api.url);
    await sees(desk, 'This needs the desk token');
    await press(desk, 'Sign in');
    await desk.getByLabel('Desk token').fill('wröng 密码');
    await press(desk, 'Continue');
    await sees(desk, 'That isn’t the desk token.');
    await desk.getByLabel('Desk token').fill(TOKEN);
    await press(desk, 'Continue');

    const tv = await visit(await linkFor(desk, 'TV'));
    const phone = await visit(await linkFor(desk, 'Party’s phones'), PHONE);
    await press(phone, 'Strike');
    await reads(tv, '.total strong').toEqual(['10']);
    expect(await tv.locator('.qr').count()).toBe(0);
    await phone.getByRole('link', { name: 'Game page' }).click();
    await sees(phone, 'Bowler 1 rolled X in frame 1.');

    const [download] = await Promise.all([
      desk.waitForEvent('download'),
      press(desk, 'Download CSV'),
    ]);
    expect(await text(await download.createReadStream())).toContain(',Bowler 1,10,');
    await press(desk, 'Sign out');
    await sees(desk, 'This needs the desk token');
  },
);

browserTest('a display’s QR code has no key, and a passer-by can’t bowl', async () => {
  const api = await serve({ token: TOKEN });
  await api.start({ lane: 7 });
  const { key } = await api.mutate('createKey', { lane: 7 }, 'key');
  await expectQrOf(await visit(`${api.url}/lane/7#key=${key}`), `${api.url}/lane/7`);

  const phone = await visit(`${api.url}/lane/7/console`, PHONE);
  await sees(phone, 'scan a QR code from the desk');
  await sees(phone, 'Not signed in');
  expect(await phone.getByRole('button').allTextContents()).toEqual(['Sign in']);
});

browserTest.each([false, true])(
  'a party’s phone follows its game to another lane, and no further (private: %s)',
  async (isPrivate) => {
    const api = await serve({ token: TOKEN, private: isPrivate });
    const game = await api.start({ lane: 7 });
    const { key } = await api.mutate('createKey', game, 'key');
    const phone = await visit(`${api.url}/lane/7/console#key=${key}`, PHONE);
    await sees(phone, 'Frame 1');
    await api.mutate('moveGame', { ...game, toLane: 8 });
    await sees(phone, 'Lane 8');
    await press(phone, 'Strike');
    await sees(phone, 'Frame 2');

    await api.mutate('abandonGame', game);
    await api.start({ lane: 8 });
    await sees(phone, 'scan a QR code from the desk');
  },
);

async function signedInDesk(api) {
  const desk = await visit(api.url);
  await press(desk, 'Sign in');
  await desk.getByLabel('Desk token').fill(TOKEN);
  await press(desk, 'Continue');
  await sees(desk, 'Signed in as the desk');
  return desk;
}

async function newTab(page, url) {
  const tab = await page.context().newPage();
  await tab.goto(url);
  return tab;
}

browserTest('signing out locks every tab, and Back brings no key back', async () => {
  const api = await serve({ token: TOKEN, private: true });
  const game = await api.start({ lane: 7 });
  const { key } = await api.mutate('createKey', { lane: 7 }, 'key');
  const desk = await signedInDesk(api);
  const other = await newTab(desk, `${api.url}/game/${game.gameId}`);
  await sees(other, 'Statistics');

  await desk.goto(`${api.url}/lane/7/console#key=${key}`);
  await sees(desk, 'Signed in as the desk');
  await desk.getByRole('link', { name: 'Game page' }).click();
  await sees(desk, 'Statistics');
  await press(desk, 'Sign out');
  for (const page of [desk, other]) await sees(page, 'This needs the desk token');
  await desk.goBack();
  await sees(desk, 'scan a QR code from the desk');
  expect(await desk.evaluate(() => Object.values(localStorage))).toEqual([]);
});

browserTest(
  'a tablet that was the desk can keep only its lane’s key, which the desk can revoke',
  async () => {
    const api = await serve({ token: TOKEN });
    const { key } = await api.mutate('createKey', { lane: 7 }, 'key');
    const first = await api.start({ lane: 7 });
    await api.mutate('abandonGame', first);
    const tablet = await signedInDesk(api);
    await tablet.goto(`${api.url}/lane/7/console#key=${key}`);
    await press(tablet, 'Use only this link’s key');
    await sees(tablet, 'Lane 7’s key');
    await sees(await newTab(tablet, api.url), 'Not signed in');

    const phone = await visit(
      `${api.url}/lane/7/console#key=${(await api.mutate('createKey', first, 'key')).key}`,
    );
    await sees(phone, 'Same party: game 2');
    expect(await phone.getByText('New party').count()).toBe(0);
    for (const name of ['New party…', 'Start game']) await press(tablet, name);
    await sees(phone, 'scan a QR code from the desk');

    const desk = await signedInDesk(api);
    await act(desk, 7, 'Links', 'Revoke the lane’s keys…', 'Revoke keys');
    await sees(desk, 'Revoking the keys of lane 7: entered.');
    await tablet.keyboard.press('x');
    await sees(tablet, 'Your key no longer works');
    expect((await api.board({ lane: 7 })).version).toBe(1);
  },
);

browserTest('the desk makes a centre key, says what it can read, and revokes it', async () => {
  const api = await serve({ token: TOKEN, private: true });
  await api.start({ lane: 7, bowlers: [{ name: 'Zoë' }] });
  const desk = await visit(api.url);
  await press(desk, 'Sign in');
  await desk.getByLabel('Desk token').fill(TOKEN);
  await press(desk, 'Continue');
  await press(desk, 'Centre links');
  await desk.getByRole('button', { name: /^Centre key/ }).click();
  const key = await desk.getByLabel('Key', { exact: true }).inputValue();
  await sees(desk, /read every game, name, league and event.*change nothing, until/);
  await expectAccessible(desk);
  expect(await api.as(key).query('lastEvent', {}, 'type')).toEqual({ type: 'GameStarted' });

  const office = await visit(`${api.url}/#key=${key}`);
  await sees(office, 'A centre key');
  await sees(office.locator('.games'), 'Zoë');
  expect(await office.getByRole('button', { name: /links|Start|Add/ }).count()).toBe(0);

  for (const name of ['Close', 'Centre links', 'Revoke the centre keys…', 'Revoke keys']) {
    await press(desk, name);
  }
  await sees(office, 'hasn’t expired or been revoked');
  expect(await office.getByText('Zoë').count()).toBe(0);
});

const keyFor = async (api, scope) => (await api.mutate('createKey', scope, 'key')).key;

browserTest('an old token doesn’t stand in the way of a good link', async () => {
  const api = await serve({ token: TOKEN, private: true });
  const game = await api.start({ lane: 7 });
  const phone = await visit(api.url, PHONE);
  await phone.evaluate(() => localStorage.setItem('pinfall:token', 'last season’s'));
  await phone.goto(`${api.url}/lane/7/console#key=${await keyFor(api, game)}`);
  await sees(phone, 'Your party’s key');
  await sees(phone, 'Frame 1 · Ball 1');
});

browserTest('a tablet keeps its lane’s key when a party’s link is opened on it', async () => {
  const api = await serve({ token: TOKEN });
  const game = await api.start({ lane: 7 });
  const keypad = `${api.url}/lane/7/console`;
  const tablet = await visit(`${keypad}#key=${await keyFor(api, { lane: 7 })}`);
  await sees(tablet, 'Lane 7’s key');
  const tab = await newTab(tablet, `${keypad}#key=${await keyFor(api, game)}`);
  await sees(tab, 'Lane 7’s key');
});

browserTest('a party’s key is found on the lane that it moved to, and on no other', async () => {
  const api = await serve({ token: TOKEN });
  const game = await api.start({ lane: 7 });
  const phone = await visit(`${api.url}/lane/7/console#key=${await keyFor(api, game)}`);
  await sees(phone, 'Your party’s key');
  await api.mutate('moveGame', { ...game, toLane: 9 });
  await sees(await newTab(phone, `${api.url}/lane/9/console`), 'Your party’s key');
  await sees(await newTab(phone, `${api.url}/lane/3/console`), 'Not signed in');
});

browserTest(
  'the desk revokes the keys of a party that has left, from its game’s page',
  async () => {
    const api = await serve({ token: TOKEN, private: true });
    const game = await api.start({ lane: 7 });
    const party = api.as(await keyFor(api, game));
    await api.mutate('abandonGame', game);
    await api.start({ lane: 7 });
    const desk = await signedInDesk(api);
    await desk.goto(`${api.url}/game/${game.gameId}`);
    for (const name of ['Revoke the party’s keys…', 'Revoke keys']) await press(desk, name);
    await expect.poll(() => party.query('access', {}, 'actor')).toEqual({ actor: null });
  },
);

browserTest('a token that was given up on during an outage doesn’t sign in later', async () => {
  const api = await serve({ token: TOKEN });
  const page = await visit(api.url);
  await press(page, 'Sign in');
  await page.context().setOffline(true);
  await page.getByLabel('Desk token').fill(TOKEN);
  await press(page, 'Continue');
  await sees(page, 'No answer yet');
  await page.clock.install();
  await press(page, 'Close');
  await page.context().setOffline(false);
  const tokens = [];
  page.on('request', (request) => tokens.push(request.headers().authorization));
  await Promise.all([page.waitForResponse('**/graphql'), page.clock.runFor(20_000)]);
  expect(tokens.filter(Boolean)).toEqual([]);
});

browserTest(
  'with no web storage, a TV shows its lane and a keypad scores by its link',
  async () => {
    const api = await serve({ token: TOKEN });
    const key = await keyFor(api, await api.start({ lane: 7 }));
    const page = await visit(`${api.url}/healthz`);
    await page.addInitScript(() => {
      for (const name of ['localStorage', 'sessionStorage']) {
        Object.defineProperty(globalThis, name, { value: null });
      }
    });
    await page.goto(`${api.url}/lane/7/console#key=${key}`);
    await page.reload();
    for (const name of ['Game page', 'Keypad']) await page.getByRole('link', { name }).click();
    await press(page, 'Strike');
    await reads(page, '.total:not(.waiting) strong').toEqual(['10']);
    await page.goto(`${api.url}/lane/7`);
    await reads(page, '.total strong').toEqual(['10']);
    await reads(page, '.signed-in').toEqual([]);
    await page.goto(`${api.url}/graphql`);
    await sees(page, 'Tour');
  },
);
