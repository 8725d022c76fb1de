// Bowlers and two secretaries, who send each change to any node and retry until it is answered.
import { setTimeout } from 'node:timers/promises';
import fc from 'fast-check';
import { expect, onTestFinished } from 'vitest';
import { changingSeason } from '../support/changing-season.js';
import { named, range } from '../support/client.js';
import { DOUBLES, linesOf, newLeague } from '../support/league.js';

export const CONTEST = 'Cup';
export const PARTY_LANES = ['1', '2', '3'];
/** Its start, and then three bowlers' balls. */
export const REQUESTS_IN_A_PARTYS_GAME = 61;

export const LEAGUE_LANE = '11';
/** Its start, and then two bowlers' balls. */
export const REQUESTS_IN_A_LEAGUE_GAME = 41;

const PAIR = [
  { name: 'A', team: 'Left' },
  { name: 'B', team: 'Right' },
];

const SINGLES = {
  rules: { teamSize: 1, gamesPerMatch: 2 },
  teams: [...'ABCD'].map((name) => ({ name, roster: [{ name, average: 50 }] })),
  schedule: { weeks: 60, lanes: range(11, 14) },
};

/** The balls of a game with no strike or spare in it, and so with a score that is their sum. */
function* openFrames(bowlers, address, pick) {
  for (let ball = 0; ball < 20 * bowlers; ball++) yield ['roll', { ...address, pins: pick(5) }];
}

// Each of these yields one request after another, and is sent the game that each one changed.
function* party(lane, pick) {
  for (;;) {
    yield ['startGame', { lane, bowlers: named(...'ABC'), tags: [CONTEST] }];
    yield* openFrames(3, { lane }, pick);
  }
}

function* teamsOnAPair(lane, pick) {
  for (;;) {
    const game = yield ['startGame', { lane, secondLane: Number(lane) + 1, bowlers: PAIR }];
    yield* openFrames(2, game, pick);
  }
}

function* leagueMatches(leagueId, lane, pick) {
  const lanes = [lane, Number(lane) + 1];
  for (const week of range(1, SINGLES.schedule.weeks)) {
    const first = yield ['startMatch', { leagueId, week, team: 1, lanes }];
    yield* openFrames(2, first, pick);
    yield* openFrames(2, yield ['nextGame', first], pick);
  }
}

/** Seeded choices, one stream for each who chooses. */
export function dice(seed) {
  const throws = fc.sample(fc.noBias(fc.nat(59)), { seed, numRuns: 1000 });
  let at = 0;
  return (sides) => throws[at++ % throws.length] % sides;
}

export class Load {
  /** By lane, each request that was answered, with where it landed. */
  answered = {};
  recaps = [];
  /** The ids of the leagues whose season has been through every change. */
  changedLeagues = [];
  retries = 0;
  #isBowling = true;
  #writers = [];

  static async start(nodes) {
    return new Load(nodes, await newLeague(nodes[0], SINGLES));
  }

  constructor(nodes, league) {
    Object.assign(this, { nodes, league });
    onTestFinished(() => void (this.#isBowling = false));
    const bowlers = {
      ...Object.fromEntries(PARTY_LANES.map((lane) => [lane, party])),
      5: teamsOnAPair,
      7: teamsOnAPair,
      [LEAGUE_LANE]: (lane, pick) => leagueMatches(league.id, lane, pick),
    };
    this.lanes = Object.keys(bowlers);
    this.#writers = [
      ...this.lanes.map((lane) => this.#bowl(lane, bowlers[lane], dice(Number(lane)))),
      this.#enterRecaps(dice(200)),
      this.#changeSeasons(dice(400)),
    ];
  }

  async everyLaneBowlsOn() {
    const counts = () => this.lanes.map((lane) => this.answered[lane].length);
    const before = counts();
    const slowest = () => Math.min(...counts().map((count, at) => count - before[at]));
    await Promise.race([
      expect.poll(slowest, { timeout: 60_000 }).toBeGreaterThan(8),
      Promise.all(this.#writers),
    ]);
  }

  async stop() {
    this.#isBowling = false;
    await Promise.all(this.#writers);
  }

  async #bowl(lane, bowlers, pick) {
    const answered = (this.answered[lane] = []);
    const requests = bowlers(lane, pick);
    for (let next = requests.next(); this.#isBowling && !next.done;) {
      const [name, args] = next.value;
      const requestId = `${lane}-${answered.length}`;
      const fields = 'change { version } scoreboard { gameId }';
      const answer = await this.#untilAnswered(pick, name, { requestId, ...args }, fields);
      answered.push({ requestId, ...answer.scoreboard, ...answer.change, pins: args.pins ?? null });
      next = requests.next(answer.scoreboard);
    }
  }

  /** The league's other match comes on paper, a week at a time. */
  async #enterRecaps(pick) {
    const { weeks } = await this.league.read('weeks { number matches { teams } }');
    for (const { number: week, matches } of weeks) {
      if (!this.#isBowling) return;
      const { teams } = matches.find((match) => !match.teams.includes(1));
      const scores = Object.fromEntries(teams.map((team) => [team, [[pick(60), pick(60)]]]));
      const recap = { week, team: teams[0], lines: linesOf(scores), requestId: `recap-${week}` };
      await this.#untilAnswered(
        pick,
        'recordMatch',
        { leagueId: this.league.id, ...recap },
        'replayed',
      );
      this.recaps.push(recap);
      await setTimeout(200);
    }
  }

  async #changeSeasons(pick) {
    for (let count = 0; this.#isBowling;) {
      const make = ([name, args], fields = 'replayed') =>
        this.#untilAnswered(pick, name, { ...args, requestId: `season-${count++}` }, fields);
      const create = async () => (await make(['createLeague', DOUBLES], 'league { id }')).league.id;
      const leagueId = await create();
      for (const change of changingSeason(leagueId, await create())) {
        await make(change);
        await setTimeout(50);
      }
      this.changedLeagues.push(leagueId);
    }
  }

  async #untilAnswered(pick, name, args, fields) {
    for (let tries = 0; tries < 500; tries++, this.retries++) {
      const asking = this.nodes[pick(3)].mutate(name, args, fields);
      const answer = await Promise.race([asking, setTimeout(1000)]).catch((error) => {
        if (error.code && error.code !== 'UNAVAILABLE') throw error;
        return setTimeout(50);
      });
      if (answer) return answer;
    }
    throw new Error('No node answered.');
  }
}
