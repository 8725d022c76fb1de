import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { badInput } from '../../rules/refusal.js';
import { submit } from '../client/changes.js';
import { CreateLeagueDocument, ReadRostersDocument } from '../client/generated.js';
import { useQuery } from '../client/use-query.js';
import { LeagueRulesFields, leagueRulesIn, USUAL_RULES } from '../forms/league-rules.js';
import { ChangeForm, type Fields } from '../ui/change-form.js';
import { TextField } from '../ui/fields.js';
import { finalRosters, OldSeasonField, type Season } from './old-season.js';
import { RostersField, type Team } from './rosters-field.js';
import { useSchedule } from './schedule-fields.js';

export function LeagueForm(): VNode {
  const [old, setOld] = useState<Season>();
  const [text, setText] = useState('');

  const { data, refusal, offline, isLatest } = useQuery(ReadRostersDocument, { text });
  const { teams = [], leftOut = [] } = data?.readRosters ?? {};
  const [schedule, scheduleFields] = useSchedule(teams.length);

  function create(fields: Fields): string {
    if (teams.length < 2) throw badInput(refusal ?? 'A league needs two teams or more.');
    const name = fields.text('name');
    return submit(
      `Creating ${name}`,
      CreateLeagueDocument,
      { name, rules: leagueRulesIn(fields), teams, schedule: schedule() },
      {
        onEntered: (data) =>
          location.replace(data ? `/league/${data.createLeague.league.id}/secretary` : '/'),
      },
    );
  }

  return (
    <ChangeForm action="Create league" isReady={isLatest} onSubmit={create}>
      <section class="panel stack">
        <TextField label="League’s name" name="name" required />
        <OldSeasonField
          onLoad={(season) => {
            setOld(season);
            setText(finalRosters(season));
          }}
        />
      </section>
      <section class="panel stack">
        <h2>Teams</h2>
        <RostersField
          text={text}
          teams={teams}
          leftOut={leftOut}
          fault={offline ? 'No answer yet. Still trying…' : refusal}
          onInput={setText}
        />
      </section>
      <section class="panel stack">
        <h2>Rules</h2>
        <LeagueRulesFields
          key={old?.id}
          rules={old?.rules ?? { ...USUAL_RULES, teamSize: likelySize(teams) }}
        />
      </section>
      <section class="panel stack">
        <h2>Schedule</h2>
        {scheduleFields}
      </section>
    </ChangeForm>
  );
}

/** The middle roster's length, since some teams are short and some have spares. Few leagues bowl six. */
function likelySize(teams: readonly Team[]): number {
  const sizes = teams.map(({ roster }) => roster.length).sort((a, b) => a - b);
  return Math.min(5, sizes[Math.floor(sizes.length / 2)] || USUAL_RULES.teamSize);
}
