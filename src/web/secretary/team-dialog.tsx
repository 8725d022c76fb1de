import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_ROSTER } from '../../league/league.js';
import { submit } from '../client/changes.js';
import { UpdateTeamDocument } from '../client/generated.js';
import { ChangeForm, type Fields } from '../ui/change-form.js';
import { Dialog } from '../ui/dialog.js';
import { NumberField, TextField } from '../ui/fields.js';
import { movedUp } from '../ui/moved-up.js';
import { MemberNames } from './member-names.js';
import { memberCalled, teamName, type League } from './night.js';
import { numberIn } from './rows.js';

interface Props {
  readonly league: League;
  readonly team: League['teams'][number];
  readonly onClose: () => void;
}

export function TeamDialog({ league, team, onClose }: Props): VNode {
  const [roster, setRoster] = useState(team.roster.map((name) => ({ name, average: '' })));
  const change = (at: number, changes: { name: string } | { average: string }): void =>
    setRoster(roster.map((each, index) => (index === at ? { ...each, ...changes } : each)));

  function save({ text }: Fields): string {
    return submit(`The team ${text('name')}`, UpdateTeamDocument, {
      leagueId: league.id,
      expectedVersion: league.version,
      team: team.number,
      name: text('name'),
      roster: roster
        .filter(({ name }) => name.trim())
        .map(({ name, average }) => ({ name, average: numberIn(average) })),
    });
  }

  return (
    <Dialog title={`Team ${team.number}: ${teamName(league, team.number)}`} onClose={onClose}>
      <ChangeForm
        action="Save team"
        replaces={JSON.stringify(league.teams[team.number - 1])}
        onSubmit={save}
        onDone={onClose}
      >
        <TextField label="Team’s name" name="name" required usual={team.name} />
        <p class="quiet">
          The first {league.rules.teamSize} bowl. Empty a name to take it off. Another name is
          another person, so put a spelling right under Members.
        </p>
        {roster.map(({ name, average }, at) => (
          <div class="roster-row">
            <TextField
              label={`Bowler ${at + 1}`}
              list="members"
              value={name}
              onChange={(name) => change(at, { name })}
            />
            <NumberField
              label="Entering"
              aria-label={`Entering average ${at + 1}`}
              placeholder={memberCalled(league, name)?.enteringAverage?.toString()}
              value={average}
              onChange={(typed) => change(at, { average: String(typed) })}
            />
            <button
              type="button"
              aria-label={`Move ${name} up`}
              disabled={at === 0}
              onClick={() => setRoster(movedUp(roster, at))}
            >
              ↑
            </button>
          </div>
        ))}
        <button
          type="button"
          disabled={roster.length >= MAX_ROSTER}
          onClick={() => setRoster([...roster, { name: '', average: '' }])}
        >
          Another bowler
        </button>
        <MemberNames league={league} />
      </ChangeForm>
    </Dialog>
  );
}
