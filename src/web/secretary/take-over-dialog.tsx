// Takes a season over from another program: its standings, and each member's games and pins.
import type { ComponentChildren, VNode } from 'preact';
import {
  CarryInDocument,
  ReadCarriedMembersDocument,
  ReadCarriedStandingsDocument,
} from '../client/generated.js';
import { useDraft } from '../client/use-draft.js';
import { errorOf, useQuery, type Fetched } from '../client/use-query.js';
import { Dialog } from '../ui/dialog.js';
import { Menu } from '../ui/fields.js';
import { Refusal } from '../ui/notices.js';
import { isolated } from '../ui/text.js';
import type { League, LeagueProps } from './league.js';
import { PreviewedForm } from './previewed-form.js';
import { weekOptions } from './words.js';

export function TakeOverDialog({ league, onClose }: LeagueProps): VNode {
  const leagueId = league.id;
  const [typed, change, forget] = useDraft(`take-over:${leagueId}`, {
    week: 0,
    standings: '',
    members: '',
  });
  const { week } = typed;
  const teams = useQuery(ReadCarriedStandingsDocument, { leagueId, text: typed.standings }, [
    league.version,
  ]);
  const people = useQuery(ReadCarriedMembersDocument, { leagueId, text: typed.members }, [
    league.version,
  ]);
  const standings = teams.data?.read.standings ?? [];
  const members = people.data?.read.members ?? [];
  const newNames = members.filter(({ isNew }) => isNew).map(({ name }) => name);
  const isRead = [teams, people].every(({ isLatest, data }) => isLatest && data);
  const isFilled = week > 0 && standings.length + members.length > 0;

  return (
    <div class="wide">
      <Dialog title="Take over in mid-season" onClose={onClose}>
        <PreviewedForm
          league={league}
          operation={CarryInDocument}
          variablesFrom={() =>
            isRead && isFilled
              ? { week, standings, members: members.map(({ isNew, ...member }) => member) }
              : null
          }
          action="Save these figures"
          what="Taking the season over"
          onDone={() => {
            forget();
            onClose();
          }}
        >
          <p class="quiet">
            Copy each table, with its headings, from the other program’s last sheet: a spreadsheet,
            a web page or a PDF.
          </p>
          <Menu
            label="The last week that was bowled there"
            chosen={week || ''}
            options={[['', 'Choose one'], ...weekOptions(league.weeks)]}
            onChange={(number) => change({ week: Number(number) })}
          />
          {week > 0 &&
            doubleCountWarnings(league, week).map((words) => <p class="waiting">{words}</p>)}
          <div class="halves">
            <PasteField
              label="Team standings"
              sample={'Team, Won, Lost, Scratch Pins, Pins + HDCP\nPin Pals, 12½, 7½, 9500, 11020'}
              text={typed.standings}
              reading={teams}
              count={`Teams read: ${standings.length}.`}
              onInput={(standings) => change({ standings })}
            />
            <PasteField
              label="Each member’s games and scratch pins"
              sample={'Name, Games, Pins\nAnn Lee, 15, 2479'}
              text={typed.members}
              reading={people}
              count={`Members read: ${members.length}.`}
              onInput={(members) => change({ members })}
            >
              <NameList title="New substitutes, on no roster" names={newNames} />
            </PasteField>
          </div>
        </PreviewedForm>
      </Dialog>
    </div>
  );
}

/** Warnings about results that the league has already, and that the pasted figures may include too. */
function doubleCountWarnings({ weeks, nights }: League, last: number): string[] {
  const bowled = weeks.find(
    ({ number, matches }) => number <= last && matches.some(({ status }) => status !== 'SCHEDULED'),
  );
  const adjusted = nights.find(({ week, adjusted }) => adjusted && week !== last);
  return [
    bowled &&
      `Week ${bowled.number} has results here already. If the paste includes them, they will count twice.`,
    adjusted &&
      `Week ${adjusted.week} has a ruling, or standings that were carried in. These are added to it.`,
  ].filter((words) => words !== undefined);
}

interface PasteFieldProps {
  readonly label: string;
  readonly sample: string;
  readonly text: string;
  readonly reading: Fetched<{ read: Record<'missing' | 'notes' | 'leftOut', readonly string[]> }>;
  readonly count: string;
  readonly onInput: (text: string) => void;
  readonly children?: ComponentChildren;
}

/** Where a table is pasted, and how it was read. */
function PasteField({
  label,
  sample,
  text,
  reading,
  count,
  onInput,
  children,
}: PasteFieldProps): VNode {
  const read = text.trim() ? reading.data?.read : undefined;
  return (
    <section class="stack" aria-label={label}>
      <label>
        {label}
        <textarea
          rows={6}
          wrap="off"
          spellcheck={false}
          placeholder={sample}
          value={text}
          onInput={(event) => onInput(event.currentTarget.value)}
        />
      </label>
      <Refusal text={errorOf(reading)} />
      {read && (
        <>
          <p role="status">{count}</p>
          {children}
          <NameList title="Not in the paste" names={read.missing} />
          {read.notes.map((note) => (
            <p class="waiting">{note}</p>
          ))}
          {read.leftOut.length > 0 && (
            <details class="quiet">
              <summary>Rows and columns left out: {read.leftOut.length}</summary>
              {read.leftOut.map((part) => (
                <p>{part}</p>
              ))}
            </details>
          )}
        </>
      )}
    </section>
  );
}

function NameList({ title, names }: { title: string; names: readonly string[] }): VNode | null {
  if (names.length === 0) return null;
  return (
    <p class="waiting">
      <strong>{title}:</strong> {names.map(isolated).join('; ')}
    </p>
  );
}
