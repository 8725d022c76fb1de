import fc from 'fast-check';
import { expect, test } from 'vitest';
import { boardOf, turnView } from '../../src/game/views.js';
import { sheetOf } from '../../src/game/game.js';
import { lanesOf } from '../../src/game/lanes.js';
import { laneFor, turnsOf } from '../../src/game/turn.js';
import { placeOf, turnsAfter } from '../../src/web/keypad/turn-after.js';
import { anyRules, choose } from '../support/bowling.js';
import { after, gameOf, roll, update } from '../support/given.js';

const shownTurns = (game) =>
  turnsOf(game).map((turn) => ({
    ...turnView(boardOf(game), turn),
    bowler: { number: turn.bowler.number, name: turn.bowler.name },
  }));

const shown = (game) => ({
  rules: game.rules,
  lanes: lanesOf(game),
  turns: shownTurns(game),
  bowlers: game.bowlers.map((each) => {
    const { frames, currentFrame } = sheetOf(each);
    return { ...each, frames, currentFrame, lane: laneFor(each, currentFrame, game) };
  }),
});

const BOWLERS = [
  { name: 'Ann', team: 'Reds' },
  { name: 'Kid', team: 'Reds', noTap: 8 },
  { name: 'Cy', team: 'Blues' },
];

test.each([null, '2'])(
  'with no word from the server, the keypad knows each turn of a whole game (second lane %s)',
  (secondLane) => {
    const choices = fc.array(fc.oneof(fc.nat(11), fc.constant(-2)), {
      minLength: 63,
      maxLength: 63,
    });
    const property = fc.property(anyRules, fc.boolean(), choices, (rules, away, choices) => {
      let game = after({ ...gameOf(BOWLERS, rules), secondLane }, update(1, { away }));
      const board = shown(game);
      const balls = [];
      for (let { turns } = board; turns.length > 0; turns = shownTurns(game)) {
        const choice = choices[balls.length];
        const turn = choose(turns, choices.at(-balls.length));
        const byPins = choice % 3 === 0 && turn.standing;
        const ball = byPins
          ? { standing: turn.standing.slice(choice) }
          : { mark: choose(turn.allowedMarks, choice) };
        balls.push({ ...ball, expectedTurn: placeOf(turn) });
        game = after(game, roll(ball, { bowler: turn.bowler.number }));
        expect(turnsAfter(board, balls)).toEqual(shownTurns(game));
        expect(turnsAfter(shown(game), balls.slice(-1))).toEqual(shownTurns(game));
      }
    });
    fc.assert(property, { numRuns: 30 });
  },
);
