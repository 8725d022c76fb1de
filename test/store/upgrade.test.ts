import { expect, test } from 'vitest';
import { openStore } from '../../src/store/open.js';
import { ALL_REPLAYED, playEvening, portraitOf } from '../support/centre.js';
import { begin, readyUrl } from '../support/cli.js';
import { clientOf } from '../support/client.js';
import { storeInFormat1 } from '../support/format-1.js';
import { serve } from '../support/server.js';
import { onBothStores } from '../support/stores.js';

const COPIES = 200;

onBothStores((newStore) => {
  async function oldStore() {
    const db = await newStore();
    await storeInFormat1(db, COPIES);
    return db;
  }

  async function expectWhole(api) {
    const csv = await (
      await fetch(`${api.url}/games.csv?bowlerName=Di&status=FINISHED&search=d&from=2026-12-24`)
    ).text();
    expect(csv.trim().split('\n')).toHaveLength(1 + COPIES);
    expect((await portraitOf(api)).lanes).toMatchObject([{ id: 'left' }]);
    expect(await playEvening(api)).toEqual(ALL_REPLAYED);
  }

  test('an upgrade that is cut short goes on from where it was, and says how far it is', async () => {
    const db = await oldStore();
    const cutShort = openStore(db, (done) => {
      if (done > 2000) throw new Error('The power has gone.');
    });
    await expect(cutShort).rejects.toThrow();

    const { printed } = begin(['serve', '--port=0', '--db', db]);
    await expect.poll(() => printed.stdout).not.toBe('');
    await expectWhole(clientOf(await readyUrl(printed)));
    expect(printed.stderr.match(/(?<="done":)\d+/g)).toEqual(['4000', '5000']);
  });

  test('nodes that start together share the upgrade', async () => {
    const db = await oldStore();
    for (const api of await Promise.all([serve({ db }), serve({ db })])) await expectWhole(api);
  });
});
