import type { VNode } from 'preact';
import type { ReportFragment } from '../client/generated.js';

type Bowlers = ReportFragment['bowlers'];

const COLUMNS: Record<string, (stats: Bowlers[number]['stats']) => number | string> = {
  Strikes: (stats) => stats.strikes,
  Spares: (stats) => stats.spares,
  'Open frames': (stats) => stats.openFrames,
  'Splits made': (stats) => `${stats.splitsConverted} of ${stats.splits}`,
  Fouls: (stats) => stats.fouls,
  'First-ball average': (stats) => stats.firstBallAverage?.toFixed(1) ?? '–',
};

export function Statistics({ bowlers }: { bowlers: Bowlers }): VNode {
  return (
    <section class="panel statistics" aria-label="Statistics" tabIndex={0}>
      <h2>Statistics</h2>
      <table class="list">
        <thead>
          <tr>
            {['Bowler', ...Object.keys(COLUMNS)].map((heading) => (
              <th>{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {bowlers.map(({ number, name, stats }) => (
            <tr key={number}>
              <th scope="row">
                <bdi>{name}</bdi>
              </th>
              {Object.values(COLUMNS).map((value) => (
                <td>{value(stats)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
