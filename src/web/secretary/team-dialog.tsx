import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_WEEKS } from '../../league/league.js';
import { AddTeamDocument, UpdateTeamDocument } from '../client/generated.js';
import { Dialog } from '../ui/dialog.js';
import { Menu, TextField } from '../ui/fields.js';
import type { League, LeagueProps } from './league.js';
import { PreviewedForm } from './previewed-form.js';
import { typedMember, RosterFields, memberInputs } from './roster-fields.js';
import { teamName, weekOptions } from './words.js';

export function NewTeamDialog({ league, week, onClose }: LeagueProps & { week: number }): VNode {
  const [roster, setRoster] = useState(
    Array<string>(league.rules.teamSize).fill('').map(typedMember),
  );
  return (
    <Dialog title="Add a team" onClose={onClose}>
      <PreviewedForm
        league={league}
        operation={AddTeamDocument}
        variablesFrom={({ text, number }) => ({
          team: { name: text('name'), roster: memberInputs(roster) },
          firstWeek: number('firstWeek') ?? week,
        })}
        action="Add team"
        what="The new team"
        onDone={onClose}
      >
        <TextField label="Team’s name" name="name" data-first required />
        <Menu
          label="Its first week"
          name="firstWeek"
          options={weekOptions(league.weeks)}
          chosen={week}
        />
        <RosterFields league={league} roster={roster} onChange={setRoster} />
        <p class="quiet">
          It takes over a bye, or has one itself. For it to meet everyone, draw the schedule again
          afterwards, under Change the schedule.
        </p>
      </PreviewedForm>
    </Dialog>
  );
}

export function TeamDialog({
  league,
  team,
  onClose,
}: LeagueProps & { team: League['teams'][number] }): VNode {
  const [roster, setRoster] = useState(team.roster.map(typedMember));
  const lastWeek = team.lastWeek ?? MAX_WEEKS;
  const leaving = weekOptions(league.weeks.slice(team.firstWeek - 1, MAX_WEEKS - 1)).map(
    ([number, words]) => [number, `Leaves after ${words.replace('W', 'w')}`] as const,
  );
  return (
    <Dialog title={`Team ${team.number}: ${teamName(league, team.number)}`} onClose={onClose}>
      <PreviewedForm
        league={league}
        operation={UpdateTeamDocument}
        variablesFrom={({ text, number }) => ({
          team: team.number,
          name: text('name'),
          roster: memberInputs(roster),
          lastWeek: number('lastWeek') === lastWeek ? null : number('lastWeek'),
        })}
        action="Save team"
        what={`The team ${teamName(league, team.number)}`}
        replaces={JSON.stringify(league.teams[team.number - 1])}
        onDone={onClose}
      >
        <TextField label="Team’s name" name="name" required usual={team.name} />
        <Menu
          label="In the league"
          name="lastWeek"
          options={[
            [lastWeek > league.weeks.length ? lastWeek : MAX_WEEKS, 'Stays to the end'],
            ...leaving,
            [team.firstWeek - 1, 'Leaves before its first week'],
          ]}
          chosen={lastWeek}
        />
        <p class="quiet">
          The first {league.rules.teamSize} bowl. Empty a name to take it off, or type Vacant to
          hold its place. Another name is another person, so put a spelling right under Members.
        </p>
        <RosterFields league={league} roster={roster} onChange={setRoster} />
      </PreviewedForm>
    </Dialog>
  );
}
