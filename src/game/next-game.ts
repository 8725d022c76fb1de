import { badInput, Refusal } from '../rules/refusal.js';
import { isBakerSide } from './baker.js';
import type { NextGame } from './commands.js';
import type { Entrant, GameStarted, Rules } from './events.js';
import { inProgress, isAbsent, type Bowler, type Game } from './game.js';
import { hasLeftItsLane, lanesOf, needFreeLanes, type Lanes } from './lanes.js';
import { handicapUnder } from './roster.js';
import { teamsToRemember } from './teams.js';

const SAME_NIGHT_MS = 6 * 60 * 60 * 1000;

/** Refuses unless a series' latest game can be followed by another. */
export function needReadyForNextGame(latest: Game, { to, toSecond }: NextGame, lanes: Lanes): void {
  if (inProgress(latest)) {
    throw new Refusal('GAME_IN_PROGRESS', 'Finish or abandon this game before the next.');
  }
  if (to === undefined && hasLeftItsLane(latest, lanes)) {
    const message =
      'This series has left its lane. Start a new game, or have the desk give it a lane.';
    throw new Refusal('GAME_CLOSED', message);
  }
  needFreeLanes([to, toSecond], lanes, latest);
}

/** The next game on the lanes that were asked for, if any were. */
export function movedAlong(
  next: GameStarted,
  latest: Game,
  { to, toSecond }: NextGame,
  lanes: Lanes,
): GameStarted {
  if (to === undefined) return next;
  const { secondLane, ...rest } = next;
  const held = hasLeftItsLane(latest, lanes) ? [] : lanesOf(latest);
  return {
    ...rest,
    lane: to,
    ...(toSecond && { secondLane: toSecond }),
    ...(held.length > 0 && { fromLanes: held }),
  };
}

/** A night's bowling keeps its date past midnight, but a party that comes back another day doesn't. */
export function isSameNight({ lastBallAt }: Game, now: Date): boolean {
  return now.getTime() - Date.parse(lastBallAt) <= SAME_NIGHT_MS;
}

/** `series` is the games that bowlers may come back from, latest first. */
export function nextGame(
  latest: Game,
  series: readonly Game[],
  command: Pick<NextGame, 'bowlers' | 'handicaps' | 'rules'>,
): GameStarted {
  const { lane, secondLane, seriesId, gameNumber, lastNumber, date, tags } = latest;
  const { rules = latest.rules, bowlers: numbers = stillIn(latest) } = command;
  const bowlers = numbers.map((number, at) => {
    const handicap = command.handicaps?.[at];
    const byHand = handicap !== undefined && { handicap, ownHandicap: true };
    for (const game of series) {
      const bowler = game.bowlers.find((each) => each.number === number);
      if (bowler) return { ...carriedOver(bowler, game.rules, rules), ...byHand };
    }
    throw badInput(`This series has had no bowler ${number}.`);
  });
  const earlierTeams = teamsToRemember(latest, bowlers);
  return {
    type: 'GameStarted',
    lane,
    rules,
    bowlers,
    seriesId,
    gameNumber: gameNumber + 1,
    lastNumber,
    date,
    ...(tags.length > 0 && { tags }),
    ...(secondLane && { secondLane }),
    ...(earlierTeams.length > 0 && { earlierTeams }),
  };
}

function stillIn(game: Game): number[] {
  return game.bowlers.filter((bowler) => !bowler.withdrawn).map((bowler) => bowler.number);
}

/** A bowler less what they did in one game. What came from the old rules now comes from the new. */
function carriedOver(bowler: Bowler, old: Rules, rules: Rules): Entrant {
  const { scoring, withdrawn, away, card, score, role, bowledAt, baker, ...entrant } = bowler;
  const ownHandicap = bowler.ownHandicap || bowler.handicap !== handicapUnder(old, bowler.average);
  const ownNoTap = bowler.ownNoTap || bowler.noTap !== old.noTap;
  return {
    ...entrant,
    ...(role !== 'BOWLER' && { role }),
    ...(isAbsent(bowler) && { score }),
    ...(isBakerSide(bowler) && { baker }),
    ...(ownHandicap ? { ownHandicap } : { handicap: handicapUnder(rules, bowler.average) }),
    ...(ownNoTap ? { ownNoTap } : { noTap: rules.noTap }),
  };
}
