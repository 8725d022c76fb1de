import { previewOf } from '../../centre/renaming.js';
import { readName, sameName } from '../../game/names.js';
import { isUnnamed } from '../../game/unnamed.js';
import { isVacancy, VACANT } from '../../league/vacancy.js';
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
  return {
    name: readPerson(name, sameName(name, VACANT)),
    newName: readPerson(newName, isVacancy(newName)),
  };
}

/** A game may have been scored under a name such as TBD, but no one is to be given it. */
function readPerson(text: string, isVacant: boolean): string {
  const name = readName(text);
  if (!isUnnamed(name) && !isVacant) return name;
  throw badInput(
    `“${name}” stands for no one, and has no record. Change a name in one game instead.`,
  );
}
