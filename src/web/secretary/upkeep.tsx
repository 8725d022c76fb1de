import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { submit } from '../client/changes.js';
import { UpdateLeagueDocument } from '../client/generated.js';
import { KeysDialog, YEAR } from '../forms/keys-dialog.js';
import { LeagueRulesFields, leagueRulesIn } from '../forms/league-rules.js';
import { ChangeForm, type Fields } from '../ui/change-form.js';
import { Dialog } from '../ui/dialog.js';
import { TextField } from '../ui/fields.js';
import { isolated } from '../ui/text.js';
import { MemberDialog } from './member-dialog.js';
import type { League, LeagueProps } from './league.js';
import { ScheduleDialog } from './schedule-dialog.js';
import { TakeOverDialog } from './take-over.js';
import { NewTeamDialog, TeamDialog } from './team-dialog.js';
import { VoidDialog } from './voiding.js';

interface Props {
  readonly league: League;
  /** The one on show. */
  readonly week: number;
  readonly canChange: boolean;
  readonly isDesk: boolean;
  readonly makesKeys: boolean;
}

type Open =
  'rules' | 'members' | 'schedule' | 'new team' | 'take over' | 'links' | 'void' | 'bring back';

/** What holds for the whole season. An open dialog outlasts the right to change, so that a refusal loses nothing. */
export function Upkeep({ league, week, canChange, isDesk, makesKeys }: Props): VNode {
  const [open, setOpen] = useState<Open | League['teams'][number]>();
  const props = { league, onClose: () => setOpen(undefined) };
  return (
    <>
      {canChange && (
        <section class="panel stack">
          <h2>The league</h2>
          <div class="row">
            <button onClick={() => setOpen('rules')}>Name and rules</button>
            <button onClick={() => setOpen('members')}>Members</button>
            <button onClick={() => setOpen('new team')}>Add a team</button>
            <button onClick={() => setOpen('schedule')}>Change the schedule</button>
            <button onClick={() => setOpen('take over')}>Take over in mid-season</button>
            {makesKeys && <button onClick={() => setOpen('links')}>Links</button>}
            {isDesk && <button onClick={() => setOpen('void')}>Void…</button>}
          </div>
          <div class="teams cards" role="group" aria-label="Teams">
            {league.teams.map((team) => (
              <button onClick={() => setOpen(team)}>
                {team.number}. {isolated(team.name)} <span class="quiet">{stayOf(team)}</span>{' '}
                <small class="quiet">{team.roster.map(isolated).join(', ') || 'No one yet'}</small>
              </button>
            ))}
          </div>
        </section>
      )}
      {league.voided && isDesk && (
        <p>
          <button onClick={() => setOpen('bring back')}>Bring back…</button>
        </p>
      )}
      {open === 'rules' && <RulesDialog {...props} />}
      {open === 'members' && <MemberDialog {...props} isDesk={isDesk} />}
      {open === 'new team' && <NewTeamDialog {...props} week={week} />}
      {open === 'schedule' && <ScheduleDialog {...props} week={week} />}
      {open === 'take over' && <TakeOverDialog {...props} />}
      {open === 'links' && <LinksDialog {...props} />}
      {(open === 'void' || open === 'bring back') && (
        <VoidDialog {...props} voided={open !== 'void'} />
      )}
      {typeof open === 'object' && <TeamDialog {...props} team={open} />}
    </>
  );
}

function stayOf({ firstWeek, lastWeek }: League['teams'][number]): string {
  if (lastWeek === null) return firstWeek > 1 ? `from week ${firstWeek}` : '';
  return lastWeek < firstWeek ? 'withdrawn' : `weeks ${firstWeek} to ${lastWeek}`;
}

function RulesDialog({ league, onClose }: LeagueProps): VNode {
  const begun = league.latestWeek !== null;
  const save = (fields: Fields): string =>
    submit('The league’s name and rules', UpdateLeagueDocument, {
      leagueId: league.id,
      expectedVersion: league.version,
      name: fields.text('name'),
      rules: leagueRulesIn(fields, begun ? league.rules : undefined),
    });
  return (
    <Dialog title="Name and rules" onClose={onClose}>
      <ChangeForm
        action="Save league"
        replaces={JSON.stringify([league.name, league.rules])}
        onSubmit={save}
        onDone={onClose}
      >
        <TextField label="League’s name" name="name" required usual={league.name} />
        <LeagueRulesFields rules={league.rules} begun={begun} />
      </ChangeForm>
    </Dialog>
  );
}

function LinksDialog({ league: { id: leagueId, name }, onClose }: LeagueProps): VNode {
  const whose = isolated(name);
  const offers = [
    {
      name: 'Secretary',
      grants: 'Runs this league and its games, and nothing else',
      path: `/league/${leagueId}/secretary`,
      key: { leagueId, readOnly: false, minutes: YEAR },
    },
    {
      name: 'Lobby TV',
      grants: 'Shows this league, and can change nothing',
      path: `/league/${leagueId}/tv`,
      key: { leagueId, readOnly: true, minutes: YEAR },
    },
  ];
  const revocations = [
    { button: 'Revoke the league’s keys…', whose, also: 'on its TV too', of: { leagueId } },
  ];
  return <KeysDialog subject={whose} offers={offers} revocations={revocations} onClose={onClose} />;
}
