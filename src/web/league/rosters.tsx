import type { ComponentChildren, VNode } from 'preact';
import type { LeagueMemberFragment as Member } from '../client/generated.js';
import { withLeagueColumns } from './figure-columns.js';
import type { League, Rules } from './league.js';
import { describeStay } from './season-notes.js';
import { Table, type Column } from './table.js';

interface Props {
  readonly league: League;
  readonly members: readonly Member[];
  readonly columns: readonly Column<Member>[];
  /** The week as of which to mark the teams that join or leave. */
  readonly asOf?: number;
  /** Shows only this team's roster. */
  readonly team?: number | null;
  /** Saves lines on paper: a team's name goes among the columns' headings, and substitutes in two blocks. */
  readonly tight?: boolean;
}

/** A block for each team, and then the substitutes. */
export function Rosters({ league, members, columns, asOf, team, tight }: Props): VNode {
  const rosterOf = (number: number | null): Member[] =>
    members.filter((member) => member.team === number);
  const substitutes = rosterOf(null);
  const half = tight && substitutes.length > 3 ? Math.ceil(substitutes.length / 2) : Infinity;
  const blocks = [
    ...league.teams.map(({ number, name }) => ({ number, name, roster: rosterOf(number) })),
    ...[substitutes.slice(0, half), substitutes.slice(half)]
      .filter((roster) => roster.length > 0)
      .map((roster) => ({ number: null, name: 'Substitutes', roster })),
  ];
  return (
    <div class="rosters">
      {blocks
        .filter(({ number }) => !team || number === team)
        .map(({ number, name, roster }) => {
          const title = (
            <>
              {number && `${number}. `}
              <bdi>{name}</bdi>{' '}
              {number && asOf !== undefined && <small>{describeStay(league, number, asOf)}</small>}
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

export const PINFALL_COLUMNS: Column<Member>[] = [
  { heading: 'Pins', value: ({ pins }) => pins },
  { heading: 'Games', short: 'Gms', value: ({ games }) => games },
];

export function figureColumns(rules: Rules, { tight = false } = {}): Column<Member>[] {
  return withLeagueColumns<Member>(rules, [
    { heading: 'High game', short: tight && 'HG', value: ({ highGame }) => highGame },
    { heading: 'High series', short: tight && 'HS', value: ({ highSeries }) => highSeries },
  ]);
}
