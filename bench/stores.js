import { randomUUID } from 'node:crypto';
import { appendFileSync } from 'node:fs';
import { hashOf } from '../dist/centre/request-hash.js';
import { decide, startGame } from '../dist/game/decide.js';
import { begin, evolve } from '../dist/game/evolve.js';
import { turnOf } from '../dist/game/turn.js';
import { readCall } from '../dist/rules/call.js';
import { STANDARD } from '../dist/rules/variant.js';
import { checkOf } from '../dist/store/export.js';
import { newFile } from './processes.js';
import { range } from './report.js';
import { BALLS } from './work.js';

const MARKS = BALLS.filter(({ bowler }) => bowler === 0).map(({ mark }) => mark);

const NO_LANES = new Map();

/** As a pinsetter would report it, so that the games have leaves. */
function callFor(mark, { standing }) {
  const pins = 'X/'.includes(mark) ? 10 : Number(mark) || 0;
  return { standing: standing.slice(pins) };
}

/** The requests of one finished one-bowler game, each with the event that it made. */
function* requestsOf(gameId, count, keenEvery, corrections, tags) {
  const bowlers = [{ name: count % keenEvery === 0 ? 'Keen' : `Member ${count % 499}` }];
  const rules = { ...STANDARD, handicap: null };
  const start = { type: 'startGame', lane: `old${count % 24}`, bowlers, rules, tags };
  let game = begin(gameId, 0, { event: startGame(gameId, start, NO_LANES, '2026-01-01') });
  const made = (command) => [
    command,
    (game = evolve(game, { event: decide(game, command, NO_LANES) })),
  ];
  yield [start, game];
  for (const mark of MARKS) {
    const roll = {
      type: 'roll',
      address: { gameId },
      call: readCall(callFor(mark, turnOf(game).rack)),
    };
    yield made(roll);
  }
  for (const at of range(corrections)) {
    yield made({
      type: 'correctFrame',
      address: { gameId },
      bowler: 1,
      frame: 1,
      notation: `${at % 9}-`,
    });
  }
}

/**
 * Writes an export of games of 18 events each, over 24 lanes and 500 names, with so many bowled at once.
 * `keen` of them, spread evenly, are by one bowler named Keen. `corrections` makes each game so much longer.
 * `tagsOf` gives a game's tags, from how many came before it.
 */
export function exportOf(games, { atOnce = 1, keen = 1, corrections = 0, tagsOf } = {}) {
  const file = newFile();
  const write = (lines) =>
    appendFileSync(file, lines.map((line) => `${JSON.stringify(line)}\n`).join(''));
  let position = 0;
  let check = '';
  write([{ pinfall: 'export', format: 2 }]);

  function lineOf([command, game]) {
    const line = {
      position: ++position,
      gameId: game.id,
      version: game.version,
      at: new Date().toISOString(),
      scope: 'desk',
      requestId: randomUUID(),
      requestHash: hashOf(command),
      event: game.lastChange.event,
    };
    return { ...line, check: (check = checkOf(line, check)) };
  }

  for (let done = 0; done < games; done += atOnce) {
    const playing = range(Math.min(atOnce, games - done)).map((at) =>
      requestsOf(randomUUID(), done + at, games / keen, corrections, tagsOf?.(done + at)),
    );
    for (let step = 0; step < 1 + MARKS.length + corrections; step++) {
      write(playing.map((game) => lineOf(game.next().value)));
    }
  }
  write([{ end: true, entries: position, check }]);
  return file;
}
