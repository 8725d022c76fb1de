// Says how a league would differ after a change. It only compares: every figure is the server's.
import type { VNode } from 'preact';
import { keyOf } from '../../game/names.js';
import { clashesIn, type Clash } from '../../league/clashes.js';
import type { ComparedLeagueFragment as ComparedLeague } from '../client/generated.js';
import { dayIn, isolated } from '../ui/text.js';
import { pairingName, teamName, onLanes } from './words.js';

type ComparedWeek = ComparedLeague['weeks'][number];
type Figure<Item> = readonly [words: string, of: (item: Item) => string | number | null];

export function Differences({ before, after }: Record<'before' | 'after', ComparedLeague>): VNode {
  const groups = [
    ['Check this', doubtsAbout(before, after)],
    ['Teams', teamsChanged(before, after)],
    ['Standings', standingsChanged(before, after)],
    ['Members', membersChanged(before, after)],
    ['Schedule', weeksChanged(before, after)],
  ] as const;
  const shown = groups.filter(([, lines]) => lines.length > 0);
  return (
    <>
      {shown.length === 0 && <p>No figure or match would change.</p>}
      {shown.map(([title, lines]) => (
        <>
          <h3>{title}</h3>
          <ul>
            {lines.map((line) => (
              <li>{line}</li>
            ))}
          </ul>
        </>
      ))}
    </>
  );
}

export function doubtAboutChange(
  before: ComparedLeague,
  after: ComparedLeague,
): string | undefined {
  const [doubt] = doubtsAbout(before, after);
  return doubt && `${doubt}. Press again if that is meant.`;
}

function doubtsAbout(before: ComparedLeague, after: ComparedLeague): string[] {
  const redated = before.weeks.filter(
    ({ number, date, matches }) =>
      date !== after.weeks[number - 1]?.date &&
      number <= after.weeks.length &&
      matches.some((match) => match.status !== 'SCHEDULED' && match.date === date),
  );
  return [
    ...redated.map(({ number }) => `Week ${number} has results, which would take its new date`),
    ...newClashes(before, after),
  ];
}

/** The clashes that the change would add, at most one a date. Two whole weeks on one night would otherwise list every team and lane. */
function newClashes(before: ComparedLeague, after: ComparedLeague): string[] {
  const [old = [], now = []] = [before, after].map(({ weeks }) =>
    clashesIn(weeks.flatMap(({ matches }) => matches)),
  );
  const known = new Set(old.map((clash) => JSON.stringify(clash)));
  const byDate = new Map<string, Clash>();
  for (const clash of now) {
    if (!known.has(JSON.stringify(clash)) && !byDate.has(clash.date)) byDate.set(clash.date, clash);
  }
  return Array.from(byDate.values(), (clash) => {
    const who = 'team' in clash ? teamName(after, clash.team) : `Lane ${clash.lane}`;
    return `${who} would have two matches on ${dayIn(clash.date)}`;
  });
}

function teamsChanged(before: ComparedLeague, after: ComparedLeague): string[] {
  return after.teams.flatMap((team) => {
    const old = before.teams[team.number - 1];
    const name = isolated(team.name);
    if (!old) return `${name} joins in week ${team.firstWeek}, as team ${team.number}`;
    return describeChanges(name, old, team, [
      ['name', (each) => each.name],
      ['roster', ({ roster }) => roster.map(isolated).join(', ') || null],
      ['stays', ({ lastWeek }) => (lastWeek === null ? 'to the end' : `to week ${lastWeek}`)],
    ]);
  });
}

function standingsChanged(before: ComparedLeague, after: ComparedLeague): string[] {
  return after.standings.flatMap((standing) => {
    const old = before.standings.find(({ team }) => team === standing.team);
    return describeChanges(teamName(after, standing.team), old ?? standing, standing, [
      ['place', ({ place }) => place],
      ['won', ({ won }) => won],
      ['lost', ({ lost }) => lost],
      ['pins', ({ pins }) => pins],
      ['with handicap', ({ pinsWithHandicap }) => pinsWithHandicap],
    ]);
  });
}

function membersChanged(before: ComparedLeague, after: ComparedLeague): string[] {
  const [old, now] = [before, after].map(
    ({ members }) => new Map(members.map((member) => [keyOf(member.name), member])),
  );
  const gone = before.members.filter(({ name }) => !now?.has(keyOf(name)));
  return [
    ...gone.map(({ name }) => `${isolated(name)} would no longer be listed`),
    ...after.members.flatMap((member) => {
      const was = old?.get(keyOf(member.name));
      const place = member.team === null ? 'a substitute' : `on ${teamName(after, member.team)}`;
      return describeChanges(
        `${isolated(member.name)}${was ? '' : ` (new, ${place})`}`,
        was,
        member,
        [
          ['spelling', ({ name }) => (was ? name : null)],
          ['team', ({ team }) => (was && team ? teamName(after, team) : null)],
          ['division', ({ division }) => division],
          ['entering average', ({ enteringAverage }) => enteringAverage],
          ['games', ({ games }) => games || null],
          ['pins', ({ pins }) => pins || null],
          ['average', ({ average }) => average],
          ['handicap', ({ handicap }) => handicap],
        ],
      );
    }),
  ];
}

/** Such as "Reds: place 2 → 1; won 10 → 12". With no `old`, it gives the new figures alone. */
function describeChanges<Item>(
  name: string,
  old: Item | undefined,
  now: Item,
  figures: readonly Figure<Item>[],
): string[] {
  const parts = figures.flatMap(([words, of]) => {
    if (of(now) === (old ? of(old) : null)) return [];
    return `${words} ${old ? `${of(old) ?? 'none'} → ` : ''}${of(now) ?? 'none'}`;
  });
  if (parts.length === 0) return old ? [] : [name];
  return [`${name}: ${parts.join('; ')}`];
}

function weeksChanged(before: ComparedLeague, after: ComparedLeague): string[] {
  const dropped = before.weeks.slice(after.weeks.length);
  return [
    ...after.weeks.flatMap((week) => {
      const parts = changesToWeek(week, before.weeks[week.number - 1], after);
      return parts.length > 0 ? `Week ${week.number}: ${parts.join('; ')}` : [];
    }),
    ...dropped.map(
      ({ number }) => `Week ${number}: dropped, with any line-ups, forfeits and rulings in it`,
    ),
  ];
}

function changesToWeek(
  week: ComparedWeek,
  old: ComparedWeek | undefined,
  league: ComparedLeague,
): string[] {
  const describe = (match: ComparedWeek['matches'][number], { date }: ComparedWeek): string =>
    [
      pairingName(league, match.teams),
      onLanes(match),
      match.date !== date && `on ${dayIn(match.date)}`,
    ]
      .filter(Boolean)
      .join(' ');
  const known = old?.matches.map((match) => describe(match, old)) ?? [];
  const matches = week.matches
    .map((match) => describe(match, week))
    .filter((each) => !known.includes(each));
  const idle = week.idle
    .filter((team) => !old?.idle.includes(team))
    .map((team) => teamName(league, team));
  return [
    week.date !== old?.date && `${old ? `${dayIn(old.date)} →` : 'added, on'} ${dayIn(week.date)}`,
    week.followsStandings &&
      !old?.followsStandings &&
      'a position week, which follows the standings',
    !week.followsStandings && !!old?.followsStandings && 'no longer follows the standings',
    ...(week.followsStandings ? [] : matches),
    idle.length > 0 && `sitting out: ${idle.join(', ')}`,
  ].filter((part) => part !== false);
}
