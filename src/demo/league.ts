import type { MatchAddress, GivenLine } from '../league/commands.js';
import type { LeagueRules } from '../league/events.js';
import { weekIn } from '../league/league.js';
import { pairingsFor } from '../league/results.js';
import { usualRules } from '../league/rules.js';
import { nextRoll } from './bowler.js';
import { gameAfter, onALane, weeksAgo, type Stage } from './stage.js';

export const LEAGUE_LANES = 6;

/** Each team's bowlers, with their averages. */
const ROSTERS = {
  'Split Happens': { Olga: 172, Pablo: 188, Quinn: 141 },
  'Pin Pals': { Rosa: 155, Sven: 163, Tariq: 197 },
  'Spare Parts': { Uma: 134, Viktor: 179, Wen: 168 },
  'Gutter Royalty': { Ximena: 149, Yusuf: 128, Zoë: 183 },
  'Lane Rangers': { Amara: 201, Ben: 137, Carmen: 158 },
  'The Turkeys': { Dev: 166, Elif: 152, Finn: 174 },
};

const TEAMS = Object.entries(ROSTERS).map(([name, roster]) => ({
  name,
  roster: Object.entries<number>(roster).map(([name, average]) => ({ name, average })),
}));

const RULES: LeagueRules = { ...usualRules(3), handicap: { base: 220, percent: 90 } };

const [WEEKS, WEEKS_BOWLED] = [16, 8];

/** A league in mid-season. With lanes for it, it bowls the rest of its weeks one after another. */
export async function playLeague(stage: Stage, ownLanes: readonly string[]): Promise<void> {
  const hasLanes = ownLanes.length === LEAGUE_LANES;
  const lanes = hasLanes ? ownLanes : ['a', 'b', 'c', 'd', 'e', 'f'];
  const firstDate = weeksAgo(WEEKS_BOWLED);
  const schedule = {
    firstDate,
    weeks: WEEKS,
    lanes,
    everyDays: 7,
    skipDates: [],
    positionWeeks: [WEEKS],
  };
  const created = await stage.submit({
    type: 'createLeague',
    name: 'Demo Trios',
    rules: RULES,
    teams: TEAMS,
    schedule,
  });
  const leagueId = created?.entry.streamId ?? '';

  for (let week = 1; week <= (hasLanes ? WEEKS : WEEKS_BOWLED) && stage.isOpen(); week++) {
    const season = await stage.centre.lookUps().season(leagueId);
    const pairings = season ? pairingsFor(season, weekIn(season.league, week)) : [];
    const matches = pairings.map(({ teams }) => {
      const address = { leagueId, week, team: teams[0] ?? 0 };
      if (week > WEEKS_BOWLED) return bowl(stage, address);
      return stage.submit({ type: 'recordMatch', ...address, lines: teams.flatMap(linesOf) });
    });
    await Promise.all(matches);
  }
}

function linesOf(team: number): GivenLine[] {
  return (TEAMS[team - 1]?.roster ?? []).map(({ average }, at) => ({
    team,
    position: at + 1,
    scores: [1, 2, 3].map(() => Math.round(average + 60 * (Math.random() - Math.random()))),
  }));
}

async function bowl(stage: Stage, address: MatchAddress): Promise<void> {
  const first = await gameAfter(stage, { type: 'startMatch', ...address, lines: [] });
  for (let game = first; game && stage.isOpen(); game = onALane(stage, game.seriesId)) {
    const roll = nextRoll(game);
    if (!roll) await stage.pause(4);
    if (!roll && game.gameNumber >= RULES.gamesPerMatch) return;
    await stage.submit(roll ?? { type: 'nextGame', address: { gameId: game.id } });
    await stage.pause(0.6);
  }
}
