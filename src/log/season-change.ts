import { inProgress } from '../game/game.js';
import type { League } from '../league/league.js';
import { matchGameOf, withGames, type MatchGame, type Season } from '../league/season.js';
import type { Step } from './step.js';

/** What a step changes in a season: the league itself, or one of its games. */
export type SeasonChange =
  | { readonly leagueId: string; readonly league: League }
  | { readonly leagueId: string; readonly game: MatchGame };

/** Null for a step that has nothing to do with a league, and for an ordinary ball. */
export function seasonChangeIn(step: Step): SeasonChange | null {
  if (step.kind === 'league') return { leagueId: step.after.id, league: step.after };
  if (step.kind !== 'game' || !step.after.match) return null;
  const { before, after, entry } = step;
  const isNews = entry.event.type === 'BowlerUpdated' || entry.event.type === 'GameMoved';
  if (before && !isNews && inProgress(before) && inProgress(after)) return null;
  return { leagueId: step.after.match.leagueId, game: matchGameOf(after, step.after.match) };
}

/** A change that the season holds already, or has gone past, leaves it as it is. */
export function seasonAfter(season: Season, change: SeasonChange): Season {
  if ('game' in change) return { ...season, games: withGames(season.games, [change.game]) };
  return change.league.version > season.league.version
    ? { ...season, league: change.league }
    : season;
}
