import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { setTimeout } from 'node:timers/promises';
import writeWorkbook from 'write-excel-file/node';
import { SWOLLEN } from '../test/support/workbooks.js';
import { openLane, post } from './load.js';
import { launch, newFile, PINFALL, startPinfall, TOKEN, using } from './processes.js';
import { compare, percentile, range, verdict } from './report.js';

const SIZES = [10_000, 100_000];
const BESIDE_A_LANE = 20_000;
const MB = 1e6;

/** One bowler's games, five a day from 1970. Two in three have marks. */
async function fileOf(games, kind) {
  const rows = range(games).map((at) => [
    'Keen',
    new Date(Math.floor(at / 5) * 86_400_000).toISOString().slice(0, 10),
    ...(at % 3 ? [`X 7/ 9- X -8 8*/ -6 X X X${at % 9}1`, null] : [null, 100 + (at % 150)]),
  ]);
  rows.unshift(['Bowler', 'Date', 'Marks', 'Score']);
  const file = newFile();
  writeFileSync(file, kind === 'xlsx' ? await writeWorkbook(rows).toBuffer() : rows.join('\n'));
  return file;
}

/** Samples the memory of a process and of the workbook reader that it starts, from Linux's /proc. */
function watchMemory(pid) {
  const read = (path) => readFile(`/proc/${path}`, 'utf8').catch(() => '');
  const sizeOf = async (id) => 1024 * (/VmRSS:\s*(\d+)/.exec(await read(`${id}/status`))?.[1] ?? 0);
  let peak = 0;
  const timer = setInterval(async () => {
    const children = (await read(`${pid}/task/${pid}/children`)).match(/\d+/g) ?? [];
    const sizes = await Promise.all([pid, ...children].map(sizeOf));
    peak = Math.max(
      peak,
      sizes.reduce((a, b) => a + b),
    );
  }, 20);
  return () => (clearInterval(timer), peak / MB);
}

async function command(file, db) {
  const began = performance.now();
  const child = launch(PINFALL, ['add-games', file, '--db', db], 'ignore');
  const peak = watchMemory(child.pid);
  const [code] = await once(child, 'exit');
  if (code !== 0) throw new Error('add-games failed.');
  return { seconds: (performance.now() - began) / 1000, peak: peak() };
}

async function upload(file, { url }, query = '') {
  const headers = { authorization: `Bearer ${TOKEN}` };
  await (
    await fetch(`${url}/add-games${query}`, { method: 'POST', headers, body: readFileSync(file) })
  ).text();
}

async function needGames(server, games) {
  const { profile } = await post(server, { query: '{ profile(name: "Keen") { games } }' });
  if (profile.games !== games) throw new Error(`There are ${profile.games} games, not ${games}.`);
}

async function twice(file, games) {
  const db = newFile();
  const [first, again] = [await command(file, db), await command(file, db)];
  await using(startPinfall(db), (server) => needGames(server, games));
  return {
    Seconds: first.seconds,
    'Peak MB': first.peak,
    'Again, seconds': again.seconds,
    'Again, MB': again.peak,
  };
}

/** How long a ball takes to reach its screen, for as long as `work` lasts. */
function besideALane(work, games = BESIDE_A_LANE) {
  const db = newFile();
  return using(startPinfall(db), async (server) => {
    const bowl = await openLane(server, '1', 1);
    for (let warming = 0; warming < 20; warming++) await bowl();
    let done = false;
    const working = work(server, db).finally(() => (done = true));
    const times = [];
    for (; !done; await setTimeout(40)) {
      const began = performance.now();
      await bowl();
      times.push(performance.now() - began);
    }
    const figures = await working;
    await needGames(server, games);
    return {
      ...figures,
      'Ball p50 ms': percentile(times, 50),
      'Ball worst ms': Math.max(...times),
    };
  });
}

async function dryRun(file, server) {
  const [began, peak] = [performance.now(), watchMemory(server.pid)];
  await upload(file, server, '?dryRun');
  return { Seconds: (performance.now() - began) / 1000, 'Peak MB': peak() };
}

async function swollen() {
  const subjects = {};
  for (const [name, make] of Object.entries(SWOLLEN)) {
    const file = newFile();
    writeFileSync(file, make());
    subjects[name] = () => besideALane((server) => dryRun(file, server), 0);
  }
  const medians = Object.values(await compare('A workbook with', subjects));
  for (const [column, most] of Object.entries({
    Seconds: 5,
    'Peak MB': 500,
    'Ball worst ms': 150,
  })) {
    const worst = Math.max(...medians.map((row) => row[column]));
    verdict(column, worst, `${most} or less`, worst <= most);
  }
}

export async function adding() {
  for (const kind of ['CSV', 'xlsx']) {
    const subjects = {};
    for (const games of SIZES) {
      const file = await fileOf(games, kind);
      subjects[`${games.toLocaleString('en')} games`] = () => twice(file, games);
    }
    const [small, large] = Object.values(await compare(`Adding from ${kind}`, subjects));
    for (const [column, most] of [
      ['Seconds', 11],
      ['Peak MB', 1.5],
    ]) {
      const ratio = large[column] / small[column];
      verdict(`${column}, for ten times the games`, ratio, `${most} or less`, ratio <= most);
    }
  }

  const [csv, xlsx] = [await fileOf(BESIDE_A_LANE, 'CSV'), await fileOf(BESIDE_A_LANE, 'xlsx')];
  const medians = await compare('While 20,000 games are added', {
    'None are': () => besideALane(() => setTimeout(5000), 0),
    'By the command': () => besideALane(async (_, db) => void (await command(csv, db))),
    'At the desk, CSV': () => besideALane((server) => upload(csv, server)),
    'At the desk, xlsx': () => besideALane((server) => upload(xlsx, server)),
  });
  const worst = Math.max(...Object.values(medians).map((row) => row['Ball worst ms']));
  verdict('Ball worst ms', worst, '100 or less', worst <= 100);
  await swollen();
}
