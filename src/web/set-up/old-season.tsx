import type { VNode } from 'preact';
import { keyOf } from '../../game/names.js';
import { VACANT } from '../../league/vacancy.js';
import { csvOf } from '../../spreadsheets/write-cells.js';
import { SetUpOldSeasonsDocument, type SetUpSeasonFragment } from '../client/generated.js';
import { useQuery } from '../client/use-query.js';
import { Menu } from '../ui/fields.js';
import { Refusal } from '../ui/notices.js';
import { dayIn } from '../ui/text.js';

interface Props {
  readonly id: string;
  readonly error?: string;
  readonly onChoose: (id: string) => void;
}

/** Offers the centre's leagues as a start for a new one. */
export function OldSeasonField({ id, error, onChoose }: Props): VNode | null {
  const leagues = useQuery(SetUpOldSeasonsDocument, {}).data?.leagues.nodes ?? [];
  if (leagues.length === 0) return null;
  const seasons = leagues.map(
    ({ id, name, firstDate }) => [id, `${name} (${dayIn(firstDate)})`] as const,
  );
  return (
    <>
      <Menu
        label="Start from an old season’s rules, teams and final averages"
        options={[['', 'Choose one, if you like'], ...seasons]}
        chosen={id}
        onChange={onChoose}
      />
      <Refusal text={error} />
    </>
  );
}

/** An old season's rosters and final averages, as CSV for the rosters field. Someone who never bowled keeps the average that they entered with. */
export function finalRosters({ teams, members, weeks }: SetUpSeasonFragment): string {
  const byKey = new Map(members.map((member) => [keyOf(member.name), member]));
  const rowFor = (team: string, name: string): unknown[] => {
    const { average, enteringAverage, division } = byKey.get(keyOf(name)) ?? {};
    return [team, name, average ?? enteringAverage, division];
  };
  const rows = [
    ...teams
      .filter(({ lastWeek }) => lastWeek === null || lastWeek >= weeks.length)
      .flatMap(({ name: team, roster }) =>
        (roster.length > 0 ? roster : [VACANT]).map((name) => rowFor(team, name)),
      ),
    ...members.filter(({ team }) => team === null).map(({ name }) => rowFor('Substitutes', name)),
  ];
  return csvOf([['Team', 'Bowler', 'Average', 'Division'], ...rows], { toReadBack: true });
}
