import type { ComponentChildren, VNode } from 'preact';
import type { LeagueMemberFragment as Member } from '../client/generated.js';
import { figuresAround } from './figure-columns.js';
import type { League, Rules } from './outline.js';
import { Table, type Column } from './table.js';

interface Props {
  readonly league: League;
  readonly members: readonly Member[];
  readonly columns: readonly Column<Member>[];
  /** Only this team's. */
  readonly team?: number | null;
  /** Saves a line for each team, by putting its name among the columns' headings. */
  readonly tight?: boolean;
}

/** A block for each team, and one for the substitutes. */
export function Rosters({ league, members, columns, team, tight }: Props): VNode {
  const substitutes = members.some((member) => member.team === null);
  const blocks = [...league.teams, ...(substitutes ? [{ number: null, name: 'Substitutes' }] : [])];
  return (
    <div class="rosters">
      {blocks
        .filter(({ number }) => !team || number === team)
        .map(({ number, name }) => {
          const roster = members.filter((member) => member.team === number);
          const title = (
            <>
              {number && `${number}. `}
              <bdi>{name}</bdi>
            </>
          );
          const headed = columns.map((column, at) =>
            tight && at === 0 ? { ...column, short: title } : column,
          );
          return (
            <div class="block">
              {(!tight || roster.length === 0) && <h3>{title}</h3>}
              {roster.length > 0 ? (
                <Table label={name} columns={headed} groups={[roster]} stacked />
              ) : (
                <p class="note">No one is on this roster yet.</p>
              )}
            </div>
          );
        })}
    </div>
  );
}

export function bowlerColumn(name: (member: Member) => ComponentChildren): Column<Member> {
  return { heading: 'Bowler', value: (member) => member.name, name };
}

export const PINFALL: Column<Member>[] = [
  { heading: 'Pins', value: ({ pins }) => pins },
  { heading: 'Games', short: 'Gms', value: ({ games }) => games },
];

export function figureColumns(rules: Rules): Column<Member>[] {
  return figuresAround<Member>(rules, [
    { heading: 'High game', value: ({ highGame }) => highGame },
    { heading: 'High series', value: ({ highSeries }) => highSeries },
  ]);
}
