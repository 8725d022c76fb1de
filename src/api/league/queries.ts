import { membersOver } from '../../league/members.js';
import { resultsThrough } from '../../league/results.js';
import type { Season } from '../../league/season.js';
import { inRange } from '../../rules/refusal.js';
import { END } from '../../store/log.js';
import { ifGiven, readId } from '../arguments.js';
import type { Queries, SubscriptionOf } from '../fields.js';
import { badCursor, pageOf } from '../page.js';

const MAX_LEAGUES = 100;

const READS_A_SHEET = {
  readers: 'any key',
  listsPeople: () => 'those who keep score' as const,
  weight: 10_000,
} as const;

export const leagueQueries = {
  leagues: {
    readers: 'any key',
    count: { argument: 'first', most: MAX_LEAGUES },
    async resolve({ first, after }, { lookUps }) {
      const count = inRange('first', first, 0, MAX_LEAGUES);
      const leagues = await lookUps.leagues(ifGiven(after, readCursor) ?? END, count + 1);
      return pageOf(leagues, count, ({ position }) => String(position));
    },
  },

  league: {
    readers: 'any key',
    weight: 2500,
    resolve: ({ id }, { lookUps }) => lookUps.season(readId(id)),
  },

  readRosters: {
    readers: 'the desk',
    listsPeople: () => 'the desk',
    weight: 10_000,
    // Loaded only now, so that a server that is never sent a spreadsheet doesn't pay for its reader.
    resolve: async ({ text }) => (await import('../../spreadsheets/rosters.js')).readRosters(text),
  },

  readCarriedStandings: {
    ...READS_A_SHEET,
    async resolve({ leagueId, text }, { lookUps }) {
      const { league } = await lookUps.needSeason(readId(leagueId));
      const { readCarriedStandings } = await import('../../spreadsheets/carried-standings.js');
      return readCarriedStandings(text, league);
    },
  },

  readCarriedMembers: {
    ...READS_A_SHEET,
    async resolve({ leagueId, text }, { lookUps }) {
      const season = await lookUps.needSeason(readId(leagueId));
      const members = membersOver(season.league, resultsThrough(season));
      const { readCarriedMembers } = await import('../../spreadsheets/carried-members.js');
      return readCarriedMembers(text, members, season.league.teams);
    },
  },
} satisfies Partial<Queries>;

export const leagueUpdated: SubscriptionOf<'leagueUpdated', Season> = {
  readers: 'any key',
  subscribe: ({ id }, { centre, lookUps }, rights) =>
    centre.watchers.watchLeague(readId(id), lookUps, rights),
  resolve: ({ now }) => now,
};

function readCursor(cursor: string): number {
  if (/^\d{1,15}$/.test(cursor)) return Number(cursor);
  throw badCursor();
}
