import { previewOf } from '../../centre/renaming.js';
import { readName } from '../../game/names.js';
import { isUnnamed } from '../../game/unnamed.js';
import { isVacancy } from '../../league/vacancy.js';
import type { Renaming } from '../../log/entry.js';
import { badInput } from '../../rules/refusal.js';
import type { Mutations, Queries } from '../fields.js';
import type { Prices } from '../prices.js';
import { submit } from '../submit.js';

const MAX_LEAGUES = 100;

export const renamePreview: Queries['renamePreview'] = {
  readers: 'the desk',
  listsPeople: () => 'the desk',
  weight: 10_000,
  async resolve(args, { lookUps }) {
    const preview = await previewOf(readRenaming(args), lookUps);
    return { ...preview, leagues: preview.leagues.slice(0, MAX_LEAGUES) };
  },
};

export const renameBowler: Mutations['renameBowler'] = {
  changers: 'the desk',
  weight: 10_000,
  async resolve(args, context, author) {
    const command = { type: 'renameBowler', ...readRenaming(args) } as const;
    const outcome = await submit(command, args, context, author);
    const { event } = outcome.replayed ? outcome.entry : outcome.step.entry;
    return { more: event.type === 'BowlerRenamed' && event.more, replayed: outcome.replayed };
  },
};

export const renamePrices: Prices = { RenamePreview: { leagues: { size: MAX_LEAGUES } } };

function readRenaming({ name, newName }: Renaming): Renaming {
  return { name: readPerson(name), newName: readPerson(newName) };
}

function readPerson(text: string): string {
  const name = readName(text);
  if (!isUnnamed(name) && !isVacancy(name)) return name;
  throw badInput(
    `“${name}” stands for no one, and has no record. Change a name in one game instead.`,
  );
}
