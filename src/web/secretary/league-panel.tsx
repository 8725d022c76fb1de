import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { isolated } from '../ui/text.js';
import type { League } from './league.js';
import { LinksDialog } from './links-dialog.js';
import { MemberDialog } from './member-dialog.js';
import { RulesDialog } from './rules-dialog.js';
import { ScheduleDialog } from './schedule-dialog.js';
import { TakeOverDialog } from './take-over-dialog.js';
import { NewTeamDialog, TeamDialog } from './team-dialog.js';
import { VoidDialog } from './void-dialog.js';

interface Props {
  readonly league: League;
  /** The number of the week on show. */
  readonly week: number;
  readonly canChange: boolean;
  readonly isDesk: boolean;
  readonly canMakeKeys: boolean;
}

type Open =
  'rules' | 'members' | 'schedule' | 'new team' | 'take over' | 'links' | 'void' | 'bring back';

/** Changes to the league as a whole. A dialog stays open if the right to change is lost, so that what was typed is kept. */
export function LeaguePanel({ league, week, canChange, isDesk, canMakeKeys }: Props): VNode {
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
            {canMakeKeys && <button onClick={() => setOpen('links')}>Links</button>}
            {isDesk && <button onClick={() => setOpen('void')}>Void…</button>}
          </div>
          <div class="teams cards" role="group" aria-label="Teams">
            {league.teams.map((team) => (
              <button onClick={() => setOpen(team)}>
                {team.number}. {isolated(team.name)} <span class="quiet">{describeStay(team)}</span>{' '}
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
        <VoidDialog {...props} wasVoided={open !== 'void'} />
      )}
      {typeof open === 'object' && <TeamDialog {...props} team={open} />}
    </>
  );
}

function describeStay({ firstWeek, lastWeek }: League['teams'][number]): string {
  if (lastWeek === null) return firstWeek > 1 ? `from week ${firstWeek}` : '';
  return lastWeek < firstWeek ? 'withdrawn' : `weeks ${firstWeek} to ${lastWeek}`;
}
