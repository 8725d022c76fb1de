import type { Scope } from '../../game/events.js';
import type { Actor } from '../generated.js';

export function actorOf(scope: Scope): Actor {
  if (scope === 'desk') return 'DESK';
  if (scope.startsWith('league:')) return 'LEAGUE_KEY';
  return scope.startsWith('lane:') ? 'LANE_KEY' : 'SERIES_KEY';
}
