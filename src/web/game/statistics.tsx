import type { VNode } from 'preact';
import { isBakerSide } from '../../game/baker.js';
import type { ReportFragment } from '../client/generated.js';
import { BowlerLink } from '../scoreboard/bowler-link.js';

type Bowlers = ReportFragment['bowlers'];

const COLUMNS: Record<string, (stats: Bowlers[number]['stats']) => number | string> = {
  Strikes: (stats) => stats.strikes,
  Spares: (stats) => stats.spares,
  'Open frames': (stats) => stats.openFrames,
  'Splits made': (stats) => `${stats.splitsConverted} of ${stats.splits}`,
  Fouls: (stats) => stats.fouls,
  'First-ball average': (stats) => stats.firstBallAverage?.toFixed(1) ?? '–',
};

/** `linked` makes each name lead to that bowler's page. */
export function Statistics({ bowlers, linked }: { bowlers: Bowlers; linked: boolean }): VNode {
  return (
    <section class="panel statistics" aria-label="Statistics">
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
          {bowlers.map(({ number, name, stats, scoreGiven, baker }) => (
            <tr key={number}>
              <th scope="row">
                <BowlerLink name={name} linked={linked && !isBakerSide({ baker })} />
              </th>
              {Object.entries(COLUMNS).map(([heading, value]) => (
                <td data-heading={heading}>{scoreGiven ? '–' : value(stats)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
