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
  await press(desk, 'Links');
  await desk.getByRole('button', { name: offer }).click();
  const url = await desk.getByLabel('Link', { exact: true }).inputValue();
  await expectQrOf(desk, url);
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
  await press(phone, 'Strike');
  await sees(phone, 'This needs the desk token');
  expect((await api.board({ lane: 7 })).version).toBe(1);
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
