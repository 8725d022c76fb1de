// Starts a match's games on the lanes, with the league's figures filled in.
import { startGame } from '../game/decide.js';
import type { Entrant, GameStarted, MatchRef } from '../game/events.js';
import { isAbsent, type Game } from '../game/game.js';
import { hasLeftItsLane, needFreeLanes, type Lanes } from '../game/lanes.js';
import { nextGame } from '../game/next-game.js';
import { Refusal } from '../rules/refusal.js';
import { figuresOf } from './averages.js';
import { numberToBowl, type Bowled } from './bowled.js';
import type { StartMatch } from './commands.js';
import { freezePairings, matchBegun } from './decide-match.js';
import type { LeagueEvent, Slot } from './events.js';
import { withEvents } from './evolve.js';
import { enteredFor, memberOf, needUnvoided, tagOf, teamIn } from './league.js';
import { isPairedAsFrozen, matchOf } from './results.js';
import { startingLines } from './given-lines.js';
import { nameInLeague, type Season } from './season.js';
import { memberIn } from './slots.js';

interface Start {
  readonly gameId: string;
  readonly date: string;
  readonly lanes: Lanes;
}

/** What the league is told, and the first game. */
export function startMatch(
  season: Season,
  command: StartMatch,
  { gameId, date, lanes }: Start,
): { events: LeagueEvent[]; game: GameStarted } {
  const { league } = season;
  const { week, team, warmUp } = command;
  needUnvoided(league);
  const { match, ...results } = matchOf(season, week, team);
  const { teams } = match;
  if (match.entered) throw matchBegun(league, week, team, 'has begun already');

  const { lineUp, ...entries } = startingLines(league, results.week, teams, command.lines);
  if (lineUp.length === 0) {
    throw matchBegun(league, week, team, 'is complete, since every side has forfeited');
  }

  const events: LeagueEvent[] = [
    ...freezePairings(season, results),
    { type: 'MatchEntered', week, teams, seriesId: gameId, ...entries },
  ];

  const [lane = null, secondLane] = command.lanes ?? match.lanes;
  const { scoring, noTap, handicap } = league.rules;
  const bowlers = lineUp.map((slot) => ({ name: slot.name, team: teamIn(league, slot.team).name }));
  const started = startGame(
    gameId,
    {
      type: 'startGame',
      lane,
      secondLane,
      warmUp,
      bowlers,
      rules: { scoring, noTap, handicap },
      tags: [tagOf(league)],
    },
    lanes,
    date,
  );
  const ref = { leagueId: league.id, week, teams, game: 1 };
  const after = withEvents(season, events);
  const entrants = started.bowlers.map((entrant, at) =>
    entrantInSlot(entrant, lineUp[at] as Slot, after, ref),
  );
  return { events, game: { ...started, match: ref, bowlers: entrants } };
}

/** The series of a match that is between games, if it is. */
export function seriesBetweenGames({ status, games, finished, entered }: Bowled): string | null {
  return status === 'BEGUN' && games.length === finished.length
    ? (entered?.seriesId ?? null)
    : null;
}

/** The next game of a match that had left its lanes, on lanes again. */
export function resumeMatch(
  season: Season,
  command: StartMatch,
  latest: Game,
  { date, lanes }: Start,
): GameStarted {
  const { week, team, warmUp, lines } = command;
  if (!latest.match || lines.length > 0 || !hasLeftItsLane(latest, lanes)) {
    throw matchBegun(season.league, week, team, 'has begun already');
  }
  const scheduled = matchOf(season, week, team).pairings.find(({ teams }) => teams.includes(team));
  const [lane = null, secondLane] = command.lanes ?? scheduled?.lanes ?? [];
  needFreeLanes([lane, secondLane], lanes);
  return { ...nextMatchGame(season, latest, latest.match), lane, secondLane, warmUp, date };
}

/** A match's next game. Positions never change, and a bowler who has withdrawn becomes a blind. */
export function nextMatchGame(season: Season, latest: Game, ref: MatchRef): GameStarted {
  const { league } = season;
  needUnvoided(league);
  needCurrentSeries(season, latest, ref);
  const { match } = matchOf(season, ref.week, ref.teams[0] ?? 0);
  if (match.status === 'COMPLETE') {
    throw new Refusal('GAME_CLOSED', 'This match is complete. Start a new game instead.');
  }
  const staying = latest.bowlers.filter(({ role, withdrawn }) => role !== 'PACER' || !withdrawn);
  const rules = { ...latest.rules, handicap: league.rules.handicap };
  const next = nextGame(latest, [latest], { bowlers: staying.map(({ number }) => number), rules });
  const bowlers = staying.map((bowler, at) => {
    const { slot = NO_SLOT, name, role, withdrawn } = bowler;
    const now: Slot = {
      ...slot,
      name:
        role === 'VACANT'
          ? name
          : memberOf(league, nameInLeague(bowler), latest.startPosition).name,
      role: withdrawn && role === 'BOWLER' ? 'BLIND' : role,
    };
    // Being absent from one game doesn't cost a bowler the totals that they gave for others.
    const present: Slot = { ...now, role: 'BOWLER' };
    const bowledAhead = now.role === 'BLIND' && scoreBeforehand(season, ref, present) !== undefined;
    return entrantInSlot(next.bowlers[at] as Entrant, bowledAhead ? present : now, season, ref);
  });
  return { ...next, match: { ...ref, game: numberToBowl(match) }, bowlers };
}

const NO_SLOT = { team: 0, position: 0 };

/** Refuses a game whose match has since been entered or drawn afresh. */
export function needCurrentSeries(season: Season, game: Game, ref: MatchRef): void {
  const {
    week,
    teams: [team = 0],
  } = ref;
  const itsWeek = season.league.weeks[week - 1];
  const isOwn = itsWeek && enteredFor(itsWeek, team)?.seriesId === game.seriesId;
  if (isOwn && isPairedAsFrozen(season, itsWeek)) return;
  throw matchBegun(
    season.league,
    week,
    team,
    'has been entered or drawn afresh, so this game can’t count again',
  );
}

/** What the league gives a slot as things stand, as a game holds it. */
export function figuresNow(
  season: Season,
  { week }: MatchRef,
  slot: Slot,
): { average: number | null; handicap: number; score?: number; leagueScore?: true } {
  const { league } = season;
  const results = matchOf(season, week, slot.team);
  const memberSlot = { slot, member: memberIn(league, slot) };
  const { average, handicap, absentScore } = figuresOf(
    memberSlot,
    league,
    results.match.books,
    enteredFor(results.week, slot.team)?.handicaps ?? [],
  );
  return { average, handicap, ...(isAbsent(slot) && { score: absentScore, leagueScore: true }) };
}

function entrantInSlot(entrant: Entrant, slot: Slot, season: Season, ref: MatchRef): Entrant {
  const { number, team, noTap, ownNoTap } = entrant;
  const { name, role, position } = slot;
  const score = scoreBeforehand(season, ref, slot);
  return {
    number,
    name,
    team,
    noTap,
    ownNoTap,
    slot: { team: slot.team, position },
    ...(role !== 'BOWLER' && { role }),
    ...figuresNow(season, ref, slot),
    ...(score !== undefined && { score, leagueScore: undefined }),
  };
}

/** A total given at the start stands for as long as the same name has the position in the same role. */
export function scoreBeforehand(
  season: Season,
  { week }: MatchRef,
  slot: Slot,
): number | undefined {
  const { league } = season;
  const results = matchOf(season, week, slot.team);
  const entered = enteredFor(results.week, slot.team);
  return entered?.games[numberToBowl(results.match) - 1]?.find(
    (given) =>
      given.role === slot.role &&
      memberIn(league, given, entered.at).key === memberIn(league, slot).key,
  )?.score;
}
