import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { ChancesDocument, type BoardFragment } from '../client/generated.js';
import { useQuery } from '../client/use-query.js';
import { percent } from '../scoreboard/chance.js';
import { sidesOf } from '../scoreboard/outcome.js';
import { Plot } from './plot.js';

/** The chance of winning through the game. */
export function Chances({ board }: { board: BoardFragment }): VNode | null {
  // The chances are costly to work out, so they are asked for only when they could have changed.
  const version = useMemo(() => board.version, [groundsOf(board)]);
  const { data } = useQuery(ChancesDocument, { gameId: board.gameId, version });
  const { teams = [], bowlers = [] } = data?.scoreboardAt ?? {};
  const lines = sidesOf(board).flatMap((side) => {
    const found =
      'frames' in side
        ? bowlers.find(({ number }) => number === side.number)
        : teams.find(({ name }) => name === side.name);
    const chances = found?.winChanceByFrame ?? [];
    const latest = chances[chances.length - 1];
    if (latest === undefined) return [];
    const place = [...board.bowlers, ...board.teams].indexOf(side);
    return {
      name: side.name,
      place,
      values: chances.map((each) => each * 100),
      note: percent(latest),
    };
  });
  if (lines.length < 2) return null;
  const frames = Math.max(...lines.map(({ values }) => values.length)) - 1;
  return (
    <Plot
      title={frames > 0 ? `Chance of winning, to frame ${frames}` : 'Chance of winning'}
      description="Each side’s chance of winning, after each frame that all have completed"
      lines={lines}
      top={100}
      step={25}
      unit="%"
    />
  );
}

/** All that the plot rests on: who is playing, and the frames that they have all completed. */
function groundsOf({ status, bowlers }: BoardFragment): string {
  const playing = bowlers.filter(({ withdrawn, role }) => !withdrawn && role !== 'PACER');
  const completed = Math.min(11, ...playing.map(({ currentFrame }) => currentFrame ?? 11)) - 1;
  return JSON.stringify([
    status,
    bowlers
      .filter(({ role }) => role !== 'PACER')
      .map((bowler) => [
        [bowler.role, bowler.withdrawn, bowler.handicap, bowler.average, bowler.noTap],
        (bowler.scoreGiven || bowler.withdrawn) && bowler.score,
        bowler.frames.slice(0, completed).map(({ balls }) => balls),
      ]),
  ]);
}
