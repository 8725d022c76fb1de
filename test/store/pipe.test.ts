import { execFileSync } from 'node:child_process';
import { createWriteStream, readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { pinfall } from '../support/cli.js';
import { scratch } from '../support/scratch.js';
import { onBothStores } from '../support/stores.js';

onBothStores((newStore) => {
  test('an import waits for a pipe that pauses', async () => {
    const [db, pipe] = [await newStore(), scratch('pipe')];
    const lines = readFileSync('test/fixtures/format-1.jsonl', 'utf8').split(/^/m);
    execFileSync('mkfifo', [pipe]);
    const importing = pinfall(['import', pipe, '--db', db, '--keep-keys']);
    const writer = createWriteStream(pipe);
    writer.write(lines.slice(0, 9).join(''));
    // Longer than PostgreSQL lets a node sit in a transaction.
    await setTimeout(3000);
    writer.end(lines.slice(9).join(''));
    expect(await importing).toMatchObject({ code: 0, stdout: 'Imported 25 events.\n' });
  });
});
