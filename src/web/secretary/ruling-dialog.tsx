import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { AdjustStandingDocument } from '../client/generated.js';
import { Dialog } from '../ui/dialog.js';
import { Menu, NumberField, TextField } from '../ui/fields.js';
import { isolated } from '../ui/text.js';
import type { Week } from './league.js';
import { PreviewedForm } from './previewed-form.js';
import { teamName } from './words.js';

const FIGURES = [
  ['won', 'Points won'],
  ['lost', 'Points lost'],
  ['pins', 'Scratch pins'],
  ['pinsWithHandicap', 'Pins with handicap'],
] as const;

export function Rulings({ week: { league, adjustments } }: { week: Week }): VNode {
  return (
    <>
      {adjustments.map((adjustment) => {
        const parts = FIGURES.filter(([name]) => adjustment[name] !== 0).map(
          ([name, words]) =>
            `${words.toLowerCase()} ${adjustment[name] > 0 ? '+' : ''}${adjustment[name]}`,
        );
        return (
          <p class="ruling">
            {teamName(league, adjustment.team)}: {parts.join(', ')}{' '}
            <span class="quiet">{isolated(adjustment.note)}</span>
          </p>
        );
      })}
    </>
  );
}

export function RulingDialog({ week, onClose }: { week: Week; onClose: () => void }): VNode {
  const { league, matches, adjustments } = week;
  const [team, choose] = useState(0);
  const old = adjustments.find((each) => each.team === team);
  const inWeek = [...matches.flatMap(({ sides }) => sides), ...adjustments].map(
    (each) => each.team,
  );
  const teams = league.teams.filter(({ number }) => inWeek.includes(number));
  return (
    <Dialog title={`A ruling in week ${week.number}`} onClose={onClose}>
      <Menu
        label="Team"
        options={[['', 'Choose one'], ...teams.map(({ number, name }) => [number, name] as const)]}
        onChange={(number) => choose(Number(number))}
      />
      {team > 0 && (
        <PreviewedForm
          key={team}
          league={league}
          operation={AdjustStandingDocument}
          variablesFrom={({ number, text }) => ({
            week: week.number,
            team,
            won: number('won') ?? 0,
            lost: number('lost') ?? 0,
            pins: number('pins') ?? 0,
            pinsWithHandicap: number('pinsWithHandicap') ?? 0,
            note: text('note'),
          })}
          action="Save ruling"
          what={`The ruling on ${teamName(league, team)}`}
          replaces={JSON.stringify(old)}
          onDone={onClose}
        >
          <p class="quiet">
            These are added to the team’s standing, so type -2 to take two away. A team has one
            ruling in a week: empty the figures to take it back.
          </p>
          <div class="fields">
            {FIGURES.map(([name, label]) => (
              <NumberField
                label={label}
                name={name}
                min={undefined}
                max={undefined}
                step={name === 'won' || name === 'lost' ? 'any' : undefined}
                usual={old?.[name] || null}
              />
            ))}
          </div>
          <TextField label="Reason, for the sheet" name="note" usual={old?.note} />
        </PreviewedForm>
      )}
    </Dialog>
  );
}
