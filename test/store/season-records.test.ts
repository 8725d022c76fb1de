// What the indexes say of a season that has changed.
import { writeFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { pinfall } from '../support/cli.js';
import { giveTotals } from '../support/league.js';
import { leagueFor, livedSeason } from '../support/lived-season.js';
import { resultsOf } from '../support/record.js';
import { scratch } from '../support/scratch.js';
import { serve } from '../support/server.js';
import { singles } from '../support/singles.js';
import { onBothStores } from '../support/stores.js';
import { matchesOf } from '../support/working/figures.js';

const setVoided = (league, voided) => league.change('updateLeague', { voided });

const datesOf = async (api, name) =>
  (await resultsOf(api, { name }, 'date')).map(({ date }) => date.slice(5));

/** Every game that someone bowled, by the separate working. */
const resultsIn = (ledger) =>
  matchesOf(ledger)
    .flatMap((matches, at) =>
      matches.flatMap(({ date, sides }) =>
        sides
          .flatMap(({ cells }) => cells.filter(({ own }) => own !== null))
          .map(({ name, own }) => `${name}: ${date} ${at + 1} ${own}`),
      ),
    )
    .sort();

onBothStores((newStore) => {
  /** Week 2, on 13 January, is on paper. */
  async function onPaper() {
    const db = await newStore();
    const league = await singles({ on: await serve({ db }) });
    await league.enter(2, { 1: 101, 3: 103 });
    await league.enter(2, { 2: 102, 4: 104 });
    return { db, league };
  }

  async function imported(db) {
    const [file, copy] = [scratch('all.jsonl'), await newStore()];
    writeFileSync(file, (await pinfall(['export', '--db', db])).stdout);
    await pinfall(['import', file, '--db', copy]);
    return serve({ db: copy });
  }

  /** The same question, put to this server, to one that is restarted, and to one with an import. */
  async function everywhere({ db, league }, ask) {
    const here = await ask(league.api);
    await league.api.stop();
    return [here, await ask(await serve({ db })), await ask(await imported(db))];
  }
  const thrice = (answer) => [answer, answer, answer];

  describe('Ann’s and Bo’s recaps are dated', () => {
    const postpone = (league) => league.move(2, 1, '01-22');
    const putBack = (league) => league.redraw(2, ['01-14']);
    const moveWeek = (league) => league.change('updateWeek', { week: 2, date: '2026-01-15' });
    const takeBack = (league) => league.move(2, 3, '01-13');
    const enterAgain = (league) => league.enter(2, { 1: 111, 3: 113 });
    const voidAndRestore = (league) => setVoided(league, true).then(() => setVoided(league, false));

    test.each([
      ['by her match’s own date', [postpone], ['01-22', '01-13']],
      ['by a week that is put back', [putBack], ['01-14', '01-14']],
      ['by her own date and his week that is put back', [postpone, putBack], ['01-22', '01-14']],
      ['by her own date and his week that is moved', [postpone, moveWeek], ['01-22', '01-15']],
      [
        'by their week, once her date is taken back',
        [postpone, takeBack, putBack],
        ['01-14', '01-14'],
      ],
      ['by her own date when hers is entered again', [postpone, enterAgain], ['01-22', '01-13']],
      [
        'as before, once their league is brought back',
        [postpone, voidAndRestore],
        ['01-22', '01-13'],
      ],
    ])('%s', async (_, changes, dates) => {
      const stored = await onPaper();
      for (const change of changes) await change(stored.league);
      const ask = async (api) => [...(await datesOf(api, 'Ann')), ...(await datesOf(api, 'Bo'))];
      expect(await everywhere(stored, ask)).toEqual(thrice(dates));
    });
  });

  test.each([1, 3])(
    'in made-up season %i, each record has its recaps’ games and dates',
    async (seed) => {
      const { plan, steps } = livedSeason(seed, 60);
      const db = await newStore();
      const api = await serve({ db });
      const league = { ...(await leagueFor(api, plan)), api };
      for (const { change, codes } of steps) if (codes.length === 0) await league.change(...change);

      const right = resultsIn(steps.at(-1).ledger);
      async function ask(api) {
        const found = [];
        for (const name of new Set(right.map((result) => result.split(':')[0]))) {
          const results = await resultsOf(api, { name }, 'date week score');
          found.push(
            ...results.map(({ date, week, score }) => `${name}: ${date} ${week} ${score}`),
          );
        }
        return found.sort();
      }
      expect(await everywhere({ db, league }, ask)).toEqual(thrice(right));
    },
  );

  test('the list of leagues has a season’s new first and last dates', async () => {
    const stored = await onPaper();
    await stored.league.redraw(1, ['01-07', '01-14']);
    const ask = async (api) =>
      (await api.query('leagues', {}, 'nodes { firstDate lastDate }')).nodes;
    expect(await everywhere(stored, ask)).toEqual(
      thrice([{ firstDate: '2026-01-07', lastDate: '2026-01-14' }]),
    );
  });

  describe('where Ann has 101 on paper and 200 on the lanes', () => {
    const ask = async (api) => ({
      leagues: (await api.query('leagues', {}, 'nodes { name }')).nodes.length,
      scores: (await resultsOf(api, { name: 'Ann' })).map(({ score }) => score),
      games: (await api.query('profile', { name: 'Ann' }, 'games')).games,
      found: await api.query('bowlerNames', { search: 'Bo' }, ''),
    });
    async function voided() {
      const stored = await onPaper();
      await giveTotals(stored.league.api, await stored.league.start(1, 1), [200, 100]);
      await setVoided(stored.league, true);
      return stored;
    }

    test('a voided league is on no list, and only its games on the lanes count', async () => {
      expect(await everywhere(await voided(), ask)).toEqual(
        thrice({ leagues: 0, scores: [200], games: 1, found: [] }),
      );
    });

    test('a league that is brought back is listed, and its recaps count again', async () => {
      const stored = await voided();
      await setVoided(stored.league, false);
      expect(await everywhere(stored, ask)).toEqual(
        thrice({ leagues: 1, scores: [200, 101], games: 2, found: ['Bo'] }),
      );
    });
  });

  test('an abandoned game whose week was dropped can be read, and so can its league', async () => {
    const stored = await onPaper();
    const game = await stored.league.start(4, 1);
    await stored.league.api.mutate('abandonGame', game);
    await stored.league.redraw(3, []);
    const ask = async (api) => [
      (await api.board(game, 'status')).status,
      (await stored.league.through(api).read('latestWeek')).latestWeek,
    ];
    expect(await everywhere(stored, ask)).toEqual(thrice(['ABANDONED', 2]));
  });
});
