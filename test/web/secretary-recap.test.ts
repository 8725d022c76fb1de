import { expect } from 'vitest';
import {
  browserTest,
  expectAccessible,
  press,
  reloadAfterDialog,
  reads,
  sees,
} from '../support/browser.js';
import { range } from '../support/client.js';
import { actOn, atTheSecretarys, closed, matchCard } from '../support/secretary.js';

/** Types text, and presses the keys that are in angle brackets. */
async function type(page, keys) {
  for (const [, key, text] of keys.matchAll(/<(.+?)>|([^<]+)/g)) {
    await (key ? page.keyboard.press(key) : page.keyboard.type(text));
  }
}
const back = (times) => '<Shift+Tab>'.repeat(times);

/** By the dialog's name: the page's text has every team in it, whichever recap is open. */
const recapOpens = (page, team) =>
  page.getByRole('dialog', { name: new RegExp(`^Week 1 recap: .*${team}`) }).waitFor();

browserTest('a recap is typed from the keyboard alone, and leads on to the next', async () => {
  const { league, page } = await atTheSecretarys();
  await actOn(page, 'Reds', 'Recap');
  await sees(page, 'Week 1 recap: Reds v Golds');
  await expect
    .poll(() => page.getByLabel('Ann: average').getAttribute('placeholder'))
    .toBe('(150)');
  await type(page, '1510<Enter><Backspace><Enter><Enter>');
  await type(page, `${back(5)}Sue<Tab><Tab><Tab>111<Enter>120<Tab>130<Tab>`);
  await type(page, `200<Tab>${back(4)}<Enter>Sam<Enter><Enter>170<Enter>`);
  await type(page, `${back(1)}33<Tab>99<Tab>101<Enter>`);
  await reads(page, '.team-total b').toEqual(
    [271, 270, 541, 410, 409, 819, 299, 271, 570, 342, 334, 676].map(String),
  );
  await expectAccessible(page);
  await type(page, '<Enter>');
  await recapOpens(page, 'Blues');
  await type(page, '<Enter><Enter><Enter><Enter><Enter><Enter><Enter><Enter><Enter>');
  await sees(page, 'No scores are typed in.');

  const [reds, golds] = (await league.match(1, 1)).sides;
  expect(reds).toMatchObject({
    scoresWithHandicap: [410, 409],
    lines: [
      { name: 'Ann', role: 'BOWLER', scores: [151, null] },
      { name: 'Ann', role: 'BLIND', scores: [null, 140], scoreGiven: false },
      { name: 'Sue', substitute: true, average: 111, scores: [120, 130] },
    ],
  });
  expect(golds).toMatchObject({
    scoresWithHandicap: [342, 334],
    lines: [
      { name: 'Di', scores: [200, null], handicapGiven: false },
      { name: 'Sam', position: 1, scores: [null, 170] },
      { name: 'Dot', handicap: 33, handicapGiven: true },
    ],
  });
});

browserTest('opening a recap again changes only what is typed over', async () => {
  const { league, page } = await atTheSecretarys({ rules: { gamesPerMatch: 3 } });
  const lines = (dot) => [
    { team: 1, position: 1, scores: [null, null, 170] },
    { team: 1, position: 1, name: 'Sue', average: 111, scores: [120, null, null] },
    { team: 1, position: 2, role: 'BLIND', scores: [133, 134, 135] },
    { team: 4, position: 1, role: 'VACANT', handicap: 7 },
    { team: 4, position: 2, handicap: 0, scores: [0, 101, dot] },
  ];
  const record = (dot) => league.change('recordMatch', { week: 1, team: 1, lines: lines(dot) });
  await record(202);
  const corrected = await league.match(1, 1);
  await record(102);
  await sees(matchCard(page, 'Reds'), '563 pins');
  await actOn(page, 'Reds', 'Recap');
  await page.getByLabel('Dot: game 3').fill('202');
  await press(page, 'Save recap');
  await closed(page);
  expect(await league.match(1, 1)).toEqual(corrected);

  // Sue stays a substitute in week 1, though she has since joined.
  await league.change('updateTeam', { team: 1, roster: [{ name: 'Sue' }, { name: 'Al' }] });
  await sees(page, 'Sue, Al');
  await actOn(page, 'Reds', 'Recap', 'Save recap');
  await closed(page);
  expect(await league.match(1, 1)).toEqual(corrected);
});

browserTest('a recap outlasts a refusal, a stray Escape and a reload', async () => {
  const { league, page } = await atTheSecretarys();
  await actOn(page, 'Reds', 'Recap');
  await page.getByLabel('Ann: game 1').fill('151');
  await page.getByLabel('Dot: game 1').fill('121');
  await page.getByLabel('Position 2: name').first().fill('Di');
  await press(page, 'Save recap');
  await sees(page, 'who is in another position');
  await page.keyboard.press('Escape');
  await reloadAfterDialog(page);
  await sees(matchCard(page, 'Reds'), 'typed in this browser, but not saved');
  await actOn(page, 'Reds', 'Recap');
  await page.getByLabel('Position 2: name').first().fill('Al');
  await press(page, 'Save recap');
  await sees(matchCard(page, 'Reds'), 'Recorded');
  expect(await league.member('Ann')).toMatchObject({ pins: 151 });
});

browserTest('forfeits and erasing ask first, naming the teams', async () => {
  const { league, page } = await atTheSecretarys();
  const forfeits = async () => (await league.match(1, 1)).sides.map((side) => side.forfeited);
  await actOn(page, 'Reds', 'Forfeit', 'Forfeit by Golds…');
  await sees(page, 'In week 1’s Reds v Golds, Golds will lose every point.');
  expect(await forfeits()).toEqual([false, false]);
  await press(page, 'Enter forfeit');
  await sees(matchCard(page, 'Reds'), 'Golds forfeited');

  await actOn(page, 'Reds', 'Recap');
  await page.getByLabel('Ann: game 1').fill('151');
  await press(page, 'Save recap');
  await recapOpens(page, 'Blues');
  await press(page, 'Close');
  expect((await league.match(1, 1)).sides[1].lines).toEqual([]);

  await actOn(page, 'Reds', 'Erase');
  await sees(page, 'Erase the recap of Reds v Golds?');
  await press(page, 'Erase recap');
  await actOn(page, 'Reds', 'Forfeit', 'Take back the forfeit by Golds…', 'Take it back');
  await closed(page);
  expect(await forfeits()).toEqual([false, false]);
  expect(await league.member('Ann')).toMatchObject({ games: 0 });
});

async function fill(page, scores) {
  for (const [label, score] of Object.entries(scores)) {
    await page.getByLabel(label).fill(String(score));
  }
}

browserTest('the arrows move up and down a column, and change no score', async () => {
  const { page } = await atTheSecretarys();
  await actOn(page, 'Reds', 'Recap');
  await type(page, '180<ArrowDown><ArrowDown>170<ArrowUp><ArrowUp><ArrowUp>');
  const typed = ['Ann', 'Al', 'Di'].map((name) => page.getByLabel(`${name}: game 1`).inputValue());
  expect(await Promise.all(typed)).toEqual(['180', '', '170']);
});

browserTest(
  'asks again about a side with no scores, or a handicap typed as an average',
  async () => {
    const { league, page } = await atTheSecretarys();
    await actOn(page, 'Reds', 'Recap');
    await page.getByLabel('Position 1: name').first().fill('Sue');
    await fill(page, { 'Sue: game 1': 151, 'Sue: average': 54 });
    await press(page, 'Save recap');
    await sees(page, /No scores are typed for Golds.*Sue would keep 54 as an entering average/);
    expect((await league.match(1, 1)).status).toBe('SCHEDULED');
    await press(page, 'Save recap');
    await recapOpens(page, 'Blues');
    await press(page, 'Close');

    await press(page, 'Members');
    await page.getByLabel('Member', { exact: false }).last().selectOption('Sue');
    await page.getByLabel('Entering average').fill('');
    await press(page, 'Save member');
    await closed(page);
    expect(await league.member('Sue')).toMatchObject({ enteringAverage: null });
  },
);

browserTest(
  'scores in the wrong week move to another, though the opponents differ there',
  async () => {
    const { league, page } = await atTheSecretarys({ rules: { gamesPerMatch: 1 } });
    await league.record(1, { 1: [[101], [102]], 4: [[107], [108]] });
    await league.record(1, { 2: [[103], [104]], 3: [[105], [106]] });
    for (const team of ['Reds', 'Blues']) {
      await page.getByLabel('Week', { exact: true }).selectOption('1');
      await sees(matchCard(page, team), 'Recorded');
      await actOn(page, team, 'Recap');
      await page.getByLabel('These scores are for').selectOption('2');
      await press(page, 'Move to week 2');
      await page.getByRole('region', { name: 'Week 2' }).getByText('not saved').first().waitFor();
    }
    await press(page.getByRole('list', { name: 'Matches' }).getByRole('listitem').first(), 'Recap');
    await press(page, 'Save recap');
    await sees(page, 'Recorded');
    await press(page, 'Save recap');
    await closed(page);
    expect((await league.match(1, 1)).status).toBe('SCHEDULED');
    expect((await league.read('members { games pins }')).members).toEqual(
      range(101, 108).map((pins) => ({ games: 1, pins })),
    );
  },
);

browserTest('asks before it saves a name that was changed while the recap was open', async () => {
  const { league, page } = await atTheSecretarys();
  await actOn(page, 'Reds', 'Recap');
  await fill(page, { 'Al: game 1': 151, 'Di: game 1': 152 });
  await league.change('updateMember', { name: 'Al', newName: 'Alan' });
  await sees(page, 'Ann, Alan');
  await page.locator('#members option[value=Alan]').waitFor({ state: 'attached' });
  await press(page, 'Save recap');
  await sees(page, 'Someone else has changed this');
  await press(page, 'Save recap');
  await sees(page, 'Al is no longer a member’s name');
});
