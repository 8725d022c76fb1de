import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { sameName } from '../../game/names.js';
import { submit } from '../client/changes.js';
import { UpdateMemberDocument } from '../client/generated.js';
import { ChangeForm, type Fields } from '../ui/change-form.js';
import { Dialog } from '../ui/dialog.js';
import { Menu, NumberField, TextField } from '../ui/fields.js';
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
  const names = league.members.map(({ name, team }) => {
    const whose = team === null ? 'substitute' : teamName(league, team);
    return [name, `${isolated(name)} (${whose})`] as const;
  });
  return (
    <Dialog title="A member’s name and average" onClose={onClose}>
      <Menu
        label="Member"
        options={[['', 'Choose one'], ...names]}
        onChange={(name) => choose(memberCalled(league, name))}
      />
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
    <ChangeForm
      action={other ? 'Merge the two' : 'Save member'}
      replaces={String(memberCalled(league, name)?.enteringAverage)}
      onSubmit={save}
      onDone={onClose}
    >
      <TextField label="Name" required list="members" value={newName} onChange={setNewName} />
      <NumberField
        label="Entering average"
        name="average"
        required={enteringAverage !== null}
        usual={enteringAverage}
      />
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
