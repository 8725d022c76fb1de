import type { Scope } from '../../game/events.js';
import type { Actor } from '../generated.js';

export function actorOf(scope: Scope): Actor {
  if (scope === 'desk') return 'DESK';
  if (scope === 'centre') return 'CENTRE_KEY';
  if (scope.startsWith('league:')) return 'LEAGUE_KEY';
  return scope.startsWith('lane:') ? 'LANE_KEY' : 'SERIES_KEY';
}

export function idIn(scope: Scope, kind: 'lane' | 'series' | 'league'): string | null {
  return scope.startsWith(`${kind}:`) ? scope.slice(kind.length + 1) : null;
}
