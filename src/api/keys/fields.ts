import { scopeOf } from '../../centre/handlers/keys.js';
import type { KeysFor } from '../../centre/request.js';
import type { Scope } from '../../game/events.js';
import type { Game } from '../../game/game.js';
import { laneNowOf } from '../../game/lanes.js';
import { isClosedToGuests } from '../../league/officials.js';
import { badInput, forbidden, inRange } from '../../rules/refusal.js';
import { currentCaller, hasGoneHome, isOfficial, owns } from '../access.js';
import { readAddress, readId } from '../arguments.js';
import type { Context } from '../context.js';
import type { Mutations, Queries } from '../fields.js';
import type { MutationRevokeKeysArgs } from '../generated.js';
import { submit } from '../submit.js';
import { actorOf, idIn } from './actor.js';
import type { Caller } from './keys.js';

const MINUTES_IN_A_YEAR = 365 * 24 * 60;

export const keyQueries = {
  access: {
    readers: 'anyone',
    async resolve({ gameId }, context) {
      const caller = currentCaller(context);
      const changer = caller?.readOnly === false ? caller : null;
      const game =
        changer && gameId != null
          ? await context.lookUps.game({ gameId: readId(gameId) })
          : undefined;
      return {
        actor: caller && actorOf(caller.scope),
        canChange: !!changer && (game === undefined || (await covers(changer, game, context))),
        canStart: !!changer && ['DESK', 'LANE_KEY'].includes(actorOf(changer.scope)),
        official: !!changer && !!game && isOfficial(changer, game),
        lane: caller && (await laneOf(caller.scope, context)),
        leagueId: caller && idIn(caller.scope, 'league'),
        hasToken: context.keys !== null,
        private: context.isPrivate,
        demo: context.isDemo,
        now: new Date().toISOString(),
      };
    },
  },
} satisfies Partial<Queries>;

export const keyMutations = {
  createKey: {
    changers: 'the desk',
    async resolve(args, context, author) {
      const keysFor = readKeysFor(args);
      const minutes = inRange('expiresInMinutes', args.expiresInMinutes, 1, MINUTES_IN_A_YEAR);
      const scope = await needScope(keysFor, context);
      author.permit({ lane: null });
      if (!context.keys) {
        throw forbidden('Keys need a desk token, and this server was started without one.');
      }
      // A key holds whole seconds.
      const expiresAt = (Math.floor(Date.now() / 1000) + minutes * 60) * 1000;
      const keyGeneration = context.centre.generationOf(scope);
      const key = await context.keys.make({
        scope,
        readOnly: args.readOnly || scope === 'centre',
        expiresAt,
        keyGeneration,
      });
      return { key, expiresAt: new Date(expiresAt).toISOString() };
    },
  },

  revokeKeys: {
    changers: 'the desk',
    resolve: (args, context, author) =>
      submit({ type: 'revokeKeys', ...readKeysFor(args) }, args, context, author),
  },
} satisfies Partial<Mutations>;

async function covers(caller: Caller, game: Game | null, context: Context): Promise<boolean> {
  const lanes = context.centre.occupied;
  if (!game || !owns(caller, { game, lanes }) || hasGoneHome(caller, { game, lanes })) return false;
  if (!game.match || isOfficial(caller, game)) return true;
  const season = await context.lookUps.needSeason(game.match.leagueId);
  return !isClosedToGuests(season, game, game.match, lanes);
}

function readKeysFor({ gameId, lane, leagueId, centre }: MutationRevokeKeysArgs): KeysFor {
  if ([gameId, lane, leagueId, centre || null].filter((given) => given != null).length !== 1) {
    throw badInput(
      'Say which keys are meant, with exactly one of gameId, lane, leagueId and centre.',
    );
  }
  if (centre) return { centre };
  return leagueId == null
    ? { address: readAddress({ gameId, lane }) }
    : { leagueId: readId(leagueId) };
}

async function needScope(keysFor: KeysFor, { centre, lookUps }: Context): Promise<Scope> {
  await centre.catchUp();
  const scope = await scopeOf(keysFor, {
    game: (address) => lookUps.needGame(address),
    season: (id) => lookUps.needSeason(id),
  });
  const lane = idIn(scope, 'lane');
  if (lane) centre.ownLanes.need(lane, centre.occupied);
  return scope;
}

/** The lane on which a key of this scope can bowl now. */
async function laneOf(scope: Scope, { centre, lookUps }: Context): Promise<string | null> {
  const seriesId = idIn(scope, 'series');
  const [latest] = seriesId ? await lookUps.series(seriesId, 1) : [];
  return latest ? laneNowOf(latest, centre.occupied) : idIn(scope, 'lane');
}
