// What a league's events do to one week.
import type { Adjustment, Pairing, PlannedWeek, RedrawnWeek, WeekEvent } from './events.js';
import type { Entered, Team, Week } from './league.js';
import { sameTeams } from './pairings.js';

export function newWeek(
  { date, pairings }: PlannedWeek,
  number: number,
  lanes: readonly string[],
): Week {
  return {
    number,
    date,
    lanes,
    pairings,
    positionWeek: pairings === null,
    setByHand: false,
    ownDates: [],
    lineUps: [],
    forfeits: [],
    entered: [],
    adjustments: [],
  };
}

export function evolveWeek(week: Week, event: WeekEvent, teams: readonly Team[], at: number): Week {
  const { entered } = week;
  switch (event.type) {
    case 'WeekUpdated': {
      const { date = week.date, pairings } = event;
      return pairings
        ? { ...withPairings(week, pairings), date, setByHand: true }
        : { ...week, date };
    }
    case 'PairingsFrozen':
      return withPairings(week, event.pairings);
    case 'MatchDated': {
      const others = week.ownDates.filter((each) => !sameTeams(each, event));
      const own = event.date ? [{ teams: event.teams, date: event.date }] : [];
      return { ...week, ownDates: [...others, ...own] };
    }
    case 'LineUpSet': {
      const { team, lines } = event;
      const others = week.lineUps.filter((each) => each.team !== team);
      return { ...week, lineUps: lines.length > 0 ? [...others, { team, lines, at }] : others };
    }
    case 'MatchEntered': {
      const old = entered.find((each) => sameTeams(each, event));

      const match: Entered = {
        teams: event.teams,
        seriesId: event.seriesId,
        games: event.games,
        handicaps: event.handicaps.map((given) => ({ ...given, at })),
        at,
        rosters: old && event.seriesId === null ? old.rosters : { teams, at },
      };
      return { ...week, entered: [...entered.filter((each) => each !== old), match] };
    }
    case 'MatchErased':
      return { ...week, entered: entered.filter((each) => !sameTeams(each, event)) };
    case 'MatchReopened':
      return {
        ...week,
        entered: entered.map((each) =>
          sameTeams(each, event) ? { ...each, wasComplete: true } : each,
        ),
      };
    case 'ForfeitSet': {
      const others = week.forfeits.filter((team) => team !== event.team);
      return { ...week, forfeits: event.forfeited ? [...others, event.team] : others };
    }
    case 'HandicapSet':
      return {
        ...week,
        entered: entered.map((match) =>
          match.teams.includes(event.given.team)
            ? { ...match, handicaps: [...match.handicaps, { ...event.given, at }] }
            : match,
        ),
      };
    case 'StandingAdjusted':
      return withAdjustment(week, event.adjustment);
  }
}

/**
 * The week with new pairings. A match that is gone loses its scores and date, and a team that is
 * left out its forfeit and line-up.
 */
export function withPairings(week: Week, pairings: readonly Pairing[]): Week {
  const stays = (old: Pick<Pairing, 'teams'>): boolean =>
    pairings.some((each) => sameTeams(each, old));
  const paired = pairings.flatMap(({ teams }) => teams);
  return {
    ...week,
    pairings,
    entered: week.entered.filter(stays),
    ownDates: week.ownDates.filter(stays),
    forfeits: week.forfeits.filter((team) => paired.includes(team)),
    lineUps: week.lineUps.filter(({ team }) => paired.includes(team)),
  };
}

/** A position week may have a team's line-up before it has any pairings. */
export function withoutTeam(week: Week, team: number): Week {
  return { ...week, lineUps: week.lineUps.filter((each) => each.team !== team) };
}

export function redrawWeek(
  old: Week | undefined,
  { date, pairings, setByHand }: RedrawnWeek,
  number: number,
  lanes: readonly string[],
): Week {
  if (old && pairings === undefined) return old.date === date ? old : { ...old, date };
  const { entered = [], adjustments = [] } = old ?? {};
  const week = { ...newWeek({ date, pairings: pairings ?? null }, number, lanes), adjustments };
  return pairings ? withPairings({ ...week, entered, setByHand: !!setByHand }, pairings) : week;
}

export function withAdjustment(week: Week, adjustment: Adjustment): Week {
  const others = week.adjustments.filter(({ team }) => team !== adjustment.team);
  const adjustments = adjustsNothing(adjustment) ? others : [...others, adjustment];
  return { ...week, adjustments: adjustments.sort((a, b) => a.team - b.team) };
}

export function adjustsNothing({ won, lost, pins, pinsWithHandicap }: Adjustment): boolean {
  return [won, lost, pins, pinsWithHandicap].every((figure) => figure === 0);
}
