import type { VNode } from 'preact';
import { submit } from '../client/changes.js';
import { UpdateLeagueDocument } from '../client/generated.js';
import { LeagueRulesFields, leagueRulesIn } from '../forms/league-rules.js';
import { ChangeForm, type Fields } from '../ui/change-form.js';
import { Dialog } from '../ui/dialog.js';
import { TextField } from '../ui/fields.js';
import type { LeagueProps } from './league.js';

export function RulesDialog({ league, onClose }: LeagueProps): VNode {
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
