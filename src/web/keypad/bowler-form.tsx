import type { VNode } from 'preact';
import { submit } from '../client/changes.js';
import {
  AddBowlerDocument,
  UpdateBowlerDocument,
  type BoardFragment,
  type BowlerFragment,
} from '../client/generated.js';
import { RoleFields, roleIn } from '../forms/role-fields.js';
import { NoTapField } from '../forms/rules-fields.js';
import { hasBalls } from '../scoreboard/outcome.js';
import { ChangeForm, type Fields } from '../ui/change-form.js';
import { isolated } from '../ui/text.js';
import { TeamField } from './team-field.js';

interface Props {
  readonly board: BoardFragment;
  /** As they were when the form opened. Without one, it adds a bowler. */
  readonly bowler?: BowlerFragment;
  readonly onDone: () => void;
}

export function BowlerForm({ board, bowler, onDone }: Props): VNode {
  const { gameId, rules, teams } = board;
  const hasBowled = bowler && hasBalls(bowler);
  const noTapNow = (bowler ?? rules).noTap ?? 10;

  function save(fields: Fields): string | void {
    const { text, number } = fields;
    const { role, score } = roleIn(fields);
    const sameRole =
      role === (bowler?.role ?? 'BOWLER') && (score ?? bowler?.score) === bowler?.score;
    // Only what differs is sent, so that the history says what was changed.
    const ifNew = <Value,>(value: Value, old: unknown): Value | null =>
      value === old ? null : value;
    const changes = {
      average: ifNew(number('average'), bowler?.average),
      handicap: ifNew(number('handicap') ?? (bowler ? 0 : null), bowler?.handicap),
      noTap: hasBowled ? null : ifNew(number('noTap') ?? 10, noTapNow),
      ...(role && !sameRole && { role, score }),
    };
    if (!bowler) {
      const what = `Adding ${isolated(text('name'))}`;
      return submit(what, AddBowlerDocument, {
        gameId,
        bowler: { name: text('name'), team: text('team') || null, ...changes },
      });
    }
    const all = { name: ifNew(text('name'), bowler.name), ...changes };
    if (Object.values(all).every((value) => value === null)) return onDone();
    const what = `Editing ${isolated(bowler.name)}`;
    return submit(what, UpdateBowlerDocument, { gameId, bowlerNumber: bowler.number, ...all });
  }

  return (
    <ChangeForm action={bowler ? 'Save' : 'Add bowler'} onSubmit={save} onDone={onDone}>
      <label>
        Name{' '}
        <input
          name="name"
          data-first
          defaultValue={bowler?.name}
          dir="auto"
          autocomplete="off"
          required
        />
      </label>
      <div class="fields">
        {rules.handicap && (
          <label>
            Average{' '}
            <input
              name="average"
              type="number"
              min={0}
              max={300}
              defaultValue={bowler?.average?.toString()}
            />
          </label>
        )}
        <label>
          Handicap{' '}
          <input
            name="handicap"
            type="number"
            min={-300}
            max={300}
            defaultValue={bowler?.handicap.toString()}
          />
        </label>
        {!hasBowled && <NoTapField noTap={(bowler ?? rules).noTap} />}
      </div>
      {teams.length > 0 && (
        <div class="fields">
          {!bowler && <TeamField teams={teams} />}
          <RoleFields bowler={bowler} />
        </div>
      )}
    </ChangeForm>
  );
}
