import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { sameName } from '../../game/names.js';
import { submit } from '../client/changes.js';
import { UpdateMemberDocument } from '../client/generated.js';
import { ChangeForm, type Fields } from '../ui/change-form.js';
import { Dialog } from '../ui/dialog.js';
import { Refusal } from '../ui/notices.js';
import { isolated } from '../ui/text.js';
import { MemberNames } from './member-names.js';
import { memberCalled, teamName, type League } from './night.js';

type Member = League['members'][number];

interface Props {
  readonly league: League;
  readonly onClose: () => void;
}

export function MemberDialog({ league, onClose }: Props): VNode {
  const [member, choose] = useState<Member>();
  return (
    <Dialog title="A member’s name and average" onClose={onClose}>
      <label>
        Member
        <select
          data-first
          value={member?.name ?? ''}
          onChange={(event) => choose(memberCalled(league, event.currentTarget.value))}
        >
          <option value="" disabled>
            Choose one
          </option>
          {league.members.map(({ name, team }) => (
            <option value={name}>
              {isolated(name)} ({team === null ? 'substitute' : teamName(league, team)})
            </option>
          ))}
        </select>
      </label>
      {member && <MemberForm key={member.name} league={league} member={member} onClose={onClose} />}
    </Dialog>
  );
}

function MemberForm({ league, member, onClose }: Props & { member: Member }): VNode {
  const { name, enteringAverage } = member;
  const [newName, setNewName] = useState(name);
  const other = sameName(newName, name) ? undefined : memberCalled(league, newName);

  function save({ number }: Fields): string {
    // In a merge the other keeps their spelling, and their average unless a new one is typed.
    const average = number('average') === enteringAverage ? null : number('average');
    const variables = {
      leagueId: league.id,
      expectedVersion: league.version,
      name,
      newName: other?.name ?? newName,
      average,
    };
    return submit(`The member ${isolated(name)}`, UpdateMemberDocument, variables);
  }

  return (
    <ChangeForm action={other ? 'Merge the two' : 'Save member'} onSubmit={save} onDone={onClose}>
      <label>
        Name{' '}
        <input
          required
          list="members"
          dir="auto"
          autocomplete="off"
          value={newName}
          onInput={(event) => setNewName(event.currentTarget.value)}
        />
      </label>
      <label>
        Entering average{' '}
        <input
          name="average"
          type="number"
          min={0}
          max={300}
          required={enteringAverage !== null}
          defaultValue={enteringAverage?.toString()}
        />
      </label>
      <Refusal
        text={
          other &&
          `${isolated(other.name)} is a member already. Every game of ${isolated(name)} will become theirs, and this can’t be undone.`
        }
      />
      <MemberNames league={league} />
    </ChangeForm>
  );
}
