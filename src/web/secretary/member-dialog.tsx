import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { sameName } from '../../game/names.js';
import { badInput } from '../../rules/refusal.js';
import { UpdateMemberDocument, type UpdateMemberMutationVariables } from '../client/generated.js';
import { RenameDialog } from '../forms/rename-dialog.js';
import type { Fields } from '../ui/change-form.js';
import { Dialog } from '../ui/dialog.js';
import { Menu, NumberField, TextField } from '../ui/fields.js';
import { Refusal } from '../ui/notices.js';
import { isolated } from '../ui/text.js';
import { memberCalled, type League, type LeagueProps } from './league.js';
import { PreviewedForm } from './previewed-form.js';
import { Suggestions } from './suggestions.js';
import { teamName } from './words.js';

type Member = League['members'][number];

export function MemberDialog({
  league,
  isDesk,
  onClose,
}: LeagueProps & { isDesk: boolean }): VNode {
  const [member, choose] = useState<Member>();
  const [nameEverywhere, setNameEverywhere] = useState<string>();
  if (member && nameEverywhere) {
    return (
      <RenameDialog name={member.name} usual={nameEverywhere} onDone={onClose} onClose={onClose} />
    );
  }
  const names = league.members.map(({ name, team }) => {
    const whose = team === null ? 'substitute' : teamName(league, team);
    return [name, `${isolated(name)} (${whose})`] as const;
  });
  return (
    <Dialog title="A member" onClose={onClose}>
      <Menu
        label="Member"
        options={[['', 'Choose one'], ...names]}
        onChange={(name) => choose(memberCalled(league, name))}
      />
      {member && (
        <MemberForm
          key={member.name}
          league={league}
          member={member}
          onRename={isDesk ? setNameEverywhere : undefined}
          onClose={onClose}
        />
      )}
    </Dialog>
  );
}

interface FormProps extends LeagueProps {
  readonly member: Member;
  /** Only the desk can rename someone in every game. */
  readonly onRename?: (newName: string) => void;
}

function MemberForm({ league, member, onRename, onClose }: FormProps): VNode {
  const { name, enteringAverage, division, carriedGames, carriedPins } = member;
  const [newName, setNewName] = useState(name);
  const isRenamed = !sameName(newName, name);
  const other = isRenamed ? memberCalled(league, newName) : undefined;
  const latest = memberCalled(league, name);

  /** Only fields that were changed are sent, so that when two members are merged the other keeps their own figures. */
  function variablesFrom({
    number,
    text,
  }: Fields): Omit<UpdateMemberMutationVariables, 'leagueId' | 'preview'> | null {
    const [average, games, pins] = [number('average'), number('games') ?? 0, number('pins') ?? 0];
    if (games > 0 !== pins > 0) throw badInput('Give both the games and the pins, or neither.');
    const changes = {
      ...(newName !== name && { newName: other?.name ?? newName }),
      ...(average !== enteringAverage && (average === null ? { clearAverage: true } : { average })),
      ...(text('division') !== (division ?? '') && { division: text('division') }),
      ...((games !== carriedGames || pins !== carriedPins) && { carried: { games, pins } }),
    };
    return Object.keys(changes).length > 0 ? { name, ...changes } : null;
  }

  return (
    <PreviewedForm
      league={league}
      operation={UpdateMemberDocument}
      variablesFrom={variablesFrom}
      action={other ? 'Merge the two' : 'Save member'}
      what={`The member ${isolated(name)}`}
      replaces={JSON.stringify([
        latest?.enteringAverage,
        latest?.division,
        latest?.carriedGames,
        latest?.carriedPins,
      ])}
      onDone={onClose}
    >
      <TextField label="Name" required list="members" value={newName} onChange={setNewName} />
      {isRenamed && member.games > carriedGames && (
        <p class="row">
          <span class="grow">
            This renames them in the league alone. Games on the lanes keep the name {isolated(name)}
            , which splits their record in two.
            {!onRename && ' The desk can rename them everywhere, from their page.'}
          </span>
          {onRename && (
            <button type="button" onClick={() => onRename(newName)}>
              Rename everywhere…
            </button>
          )}
        </p>
      )}
      <Refusal
        text={
          other &&
          `${isolated(other.name)} is a member already. Every game of ${isolated(name)} will become theirs, and this can’t be undone.`
        }
      />
      <div class="fields">
        <NumberField label="Entering average" name="average" usual={enteringAverage} />
        <TextField label="Division" name="division" list="divisions" usual={division} />
      </div>
      <fieldset class="fields" aria-label="Bowled this season, before Pinfall kept it">
        <NumberField
          label="Games carried in"
          name="games"
          max={undefined}
          usual={carriedGames || null}
        />
        <NumberField
          label="Pins carried in"
          name="pins"
          max={undefined}
          usual={carriedPins || null}
        />
      </fieldset>
      <Suggestions league={league} />
    </PreviewedForm>
  );
}
