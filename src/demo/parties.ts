import type { GamesCommand, StartGame } from '../game/commands.js';
import { inProgress, type Game } from '../game/game.js';
import { STANDARD } from '../rules/variant.js';
import { nextRoll } from './bowler.js';
import { gameAfter, onALane, weeksAgo, type Stage } from './stage.js';

/** Each bowler's average, by name. */
type Party = Partial<Record<string, number>>;

export const PARTIES: readonly Party[] = [
  { Ada: 185, Bruno: 150, Chidi: 170, Dagny: 125 },
  { Emre: 205, 美咲: 195 },
  { Farah: 140, Gus: 110, Hana: 160 },
  { Inés: 175, Jonas: 130, Kofi: 190, Lena: 120, Mateo: 145, Noor: 165 },
];

const EARLIER_SQUAD: Party = {
  Ola: 155,
  Priya: 180,
  Rafael: 135,
  Saoirse: 160,
  Tomás: 115,
  Yara: 170,
};

export const CONTEST = 'Charity Night';
const RULES = { ...STANDARD, handicap: { base: 200, percent: 80 } };
const GAMES_IN_SERIES = 3;
const BALLS_BETWEEN_GAMES = 4;
const WEEKS_OF_PAST = 8;

export function playParties(stage: Stage, lanes: readonly string[]): void {
  PARTIES.slice(0, lanes.length).forEach((party, at) => {
    void play(stage, party, [...lanes.slice(at), ...lanes.slice(0, at)], 1 + at * 0.13);
  });
  // So that the leaderboard has scores before the first game on a lane is over.
  void bowlASeries(stage, { ...starting(EARLIER_SQUAD, null), tags: [CONTEST] });
  void giveAPast(stage, PARTIES[0] ?? {});
}

async function play(
  stage: Stage,
  party: Party,
  choices: readonly string[],
  pace: number,
): Promise<void> {
  let seriesId: string | undefined;
  let rested = BALLS_BETWEEN_GAMES;

  while (stage.isOpen()) {
    const game = onALane(stage, seriesId);
    const lane = game?.lane ?? choices.find((id) => !stage.centre.occupied.has(id));
    // The pause shows a finished game, and lets a visitor take a lane that was cleared.
    rested = !lane || (game && inProgress(game)) ? 0 : rested + 1;
    if (lane && (rested === 0 || rested > BALLS_BETWEEN_GAMES)) {
      const command = (game && goingOn(game)) ?? { ...starting(party, lane), tags: [CONTEST] };
      seriesId = (await gameAfter(stage, command))?.seriesId ?? seriesId;
    }
    await stage.pause(pace);
  }
}

async function bowlASeries(stage: Stage, first: GamesCommand): Promise<void> {
  for (let command: GamesCommand | undefined = first; command;) {
    const game = await gameAfter(stage, command);
    command = game && goingOn(game);
  }
}

/** A series a week, ball by ball, so that their pages have leaves to show. */
async function giveAPast(stage: Stage, party: Party): Promise<void> {
  for (let week = WEEKS_OF_PAST; week > 0; week--) {
    const first = await gameAfter(stage, { ...starting(party, null), tags: ['Practice'] });
    const changes = { date: weeksAgo(week) };
    if (first) {
      await bowlASeries(stage, { type: 'updateGame', address: { gameId: first.id }, changes });
    }
  }
}

function starting(party: Party, lane: string | null): StartGame {
  const bowlers = Object.entries(party).map(([name, average]) => ({ name, average }));
  return { type: 'startGame', lane, bowlers, rules: RULES };
}

/** Undefined once the series is over. */
function goingOn(game: Game): GamesCommand | undefined {
  const isLast = game.gameNumber >= GAMES_IN_SERIES;
  return (
    nextRoll(game) ?? (isLast ? undefined : { type: 'nextGame', address: { gameId: game.id } })
  );
}
