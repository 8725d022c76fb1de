import axe from 'axe-core';
import { chromium } from 'playwright-core';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { findProgram } from './programs.js';

const executablePath = findProgram('chromium');
let launching;

afterAll(async () => (await launching)?.close());

export const browserTest = test.skipIf(!executablePath);

export const PHONE = { width: 360, height: 700 };

/** A page in a browser of its own. The test fails if it throws, breaks its policy or asks another host. */
export async function visit(url, viewport = { width: 1280, height: 720 }, options = {}) {
  launching ??= chromium.launch({ executablePath, args: ['--disable-background-networking'] });
  const context = await (await launching).newContext({ viewport, ...options });
  const page = await context.newPage();
  const faults = [];
  const checkHost = (asked) => {
    if (/^(http|ws)/.test(asked) && new URL(asked).host !== new URL(url).host) faults.push(asked);
  };
  context.on('request', (request) => checkHost(request.url()));
  page.on('websocket', (socket) => checkHost(socket.url()));
  page.on('pageerror', (error) => faults.push(error.message));
  page.on(
    'console',
    (line) => /Content Security Policy/i.test(line.text()) && faults.push(line.text()),
  );
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  page.setDefaultTimeout(20_000);
  await page.goto(url);
  return page;
}

/** As `page.route`, which can let the next request through, since Chromium starts to intercept a little later. */
export async function intercept(page, ...route) {
  await page.route('**/intercepted', (probe) => probe.fulfill({ status: 204 }));
  await expect
    .poll(() => page.evaluate(async () => (await fetch('/intercepted')).status))
    .toBe(204);
  await page.route(...route);
}

export const press = (within, name) => within.getByRole('button', { name, exact: true }).click();

/** A dialog that closes steps back in the history, which would abort a reload that had begun. */
export async function reloadAfterDialog(page) {
  await expect.poll(() => page.evaluate('navigation.canGoForward')).toBe(true);
  await page.reload();
}

export const sees = (within, text) => within.getByText(text).first().waitFor();

export const reads = (page, selector) =>
  expect.poll(() => page.locator(selector).allTextContents());

export async function expectAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate('axe.run()');
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  expect(serious.map(({ id, nodes }) => [id, nodes[0].html, nodes[0].failureSummary])).toEqual([]);
}
