// Adding a file to days that have games already.
import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { dayOf } from '../../src/game/date.js';
import { MARKS_167 } from '../support/bowling.js';
import { range } from '../support/client.js';
import { centreFor, fileOf, sample } from '../support/past-games.js';
import { newLeague } from '../support/league.js';
import { onBothStores } from '../support/stores.js';

const DAY = '2025-03-04';
const OTHER_167 = MARKS_167.replace('7/', '6/');

/** A number is a total, and text is marks. */
const fileWith = (games, date = DAY) =>
  fileOf(
    `Name,Date,Score,Marks\n${games.map((game) => `Ann,${date},${Number.isInteger(game) ? `${game},` : `,${game}`}\n`).join('')}`,
  );

async function centreWith(db?) {
  const centre = await centreFor(db);
  const scores = async (name = 'Ann') =>
    (await centre.query('profile', { name }, 'days { scores }')).days.flatMap((day) => day.scores);
  const onlyGame = async () => (await centre.query('games', {}, 'nodes { id }')).nodes[0].id;
  return { ...centre, scores, onlyGame };
}

onBothStores((newStore) => {
  test('a mended score is held back, shown beside the old one, and can replace it', async () => {
    const centre = await centreWith(await newStore());
    await centre.add(fileWith([150, 116]));
    expect(await centre.add(fileWith([150, 161]))).toMatchObject({
      code: 1,
      stdout: expect.stringContaining(
        'Added 0 games. Found 1 game already there. Held back 1 game.',
      ),
      stderr: expect.stringMatching(
        /^Line 3: Held back Ann’s 161 on 2025-03-04. .* 116 \(from a file\).\nUse --replace/,
      ),
    });
    const dryRun = await centre.add(fileWith([150, 161]), '--replace', '--dry-run');
    expect(dryRun.stdout).toContain('Would void 2025-03-04 Ann 116.');
    expect(await centre.scores()).toEqual([150, 116]);

    expect((await centre.add(fileWith([150, 161]), '--replace')).code).toBe(0);
    expect(await centre.scores()).toEqual([150, 161]);
    expect((await centre.add(fileWith([150, 161]))).code).toBe(0);
    expect(await centre.scores()).toEqual([150, 161]);
  });

  test('games that were scored on a lane or on a recap are there already', async () => {
    const centre = await centreWith(await newStore());
    const today = dayOf(new Date());
    const league = await newLeague(centre, { schedule: { firstDate: today } });
    await league.record(1, {
      1: [
        [150, 160],
        [99, 99],
      ],
      4: [
        [99, 99],
        [99, 99],
      ],
    });
    await centre.bowl(await centre.start({ lane: 9, bowlers: [{ name: 'ANN' }] }), 'X'.repeat(12));
    const before = await centre.scores();
    expect(before).toHaveLength(3);
    expect(await centre.add(fileWith(before.toReversed(), today))).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('Added 0 games. Found 3 games already there.'),
    });
    await centre.add(fileWith([...before, 300], today));
    expect(await centre.scores()).toEqual([...before, 300]);
  });
});

test('--also adds beside, and the whole file is then known', async () => {
  const centre = await centreWith();
  await centre.add(fileWith([116]));
  expect((await centre.add(fileWith([161]), '--also')).code).toBe(0);
  expect((await centre.add(fileWith([161]))).code).toBe(0);
  expect(await centre.scores()).toEqual([116, 161]);
});

test('only the day that differs is held back, wherever its rows are', async () => {
  const centre = await centreWith();
  await centre.add(fileWith([150, 160]));
  const others = range(1, 120).map((at) => `Bo,${DAY},${100 + at}`);
  const rows = [`Ann,${DAY},170`, `Ann,${DAY},150`, ...others, `Ann,${DAY},160`];
  expect((await centre.add(fileOf(`Name,Date,Score\n${rows.join('\n')}`))).code).toBe(0);
  expect(await centre.scores()).toEqual([150, 160, 170]);
  const { stdout } = await centre.add(fileOf(`Name,Date,Score\nAnn,${DAY},99\nCy,${DAY},99`));
  expect(stdout).toContain('Added 1 game. Held back 1 game.');
});

test('--replace voids nothing on a day for which the file has nothing new', async () => {
  const centre = await centreWith();
  await centre.add(fileWith([MARKS_167, 160]));
  await centre.add(fileWith([167]), '--replace');
  expect(await centre.scores()).toEqual([167, 160]);
});

test('--replace never voids a game that came from no file', async () => {
  const centre = await centreWith();
  await centre.mutate('recordGame', { date: DAY, bowlers: [{ name: 'Ann', score: 161 }] });
  expect(await centre.add(fileWith([116]), '--replace')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('161 (scored here). Only a game from a file can be replaced.'),
  });
  expect(await centre.scores()).toEqual([161]);
});

test('marks for a total are a slip, which only --replace takes', async () => {
  const centre = await centreWith();
  await centre.add(fileWith([167]));
  for (const flags of [[], ['--also']]) {
    expect((await centre.add(fileWith([MARKS_167]), ...flags)).stderr).toContain('with no marks');
  }
  await centre.add(fileWith([MARKS_167]), '--replace');
  expect(await centre.query('profile', { name: 'Ann' }, 'games gamesWithBalls')).toEqual({
    games: 1,
    gamesWithBalls: 1,
  });
  expect((await centre.add(fileWith([167]))).stdout).toContain('Found 1 game already there.');
});

test('other marks for the same total are a slip that shows both', async () => {
  const centre = await centreWith();
  await centre.add(fileWith([MARKS_167]));
  expect((await centre.add(fileWith([OTHER_167]))).stderr).toMatch(/as X\|7\/.*, not X\|6\//);
  await centre.add(fileWith([OTHER_167]), '--also');
  expect(await centre.scores()).toEqual([167, 167]);
});

test('a game that was corrected or voided on its page stays so', async () => {
  const centre = await centreWith();
  await centre.add(fileWith([116]));
  const gameId = await centre.onlyGame();
  await centre.mutate('updateBowler', { gameId, bowlerNumber: 1, score: 161 });
  expect((await centre.add(fileWith([116, 150]))).code).toBe(0);
  expect(await centre.scores()).toEqual([161, 150]);
  await centre.mutate('updateGame', { gameId, voided: true });
  await centre.add(fileWith([116, 150]));
  expect(await centre.scores()).toEqual([150]);
});

test.each([
  ['is corrected in both', { score: 160 }, [160, 150], [160, 150]],
  ['is voided, and taken out of the file', { voided: true }, [150, 170], [150, 170]],
])('the first of two equal games %s', async (_, change, file, scores) => {
  const centre = await centreWith();
  await centre.add(fileWith([150]));
  const gameId = await centre.onlyGame();
  await centre.add(fileWith([150, 150]));
  if ('voided' in change) await centre.mutate('updateGame', { gameId, ...change });
  else await centre.mutate('updateBowler', { gameId, bowlerNumber: 1, ...change });
  expect((await centre.add(fileWith(file), '--replace')).code).toBe(0);
  expect(await centre.scores()).toEqual(scores);
});

test('a total that was corrected away can be bowled after all', async () => {
  const centre = await centreWith();
  await centre.add(fileWith([150]));
  await centre.mutate('updateBowler', {
    gameId: await centre.onlyGame(),
    bowlerNumber: 1,
    score: 160,
  });
  for (const added of [1, 0]) {
    expect((await centre.add(fileWith([160, 150]))).stdout).toContain(`Added ${added} game`);
  }
  expect(await centre.scores()).toEqual([160, 150]);
});

test.each([`Ann,${DAY},15o`, 'Ann,soon,150', `,${DAY},150`])(
  '--replace voids nothing that the slip %s may be',
  async (slip) => {
    const centre = await centreWith();
    await centre.add(fileWith([150, 116]));
    const { stderr } = await centre.add(
      fileOf(`Name,Date,Score\n${slip}\nAnn,${DAY},161`),
      '--replace',
    );
    expect(stderr).toContain('Line 2 is a slip, and may be about that day.');
    expect(await centre.scores()).toEqual([150, 116]);
  },
);

test('--replace names what it leaves beside the file’s games', async () => {
  const centre = await centreWith();
  await centre.add(fileWith([200]));
  await centre.mutate('recordGame', { date: DAY, bowlers: [{ name: 'Ann', score: 116 }] });
  expect((await centre.add(fileWith([161]), '--replace')).stderr).toContain(
    '116 (scored here) still counts',
  );
});

test('a total that is mended in our own CSV is held back too', async () => {
  const centre = await centreWith();
  await centre.add(fileWith([116]));
  const csv = await (await fetch(`${centre.url}/games.csv`)).text();
  const mended = fileOf(csv.replace(',Ann,116,', ',Ann,161,'));
  expect((await centre.add(mended)).stderr).toContain('Held back Ann’s 161');
  await centre.add(mended, '--replace');
  expect(await centre.scores()).toEqual([161]);
});

test('a zoned row is known by its day too, so a voided game stays out', async () => {
  const centre = await centreWith();
  await centre.add(fileWith([150]));
  await centre.mutate('updateGame', { gameId: await centre.onlyGame(), voided: true });
  await centre.add(fileWith([150], new Date(2025, 2, 4, 12).toISOString()));
  expect(await centre.scores()).toEqual([]);
});

test('a game that was replaced and brought back can be replaced again', async () => {
  const centre = await centreWith();
  await centre.add(fileWith([116]));
  const gameId = await centre.onlyGame();
  await centre.add(fileWith([161]), '--replace');
  await centre.mutate('updateGame', { gameId, voided: false });
  await centre.add(fileWith([170]), '--replace');
  expect(await centre.scores()).toEqual([170]);
});

test('after --replace, a day has all of the file’s games, and no more if one was new', async () => {
  const centre = await centreWith();
  const day = fc.array(fc.constantFrom(116, 150, 161), { minLength: 1, maxLength: 3 });
  let runs = 0;
  await fc.assert(
    fc.asyncProperty(fc.array(day, { minLength: 4, maxLength: 4 }), async (files) => {
      const name = `Bowler ${'I'.repeat(++runs)}`;
      let expected = [];
      for (const scores of files) {
        const file = fileOf(`Date,Score\n${scores.map((score) => `${DAY},${score}\n`).join('')}`);
        await centre.add(file, '--name', name, '--replace');
        const count = (all, score) => all.filter((each) => each === score).length;
        if (scores.some((score) => count(scores, score) > count(expected, score))) {
          expected = scores;
        }
        expect((await centre.scores(name)).sort()).toEqual(expected.toSorted());
      }
    }),
    { seed: 22, numRuns: 12, endOnFailure: true },
  );
});

test('a repeated series is a slip, and two equal games are two', async () => {
  const centre = await centreWith();
  const rows = ['150,160,170', '150,160,170', '99', '99'].map((games) => `Ann,${DAY},${games}`);
  const { stderr } = await centre.add(fileOf(`Name,Date,G1,G2,G3\n${rows.join('\n')}`));
  expect(stderr).toBe('Line 3: Line 2 has the same bowler, day and games.\n');
  expect(await centre.scores()).toEqual([150, 160, 170, 99, 99]);
});

test('an equal game with the same number counts, with a warning', async () => {
  const rows = [1, 2, 1].map((number) => `Ann,${DAY},${number},150`);
  const { stderr } = await (
    await centreWith()
  ).add(fileOf(`Name,Date,Game,Score\n${rows.join('\n')}`));
  expect(stderr).toMatch(/^Line 4: Line 2 has the same bowler, day and 150. Both count.*\n$/);
});

test('zoned times are known again under another time zone', async () => {
  const centre = await centreWith();
  onTestFinished(() => void vi.unstubAllEnvs());
  for (const zone of ['America/New_York', 'Asia/Tokyo']) {
    vi.stubEnv('TZ', zone);
    expect((await centre.add(sample('zoned-times'))).code).toBe(0);
  }
  expect(await centre.games()).toEqual([150, 160, 170, 180].map((score) => `${DAY} Ann ${score}`));
});

test('unnamed bowlers are no one, so their games hold nothing back', async () => {
  const centre = await centreWith();
  await centre.mutate('recordGame', { date: DAY, bowlers: [{ name: 'Bowler 1', score: 99 }] });
  expect((await centre.add(fileOf(`Name,Date,Score\nBowler 1,${DAY},120`))).code).toBe(0);
});

test('our own CSV comes back whole, whatever its names and tags', async () => {
  const [home, away] = [await centreFor(), await centreFor()];
  const odd = [
    "'80s night",
    "'",
    "''x",
    '=1',
    "'=1",
    '"',
    '"Ann"',
    '#REF!',
    'Total',
    'Blind',
    'NA',
    'a\u00A0b',
    'a|b\\',
    '7/',
    '-',
  ];
  for (const [at, text] of odd.entries()) {
    for (const tags of [[text], [text, 'cup']]) {
      const bowlers = [{ name: text, score: at }];
      await home.mutate('recordGame', { date: '2999-01-01', tags, bowlers });
    }
  }
  const csv = Buffer.from(await (await fetch(`${home.url}/games.csv`)).arrayBuffer());
  expect(await away.add(fileOf(csv))).toMatchObject({ code: 0, stderr: '' });
  const all = async (centre) =>
    (await centre.query('games', { first: 100 }, 'nodes { date tags bowlers { name score } }'))
      .nodes;
  expect(await all(away)).toEqual((await all(home)).toReversed());
});
