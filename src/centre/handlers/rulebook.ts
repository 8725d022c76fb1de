// How a game's changes are decided in open play, and what being a league's game adds to that.
import { isBakerSide } from '../../game/baker.js';
import type { GameCommand, NextGame } from '../../game/commands.js';
import { dayOf } from '../../game/date.js';
import { decide } from '../../game/decide.js';
import type { GameEvent, GameStarted } from '../../game/events.js';
import type { Game } from '../../game/game.js';
import { isSameNight, nextGame } from '../../game/next-game.js';
import { needsAnOfficial } from '../../game/officials.js';
import { MAX_SERIES_GAMES } from '../../game/room.js';
import { decideInMatch } from '../../league/match-changes.js';
import { nextMatchGame } from '../../league/match-games.js';
import { needsALeagueOfficial } from '../../league/officials.js';
import type { Fact } from '../../log/entry.js';
import { badInput } from '../../rules/refusal.js';
import type { Batch } from '../batch.js';
import { leagueFor, type Author, type Command } from '../request.js';
import { toLeague } from './league.js';

interface Rulebook {
  needsAnOfficial(command: GameCommand): boolean;
  /** The game's event, and what other streams are told just before it. */
  decide(command: GameCommand): { event: GameEvent; others: Fact[] };
  nextGame(command: NextGame): Promise<GameStarted>;
}

/** A ball is always decided as in open play, so it never loads a league. */
export async function rulebookFor(
  game: Game,
  asked: Command,
  author: Author,
  batch: Batch,
): Promise<Rulebook> {
  const { match } = game;
  if (!match || !leagueFor(asked, game)) return openPlay(game, batch);
  const season = await batch.season(match.leagueId);
  return {
    needsAnOfficial: (command) =>
      needsAnOfficial(game, command) ||
      needsALeagueOfficial(season, game, match, command, batch.lanes),
    decide(command) {
      if (makesABakerSide(command)) throw badInput('A league’s game can’t have a Baker side.');
      const { events, event } = decideInMatch(season, game, match, command, batch.lanes);
      return { event, others: toLeague(season, events, author) };
    },
    async nextGame({ bowlers, rules }) {
      if (!bowlers && !rules) return nextMatchGame(season, game, match);
      throw badInput('A league’s match keeps its bowlers and rules from game to game.');
    },
  };
}

function makesABakerSide(command: GameCommand): boolean {
  if (command.type === 'addBowler') return isBakerSide(command.newcomer);
  return command.type === 'updateBowler' && isBakerSide(command.changes);
}

function openPlay(game: Game, batch: Batch): Rulebook {
  return {
    needsAnOfficial: (command) => needsAnOfficial(game, command),
    decide: (command) => ({ event: decide(game, command, batch.lanes), others: [] }),
    async nextGame(command) {
      const series = command.bowlers ? await batch.series(game, MAX_SERIES_GAMES) : [game];
      const now = new Date();
      const date = isSameNight(game, now) ? game.date : dayOf(now);
      return { ...nextGame(game, series, command), date };
    },
  };
}
