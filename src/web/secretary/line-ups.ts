// The API takes a line-up only as its match starts, so until then this browser keeps it.
import { useEffect, useState } from 'preact/hooks';
import { sameName } from '../../game/names.js';
import { inBrowser } from '../client/storage.js';
import { isolated } from '../ui/text.js';
import type { Match, Night } from './night.js';
import { hasScores, sameRows, usualRows, type Row } from './rows.js';

const CHANGED = 'pinfall:line-ups';

/** By team, so that it outlasts a change of pairings. */
function keyFor({ league, week }: Night, team: number): string {
  return `pinfall:line-up:${league.id}:${week}:${team}`;
}

/** The rows that differ from the usual line-up. A team that has forfeited doesn't bowl. */
export function waitingRows(night: Night, { sides }: Match): Row[] {
  const { teamSize, gamesPerMatch } = night.league.rules;
  const kept = sides
    .filter(({ forfeited }) => !forfeited)
    .flatMap(({ team }) => JSON.parse(inBrowser.get(keyFor(night, team)) ?? '[]') as Row[]);
  // The rules may have changed since.
  return kept
    .filter(({ position }) => position <= teamSize)
    .map((row) => ({
      ...row,
      scores: Array.from({ length: gamesPerMatch }, (_, game) => row.scores[game] ?? ''),
    }));
}

/** Every position of a match, with whatever is waiting in its place. */
export function lineUpOf(night: Night, match: Match): Row[] {
  const waiting = waitingRows(night, match);
  return match.sides
    .flatMap(({ team }) => usualRows(night.league, team))
    .map(
      (usual) =>
        waiting.find(({ team, position }) => team === usual.team && position === usual.position) ??
        usual,
    );
}

/** No rows forget it. */
export function keepLineUp(night: Night, { sides }: Match, rows: readonly Row[]): void {
  for (const { team } of sides) {
    const usual = usualRows(night.league, team);
    const changed = rows.filter(
      (row) => row.team === team && !usual.some((each) => sameRows([each], [row])),
    );
    inBrowser.set(keyFor(night, team), changed.length > 0 ? JSON.stringify(changed) : null);
  }
  window.dispatchEvent(new Event(CHANGED));
}

/** As `waitingRows`, following changes made here or in another tab. */
export function useWaitingRows(night: Night, match: Match): Row[] {
  const [, setTimes] = useState(0);
  useEffect(() => {
    const showAgain = (): void => setTimes((times) => times + 1);
    const events = [CHANGED, 'storage'];
    events.forEach((event) => window.addEventListener(event, showAgain));
    return () => events.forEach((event) => window.removeEventListener(event, showAgain));
  }, []);
  return waitingRows(night, match);
}

/** Such as "Sue: in for Al, bowled ahead 180, 165". */
export function describeRow({ league }: Night, row: Row): string {
  const usual = usualRows(league, row.team)[row.position - 1]?.name ?? '';
  const scores = row.scores.map((score) => score || '–').join(', ');
  const parts = [
    row.role === 'VACANT' && 'a vacancy',
    row.role === 'BLIND' && 'blind',
    row.name && !sameName(row.name, usual) && `in for ${isolated(usual) || 'a vacancy'}`,
    row.average && `average ${row.average}`,
    row.handicap && `handicap ${row.handicap}`,
    hasScores(row) && `${row.role === 'BOWLER' ? 'bowled ahead' : 'scores'} ${scores}`,
  ];
  return `${isolated(row.name || usual) || `Position ${row.position}`}: ${parts.filter(Boolean).join(', ')}`;
}
