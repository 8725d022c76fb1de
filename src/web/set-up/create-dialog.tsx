import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { calendarOf, type Schedule } from '../../league/schedule.js';
import { outbox, submit } from '../client/changes.js';
import { CreateLeagueDocument, type LeagueRulesInput } from '../client/generated.js';
import { ChangeForm } from '../ui/change-form.js';
import { Dialog } from '../ui/dialog.js';
import { dayIn, isolated } from '../ui/text.js';
import { countOfBowlers, type Rosters } from './rosters-field.js';

export interface NewLeague extends Pick<Rosters, 'teams' | 'substitutes'> {
  readonly name: string;
  readonly rules: LeagueRulesInput;
  readonly schedule: Schedule;
}

interface Props {
  readonly league: NewLeague;
  readonly onCreated: () => void;
  readonly onClose: () => void;
}

/** Sums the league up before it is made, since Enter in any field of the form leads here. */
export function CreateDialog({ league, onCreated, onClose }: Props): VNode {
  const changeId = useRef('');
  // Closing dismisses a refusal that was shown here. Otherwise it would move to the page's list, and cover the form on a phone.
  useEffect(
    () => () => {
      if (outbox.changes.find(({ id }) => id === changeId.current)?.reason) {
        outbox.dismiss(changeId.current);
      }
    },
    [],
  );

  function create(): string {
    changeId.current = submit(
      `Creating ${league.name}`,
      CreateLeagueDocument,
      { ...league },
      {
        onEntered(data) {
          onCreated();
          location.replace(data ? `/league/${data.createLeague.league.id}/secretary` : '/');
        },
      },
    );
    return changeId.current;
  }

  return (
    <Dialog title={`Create ${isolated(league.name)}?`} onClose={onClose}>
      <ChangeForm action="Create" onSubmit={create}>
        <table class="list">
          <tbody>
            {summaryOf(league).map(([what, words]) => (
              <tr>
                <th scope="row">{what}</th>
                <td>{words}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </ChangeForm>
      <button onClick={onClose}>Go back to the form</button>
    </Dialog>
  );
}

function summaryOf({
  teams,
  substitutes,
  rules,
  schedule,
}: NewLeague): [string, string | number][] {
  const { handicap } = rules;
  const lastDate = calendarOf(schedule).pop()?.date ?? schedule.firstDate;
  return [
    ['Teams', `${teams.length}, bowling ${rules.teamSize} a side`],
    ['Bowlers', countOfBowlers(teams)],
    ['Substitutes', substitutes.length || 'None'],
    ['Games in a match', `${rules.gamesPerMatch}`],
    ['Handicap', handicap ? `${handicap.percent}% of ${handicap.base}` : 'None'],
    ['Weeks', `${schedule.weeks}, from ${dayIn(schedule.firstDate)} to ${dayIn(lastDate)}`],
    ['No bowling', schedule.skipDates.map(dayIn).join('; ') || 'No dates are skipped'],
    ['Position weeks', schedule.positionWeeks.join(', ') || 'None'],
    ['Lanes', schedule.lanes.join(', ')],
  ];
}
