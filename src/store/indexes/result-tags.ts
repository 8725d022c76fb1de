// The key of each result that counts, under each of its game's tags, so that a rare tag is found without a search.
import type { Game } from '../../game/game.js';
import { keyOf } from '../../game/names.js';
import { counts } from '../../profile/result.js';
import { gamesChangedBy } from './changes.js';
import type { Index } from './index.js';
import { changesResults, deleteAt } from './results.js';

export const resultTagsIndex: Index = {
  table: 'result_tags',
  create: ({ bigint, text, inKeyOrder }) => [
    `CREATE TABLE result_tags (
       name_key ${text} NOT NULL,
       tag_key ${text} NOT NULL,
       date ${text} NOT NULL,
       position ${bigint} NOT NULL,
       bowler INTEGER NOT NULL,
       PRIMARY KEY (name_key, tag_key, date, position, bowler)
     ) ${inKeyOrder}`,
    'CREATE INDEX result_tags_by_game ON result_tags (position)',
  ],

  async update(sql, steps) {
    const changes = gamesChangedBy(steps).filter(changesResults);
    const outdated = changes.flatMap(({ before }) =>
      before?.tags.length ? before.startPosition : [],
    );
    await deleteAt(sql, 'result_tags', outdated);
    await sql.insert(
      'result_tags',
      changes.flatMap(({ after }) => rowsOf(after)),
    );
  },
};

function rowsOf(game: Game): object[] {
  return game.tags.flatMap((tag) =>
    game.bowlers
      .filter((bowler) => counts(bowler, game))
      .map(({ name, number }) => ({
        name_key: keyOf(name),
        tag_key: keyOf(tag),
        date: game.date,
        position: game.startPosition,
        bowler: number,
      })),
  );
}
