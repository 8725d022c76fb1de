import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { submit } from '../client/changes.js';
import { CreateLeagueDocument } from '../client/generated.js';
import { LeagueRulesFields, leagueRulesIn, USUAL_RULES } from '../forms/league-rules.js';
import { ChangeForm, type Fields } from '../ui/change-form.js';
import { Refusal } from '../ui/notices.js';
import { finalRosters, OldSeasonField, type Season } from './old-season.js';
import type { Team } from './rosters.js';
import { RostersField } from './rosters-field.js';
import { useSchedule } from './schedule-fields.js';

export type Reader = typeof import('./rosters.js');

export function LeagueForm({ reader }: { reader: Reader }): VNode {
  const [old, setOld] = useState<Season>();
  const [text, setText] = useState('');
  const [tried, setTried] = useState(false);
  const reading = useMemo(() => reader.readRosters(text), [text]);
  const { teams } = reading;
  const [schedule, scheduleFields] = useSchedule(teams.length);
  const fault =
    reading.fault ?? (teams.length < 2 ? 'A league needs two teams or more.' : undefined);

  function create(fields: Fields): string | void {
    setTried(true);
    if (fault) return;
    const name = fields.text('name');
    return submit(
      `Creating ${name}`,
      CreateLeagueDocument,
      { name, rules: leagueRulesIn(fields), teams, schedule },
      {
        onEntered: ({ createLeague }) =>
          location.replace(`/league/${createLeague.league.id}/secretary`),
      },
    );
  }

  return (
    <ChangeForm action="Create league" onSubmit={create}>
      <section class="panel stack">
        <label>
          League’s name <input name="name" required maxLength={100} dir="auto" autocomplete="off" />
        </label>
        <OldSeasonField
          onLoad={(season) => {
            setOld(season);
            setText(reader.writeRosters(finalRosters(season)));
          }}
        />
      </section>
      <section class="panel stack">
        <h2>Teams</h2>
        <RostersField text={text} reading={reading} onInput={setText} />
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
      <Refusal text={tried ? fault : undefined} />
    </ChangeForm>
  );
}

/** The middle roster's length, since some teams are short and some have spares. Few leagues bowl six. */
function likelySize(teams: readonly Team[]): number {
  const sizes = teams.map(({ roster }) => roster.length).sort((a, b) => a - b);
  return Math.min(5, sizes[Math.floor(sizes.length / 2)] || USUAL_RULES.teamSize);
}
