// The leagues that each name has been in a match or a line-up of, under what each league calls them now.
// A row stays if its match is erased.
import type { Game } from '../../game/game.js';
import { keyOf } from '../../game/names.js';
import type { Slot } from '../../league/events.js';
import type { Rename } from '../../league/league.js';
import { nameInLeague } from '../../league/season.js';
import type { Sql } from '../database.js';
import type { Index } from './index.js';

export const leagueNamesIndex: Index = {
  table: 'league_names',
  create: () => [
    `CREATE TABLE league_names (
       name_key TEXT NOT NULL,
       league_id TEXT NOT NULL,
       name TEXT NOT NULL,
       PRIMARY KEY (name_key, league_id, name)
     )`,
  ],

  // A step at a time, since a rename holds only for the names that came before it.
  async update(sql, steps) {
    for (const step of steps) {
      if (step.kind === 'game' && step.after.match) {
        const old = step.before ? namesIn(step.before) : [];
        const added = namesIn(step.after).filter((name) => !old.includes(name));
        await add(sql, step.after.match.leagueId, added);
      } else if (step.kind === 'league') {
        const { entry, before, after } = step;
        if (entry.event.type === 'MatchEntered') {
          await add(sql, after.id, peopleIn(entry.event.games.flat()));
        } else if (entry.event.type === 'LineUpSet') {
          await add(sql, after.id, peopleIn(entry.event.lines));
        }
        for (const each of after.renames.slice(before?.renames.length)) {
          await rename(sql, after.id, each);
        }
      }
    }
  },
};

function namesIn({ bowlers }: Game): string[] {
  return peopleIn(bowlers.map((bowler) => ({ name: nameInLeague(bowler), role: bowler.role })));
}

function peopleIn(slots: readonly Pick<Slot, 'name' | 'role'>[]): string[] {
  return slots.filter(({ role }) => role !== 'VACANT').map(({ name }) => name);
}

function add(sql: Sql, leagueId: string, names: readonly string[]): Promise<void> {
  const rows = [...new Set(names)].map((name) => ({
    name_key: keyOf(name),
    league_id: leagueId,
    name,
  }));
  return sql.insert('league_names', rows, 'ON CONFLICT DO NOTHING');
}

async function rename(sql: Sql, leagueId: string, { from, to }: Rename): Promise<void> {
  const statement =
    'DELETE FROM league_names WHERE name_key = $1 AND league_id = $2 RETURNING name';
  if ((await sql.all(statement, from, leagueId)).length > 0) await add(sql, leagueId, [to]);
}
