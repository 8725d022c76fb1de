import type { VNode } from 'preact';
import { changesSide, isBakerSide } from '../../game/baker.js';
import { readName, sameName } from '../../game/names.js';
import type { BowlerFragment } from '../client/generated.js';
import { BakerField, bakerIn } from '../forms/baker-field.js';
import { RoleFields, roleIn } from '../forms/role-fields.js';
import { NoTapField } from '../forms/rules-fields.js';
import { hasBalls } from '../scoreboard/outcome.js';
import type { Series } from '../scoreboard/use-series.js';
import { ChangeForm, type Fields } from '../ui/change-form.js';
import { Menu, NumberField, TextField } from '../ui/fields.js';
import { isolated } from '../ui/text.js';
import type { Scorer } from './use-scorer.js';

interface Props {
  readonly scorer: Scorer;
  readonly series: Series | undefined;
  /** As they were when the form opened. Without one, it adds a bowler. */
  readonly bowler?: BowlerFragment;
  readonly replaces?: string;
  readonly onDone: () => void;
}

export function BowlerForm({ scorer: { board, change }, series, bowler, ...form }: Props): VNode {
  const { rules, teams, bowlers } = board;
  const hasBowled = bowler && hasBalls(bowler);
  const offersBaker = !hasBowled && bowlers.some(isBakerSide);
  const noTapNow = (bowler ?? rules).noTap ?? 10;

  function doubt({ text }: Fields): string | undefined {
    const isSame = ({ name }: BowlerFragment): boolean => sameName(name, text('name'));
    const twin = bowler && isSame(bowler) ? undefined : bowlers.find(isSame);
    return (
      twin &&
      `${isolated(twin.name)} is in this game already. Press again to have two of that name.`
    );
  }

  function add(fields: Fields): void {
    const { text, number } = fields;
    const name = readName(text('name'));
    // Someone who sat a game out goes on with their series, and with their figures unless others are typed.
    const earlier = series?.games
      .flatMap(({ bowlers = [], rules }) => bowlers.map((each) => ({ ...each, rules })))
      .filter(
        (each) =>
          sameName(each.name, name) && !bowlers.some(({ number }) => number === each.number),
      )
      .pop();
    const own = number('average') === null && number('handicap') === null ? earlier : undefined;
    const keepsNoTap =
      earlier && earlier.noTap !== earlier.rules?.noTap && number('noTap') === rules.noTap;
    const newcomer = {
      name,
      team: text('team') || undefined,
      average: own?.average ?? number('average') ?? undefined,
      handicap: (own?.average === null ? own.handicap : number('handicap')) ?? undefined,
      noTap: (keepsNoTap ? earlier.noTap : number('noTap')) ?? 10,
      baker: text('baker').trim() ? bakerIn(fields) : earlier?.baker,
      ...roleIn(fields),
    };
    change(`Adding ${isolated(name)}`, { type: 'addBowler', newcomer, bowler: earlier?.number });
  }

  function edit(fields: Fields, old: BowlerFragment): void {
    const { text, number } = fields;
    const { role = old.role, score } = roleIn(fields);
    const [name, average, handicap] = [
      readName(text('name')),
      number('average'),
      number('handicap') ?? 0,
    ];
    const baker = offersBaker ? bakerIn(fields) : undefined;
    // Only what differs is sent, so that the history says what was changed.
    const changes = {
      ...(name !== old.name && { name }),
      ...(average !== null && average !== old.average && { average }),
      ...(handicap !== old.handicap && { handicap }),
      ...(changesSide(old, baker) && { baker }),
      ...(!hasBowled && (number('noTap') ?? 10) !== noTapNow && { noTap: number('noTap') }),
      ...((role !== old.role || (score ?? old.score) !== old.score) && { role, score }),
    };
    if (Object.keys(changes).length === 0) return;
    change(`Editing ${isolated(old.name)}`, { type: 'updateBowler', bowler: old.number, changes });
  }

  return (
    <ChangeForm
      action={bowler ? 'Save' : 'Add bowler'}
      doubt={doubt}
      onSubmit={(fields) => (bowler ? edit(fields, bowler) : add(fields))}
      {...form}
    >
      <TextField label="Name" name="name" data-first usual={bowler?.name} required />
      <div class="fields">
        {rules.handicap && <NumberField label="Average" name="average" usual={bowler?.average} />}
        <NumberField label="Handicap" name="handicap" usual={bowler?.handicap} min={-300} />
        {!hasBowled && <NoTapField noTap={(bowler ?? rules).noTap} />}
      </div>
      {offersBaker && <BakerField baker={bowler?.baker} />}
      {teams.length > 0 && (
        <div class="fields">
          {!bowler && (
            <Menu label="Team" name="team" options={teams.map(({ name }) => [name, name])} />
          )}
          <RoleFields bowler={bowler} />
        </div>
      )}
    </ChangeForm>
  );
}
