import type { NextBall } from '../rules/card.js';
import { nextBallOf, type Bowler, type Game } from './game.js';
import { lanesOf } from './lanes.js';
import { teamsOfSeries } from './teams.js';

export interface Turn extends NextBall {
  readonly bowler: Bowler;
  readonly lane: string | null;
}

/** Who is up on each lane that has someone. A game on no lane has one turn too. */
export function turnsOf(game: Game): Turn[] {
  const waiting = waitingIn(game);
  const lanes = game.lane === null ? [null] : lanesOf(game);
  return lanes.flatMap((lane) => firstOf(waiting.filter((turn) => turn.lane === lane)) ?? []);
}

export function turnOf(game: Game): Turn | null {
  return turnsOf(game)[0] ?? null;
}

/** Those who are away wait until everyone else has finished, on both lanes. */
function waitingIn(game: Game): Turn[] {
  if (game.abandoned) return [];
  const all: Turn[] = [];
  for (const bowler of game.bowlers) {
    const next = bowler.withdrawn ? null : nextBallOf(bowler);
    if (next) all.push({ bowler, lane: laneFor(bowler, next.frame, game), ...next });
  }
  const here = all.filter((turn) => !turn.bowler.away);
  return here.length > 0 ? here : all;
}

/** On a pair a bowler crosses after each frame, and starts a game where the last one ended. */
export function laneFor({ team }: Pick<Bowler, 'team'>, frame: number, game: Game): string | null {
  if (game.secondLane === null) return game.lane;
  const place = team === undefined ? 0 : teamsOfSeries(game).indexOf(team);
  const number = game.match?.game ?? game.gameNumber;
  return (place + frame + number) % 2 === 0 ? game.lane : game.secondLane;
}

/** Whoever was last in the middle of a frame, or else the first of those furthest behind. */
function firstOf(turns: readonly Turn[]): Turn | undefined {
  return turns.reduce<Turn | undefined>(
    (up, turn) => (!up || comesBefore(turn, up) ? turn : up),
    undefined,
  );
}

function comesBefore(a: Turn, b: Turn): boolean {
  const [aIsMidFrame, bIsMidFrame] = [a.ball > 1, b.ball > 1];
  if (aIsMidFrame !== bIsMidFrame) return aIsMidFrame;
  const bowledLater = a.bowler.bowledAt > b.bowler.bowledAt;
  const isFurtherBehind = a.frame < b.frame;
  return aIsMidFrame ? bowledLater : isFurtherBehind;
}
