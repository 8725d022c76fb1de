// The filters that choose which weeks and team are on show. They are kept in the address.
import type { VNode } from 'preact';
import { weekAndDate } from '../scoreboard/match-words.js';
import { Menu } from '../ui/fields.js';
import type { League } from './league.js';

export const FILTERS = ['from', 'through', 'week', 'team'] as const;
type Filter = (typeof FILTERS)[number];
export type Filters = Record<Filter, number | null>;

export interface ViewProps {
  readonly league: League;
  readonly filters: Filters;
  readonly today: string;
  /** Whether the viewer may read bowlers' own pages. */
  readonly linked: boolean;
}

/** Whatever the league doesn't have, as in a mistyped address, counts as not chosen. */
export function filtersIn(typed: Record<Filter, string>, { weeks, teams }: League): Filters {
  const among = (all: readonly { number: number }[], text: string): number | null =>
    all.find(({ number }) => number === Number(text))?.number ?? null;
  return {
    from: among(weeks, typed.from),
    through: among(weeks, typed.through),
    week: among(weeks, typed.week),
    team: among(teams, typed.team),
  };
}

const WORDS: Record<Filter, [label: string, unchosen: string]> = {
  from: ['From week', 'The first'],
  through: ['Through week', 'The latest'],
  week: ['Week', 'The latest'],
  team: ['Team', 'All teams'],
};

interface MenuProps {
  readonly league: League;
  readonly filter: Filter;
  readonly chosen: number | null;
  readonly onChoose: (text: string) => void;
}

export function FilterMenu({ league, filter, chosen, onChoose }: MenuProps): VNode {
  const [label, unchosen] = WORDS[filter];
  const options =
    filter === 'team'
      ? league.teams.map(({ number, name }) => [number, name] as const)
      : league.weeks.map((week) => [week.number, weekAndDate(week)] as const);
  return (
    <Menu
      label={label}
      chosen={chosen}
      options={[['', unchosen], ...options]}
      onChange={onChoose}
    />
  );
}
