import { expect, test } from 'vitest';
import { named, range, refused } from '../support/client.js';
import { TOKEN, withKey } from '../support/keys.js';
import { seeded } from '../support/random.js';
import { scratch } from '../support/scratch.js';
import { serve } from '../support/server.js';

const sideOf = (team, ...names) => names.map((name) => ({ name, team }));
const MATCH = {
  lane: 1,
  secondLane: 2,
  bowlers: [...sideOf('Reds', 'Ann', 'Al'), ...sideOf('Blues', 'Bo', 'Bea')],
};

async function upIn(api, address = { lane: 1 }) {
  const { turns } = await api.board(address, 'turns { lane frame bowler { name } }');
  return turns.map(({ lane, frame, bowler }) => `${bowler.name} ${frame} on ${lane}`);
}

const taken = async (api) =>
  (await api.query('lanes', {}, 'id scoreboard { id }'))
    .filter((lane) => lane.scoreboard)
    .map(({ id }) => id);

test('teams cross after each frame, and a lane with no one up takes no ball', async () => {
  const api = await serve();
  await api.start(MATCH);
  expect(await upIn(api)).toEqual(['Ann 1 on 1', 'Bo 1 on 2']);
  await api.bowl({ lane: 1 }, 'XX');
  expect(await upIn(api)).toEqual(['Bo 1 on 2']);
  await refused(api.bowl({ lane: 1 }, 'X'), 'INVALID_ROLL', { message: 'No one is up on lane 1.' });
  await api.bowl({ lane: 2 }, 'XX');
  expect(await upIn(api)).toEqual(['Bo 2 on 1', 'Ann 2 on 2']);
});

test('the next game starts where the last one ended, whoever leads off', async () => {
  const api = await serve();
  await api.mutate('abandonGame', await api.start(MATCH));
  await api.mutate('nextGame', { lane: 2, bowlerNumbers: [3, 2] });
  expect(await upIn(api)).toEqual(['Bo 1 on 1', 'Al 1 on 2']);
});

test('someone away is passed over until both lanes are done', async () => {
  const api = await serve();
  const game = await api.start({
    ...MATCH,
    bowlers: [...sideOf('Reds', 'Ann'), ...sideOf('Blues', 'Bo')],
  });
  await api.mutate('updateBowler', { ...game, bowlerNumber: 1, away: true });
  expect(await upIn(api)).toEqual(['Bo 1 on 2']);
  await api.bowl(game, 'X'.repeat(12));
  expect(await upIn(api)).toEqual(['Ann 1 on 1']);
});

test('a pair is taken and freed as one, and both its screens are told', async () => {
  const api = await serve({ lanes: ['1', '2', '3', '4'] });
  const game = await api.start(MATCH);
  const second = await api.watch({ lane: 2 }, 'lanes');
  await refused(api.start({ lane: 3, secondLane: 2 }), 'LANE_BUSY');
  for (const pair of [
    { lane: 3, secondLane: '03' },
    { secondLane: 3 },
    { lane: 3, secondLane: 5 },
  ]) {
    await refused(api.start(pair), 'BAD_USER_INPUT');
  }
  await api.mutate('moveGame', { lane: 2, toLane: 2, toSecondLane: 3 });
  expect(await taken(api)).toEqual(['2', '3']);
  expect((await api.query('games', { lane: 3 }, 'nodes { gameId }')).nodes).toEqual([game]);
  await api.mutate('abandonGame', game);
  await api.start({ lane: 3 });
  expect(await taken(api)).toEqual(['3']);
  await api.mutate('moveGame', { ...game, toLane: 1, toSecondLane: 2 });
  await api.mutate('clearLane', { lane: 1 });
  expect(await taken(api)).toEqual(['3']);
  await expect
    .poll(() => second.seen().map((board) => board?.lanes.join() ?? null))
    .toEqual(['1,2', '2,3', '2,3', null, '1,2', null]);
});

test('only the desk makes a pair, and either lane’s key then covers it', async () => {
  const desk = await serve({ token: TOKEN, private: true });
  const second = await withKey(desk, { lane: 2 });
  await refused(second.start({ lane: 2, secondLane: 1 }), 'FORBIDDEN');
  const game = await desk.start(MATCH);
  expect((await second.bowl(game, 'X')).bowlers[0].score).toBe(10);
  expect(await upIn(second, { lane: 1 })).toEqual(['Al 1 on 1', 'Bo 1 on 2']);
  await desk.mutate('moveGame', { ...game, toLane: 1 });
  await refused(second.bowl(game, 'X'), 'FORBIDDEN');
});

test('a practice ball scores nothing, even when it is retried after the warm-up', async () => {
  const api = await serve();
  const game = await api.start({ lane: 1, bowlers: named('Ann'), warmUp: true });
  const practice = {
    lane: 1,
    mark: '/',
    requestId: 'practice',
    expectedTurn: { bowlerNumber: 5, frame: 5, ball: 2 },
  };
  expect((await api.mutate('roll', practice)).change.kind).toBe('WARM_UP_BALL');
  await api.mutate('updateGame', { ...game, warmUp: false });
  expect(await api.mutate('roll', practice)).toMatchObject({
    replayed: true,
    change: { kind: 'WARM_UP_BALL' },
    scoreboard: { bowlers: [{ score: 0 }], undoTarget: null },
  });
  await api.bowl(game, '7');
  await refused(api.mutate('updateGame', { ...game, warmUp: true }), 'BAD_USER_INPUT');
  await api.mutate('undo', game);
  await api.mutate('updateGame', { ...game, warmUp: true });
  await api.mutate('abandonGame', game);
  expect(await api.mutate('nextGame', game, 'scoreboard { warmUp }')).toEqual({
    scoreboard: { warmUp: false },
  });
});

/** Who is up where, worked out another way: each bowler stands by a lane, and walks across after a frame. */
class Approach {
  people = [];
  clock = 0;
  lanes = ['1', '2'];

  join(side) {
    this.people.push({ number: this.people.length + 1, side, frames: [[]], movedAt: 0 });
  }

  upOn(lane) {
    const here = this.people.filter(
      ({ side, frames }) => frames.length <= 10 && (this.lanes[side] ?? this.lanes[0]) === lane,
    );
    const midFrame = here.filter(({ frames }) => frames.at(-1).length > 0);
    const [up] = midFrame.length
      ? midFrame.sort((a, b) => b.movedAt - a.movedAt)
      : here.sort((a, b) => a.frames.length - b.frames.length);
    return up;
  }

  bowl(person, pins) {
    const frame = person.frames.at(-1);
    frame.push(pins);
    person.movedAt = ++this.clock;
    const [first, second] = frame;
    const balls =
      person.frames.length < 10 ? (first === 10 ? 1 : 2) : first + (second ?? 10) >= 10 ? 3 : 2;
    if (frame.length < balls) return;
    person.frames.push([]);
    person.side = 1 - person.side;
  }
}

test.each(range(1, 6))(
  'match %i, with lanes at their own speeds, puts every ball where a model does',
  async (seed) => {
    const random = seeded(seed);
    const db = scratch();
    let api = await serve({ db });
    const teams = range(1, 3 + seed).map((at) => (at < 3 ? at - 1 : random.pick([0, 1])));
    const bowlers = teams.map((team, at) => ({ name: `B${at}`, team: `T${team}` }));
    const game = await api.start({ lane: 1, secondLane: 2, bowlers });
    const model = new Approach();
    teams.forEach((team) => model.join(team));
    const speed = 0.15 + 0.7 * random();
    const turnOf = ({ number, frames }) => ({
      bowlerNumber: number,
      frame: frames.length,
      ball: frames.at(-1).length + 1,
    });

    for (let step = 1; model.lanes.some((lane) => model.upOn(lane)); step++) {
      const luck = random();
      const someone = random.pick(model.people);
      if (luck < 0.015 && model.people.length < 12) {
        const team = random.pick([0, 1]);
        await api.mutate(
          'addBowler',
          { ...game, bowler: { name: 'Late', team: `T${team}` } },
          'replayed',
        );
        model.join(team);
      } else if (luck < 0.05 && someone.frames.length > 1) {
        await api.mutate(
          'correctFrame',
          { ...game, bowlerNumber: someone.number, frame: 1, notation: '44' },
          'replayed',
        );
        someone.frames[0] = [4, 4];
      } else if (luck < 0.08) {
        const lanes = random.pick(
          [['1', '2'], ['2', '1'], ['2', '3'], ['2']].filter(
            (each) => `${each}` !== `${model.lanes}`,
          ),
        );
        await api.mutate(
          'moveGame',
          { ...game, toLane: lanes[0], toSecondLane: lanes[1] },
          'replayed',
        );
        model.lanes = lanes;
      } else {
        const lane = random() < speed ? model.lanes[0] : model.lanes.at(-1);
        const up = model.upOn(lane);
        const pins = up?.frames.at(-1).length === 0 && random() < 0.4 ? 10 : random.pick([0, 3, 4]);
        const rolling = api.mutate(
          'roll',
          { lane, pins, expectedTurn: up && turnOf(up) },
          'replayed',
        );
        await (up ? rolling : refused(rolling, 'INVALID_ROLL'));
        if (up) model.bowl(up, pins);
      }
      if (step % 60 === 0) api = await api.stop().then(() => serve({ db }));
      const { turns } = await api.board(
        { lane: model.lanes.at(-1) },
        'turns { lane bowler { number } }',
      );
      expect(turns).toEqual(
        model.lanes
          .filter((lane) => model.upOn(lane))
          .map((lane) => ({ lane, bowler: { number: model.upOn(lane).number } })),
      );
    }

    const board = await api.board(game, 'status bowlers { frames { balls { pins } } }');
    expect(board.status).toBe('FINISHED');
    expect(
      board.bowlers.map(({ frames }) => frames.map(({ balls }) => balls.map(({ pins }) => pins))),
    ).toEqual(model.people.map(({ frames }) => frames.slice(0, 10)));
    expect(await taken(api)).toEqual(model.lanes.toSorted());
  },
);
