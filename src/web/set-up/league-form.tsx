import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { RuleChanges } from '../../league/rules.js';
import { badInput } from '../../rules/refusal.js';
import { LanesDocument, ReadRostersDocument, SetUpOldSeasonDocument } from '../client/generated.js';
import { useDraft } from '../client/use-draft.js';
import { errorOf, useQuery } from '../client/use-query.js';
import { leagueRulesIn, USUAL_RULES } from '../forms/league-rules.js';
import { ChangeForm, type Fields } from '../ui/change-form.js';
import { TextField } from '../ui/fields.js';
import { CreateDialog, type NewLeague } from './create-dialog.js';
import { finalRosters, OldSeasonField } from './old-season.js';
import { NO_ROSTERS, RostersField, type Team } from './rosters-field.js';
import { RulesSection } from './rules-section.js';
import { ScheduleFields } from './schedule-fields.js';
import { planSchedule, scheduleOf, usualSchedule, type TypedSchedule } from './schedule-plan.js';

/** Only what was typed or chosen. The rest follows the old season, or the rosters. */
interface Typed extends TypedSchedule {
  readonly name: string;
  readonly oldId: string;
  readonly rosters?: string;
  readonly rules: RuleChanges;
}

export function LeagueForm(): VNode {
  const [typed, change, forget] = useDraft<Typed>('new-league', {
    ...usualSchedule(),
    name: '',
    oldId: '',
    rules: {},
  });
  const [toCreate, ask] = useState<NewLeague>();

  const season = useQuery(SetUpOldSeasonDocument, typed.oldId ? { id: typed.oldId } : null);
  const old = typed.oldId ? season.data?.league : null;
  const text = typed.rosters ?? (old ? finalRosters(old) : '');
  const reading = useQuery(ReadRostersDocument, { text });
  const rosters = reading.data?.readRosters ?? NO_ROSTERS;
  const { teams, substitutes } = rosters;
  const centreLanes = useQuery(LanesDocument, {}).data?.lanes.map(({ id }) => id) ?? [];
  const plan = planSchedule(typed, teams.length, centreLanes);

  function askToCreate(fields: Fields): void {
    if (teams.length < 2) throw badInput(reading.refusal ?? 'A league needs two teams or more.');
    ask({
      name: typed.name,
      rules: leagueRulesIn(fields),
      teams,
      substitutes,
      schedule: scheduleOf(plan),
    });
  }

  return (
    <>
      <ChangeForm
        action="Create league"
        isReady={reading.isLatest && (!typed.oldId || season.isLatest)}
        onSubmit={askToCreate}
      >
        <section class="panel stack">
          <TextField
            label="League’s name"
            required
            value={typed.name}
            onChange={(name) => change({ name })}
          />
          <OldSeasonField
            id={typed.oldId}
            error={typed.oldId && errorOf(season)}
            onChoose={(oldId) => change({ oldId, rosters: typed.rosters || undefined })}
          />
        </section>
        <section class="panel stack">
          <h2>Teams</h2>
          {old && typed.rosters !== undefined && (
            <p class="row">
              <span class="quiet">Your own rosters are kept.</span>
              <button type="button" onClick={() => change({ rosters: undefined })}>
                Use the old season’s instead
              </button>
            </p>
          )}
          <RostersField
            {...rosters}
            text={text}
            error={errorOf(reading)}
            onInput={(rosters) => change({ rosters })}
          />
        </section>
        <RulesSection
          key={old?.id}
          usual={old?.rules ?? { ...USUAL_RULES, teamSize: likelyTeamSize(teams) }}
          typed={typed.rules}
          onChange={(rules) => change({ rules })}
        />
        <section class="panel stack">
          <h2>Schedule</h2>
          <ScheduleFields teams={teams.length} typed={typed} plan={plan} onChange={change} />
        </section>
      </ChangeForm>
      {toCreate && (
        <CreateDialog league={toCreate} onCreated={forget} onClose={() => ask(undefined)} />
      )}
    </>
  );
}

/** The median length of a roster, since some teams are short and some have extra bowlers. At most five, as few leagues bowl six a side. */
function likelyTeamSize(teams: readonly Team[]): number {
  const sizes = teams.map(({ roster }) => roster.length).sort((a, b) => a - b);
  return Math.min(5, sizes[Math.floor(sizes.length / 2)] || USUAL_RULES.teamSize);
}
