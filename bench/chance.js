import { post } from './load.js';
import { startPinfall, using } from './processes.js';
import { compare, percentile, range, verdict } from './report.js';
import { BALLS } from './work.js';

const START =
  'mutation ($bowlers: [BowlerInput!]!) { startGame(lane: 1, secondLane: 2, bowlers: $bowlers) { replayed } }';
const bowlers = range(10).map((at) => ({
  name: `Bowler ${at}`,
  team: at < 5 ? 'A' : 'B',
  average: 130 + 7 * at,
}));

/** Bowls whole games of five against five. The first warms the server up. */
async function bowlAsking(server, fields) {
  const query = `mutation ($mark: String, $by: Int) {
    roll(lane: 1, mark: $mark, bowlerNumber: $by) { scoreboard { teams { ${fields} } } }
  }`;
  const times = [];
  for (const game of range(6)) {
    await post(server, { query: START, variables: { bowlers } });
    for (const { bowler, mark } of BALLS) {
      for (const by of range(10).filter((at) => at % 4 === bowler)) {
        const began = performance.now();
        await post(server, { query, variables: { mark, by: by + 1 } });
        if (game > 0) times.push(performance.now() - began);
      }
    }
  }
  return {
    'Mean ms': times.reduce((all, ms) => all + ms) / times.length,
    'p99 ms': percentile(times, 99),
  };
}

export async function chance() {
  const asking = (fields) => () => using(startPinfall(), (server) => bowlAsking(server, fields));
  const { Without, With } = await compare('A ball, five against five', {
    Without: asking('score'),
    With: asking('score winChance'),
  });
  const more = With['Mean ms'] - Without['Mean ms'];
  verdict('ms more with winChance', more, '2 or less', more <= 2);
}
