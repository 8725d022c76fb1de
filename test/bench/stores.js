import { randomUUID } from 'node:crypto';
import { appendFileSync } from 'node:fs';
import { hashOf } from '../../dist/centre/request.js';
import { decide, startGame } from '../../dist/game/decide.js';
import { evolve } from '../../dist/game/evolve.js';
import { readCall } from '../../dist/rules/call.js';
import { STANDARD } from '../../dist/rules/variant.js';
import { checkOf } from '../../dist/store/export.js';
import { newFile } from './processes.js';
import { BALLS } from './work.js';

const MARKS = BALLS.filter(({ bowler }) => bowler === 0).map(({ mark }) => mark);

/** Writes an export of finished one-bowler games, 18 events each, spread over 24 lanes and 500 names. */
export function exportOf(games) {
  const file = newFile();
  const write = (lines) =>
    appendFileSync(file, lines.map((line) => `${JSON.stringify(line)}\n`).join(''));
  let position = 0;
  let check = '';
  write([{ pinfall: 'export', format: 1 }]);

  for (let count = 0; count < games; count++) {
    const gameId = randomUUID();
    const lines = [];
    let game = null;
    const record = (command, event) => {
      const request = { scope: 'desk', requestId: randomUUID(), requestHash: hashOf(command) };
      const entry = {
        position: ++position,
        gameId,
        version: lines.length + 1,
        at: new Date().toISOString(),
        ...request,
        event,
      };
      game = evolve(game, entry);
      lines.push({ ...entry, check: (check = checkOf(entry, check)) });
    };
    const bowlers = [{ name: `Bowler ${count % 500}` }];
    const start = {
      type: 'startGame',
      lane: `old${count % 24}`,
      bowlers,
      rules: { ...STANDARD, handicap: null },
    };
    record(start, startGame(gameId, start, new Map()));
    for (const mark of MARKS) {
      const roll = { type: 'roll', address: { gameId }, call: readCall({ mark }) };
      record(roll, decide(game, roll, new Map()));
    }
    write(lines);
  }
  write([{ end: true, entries: position, check }]);
  return file;
}
