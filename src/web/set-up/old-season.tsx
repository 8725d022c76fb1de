import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { csvOf } from '../../spreadsheets/write-cells.js';
import {
  SetUpOldSeasonDocument,
  SetUpOldSeasonsDocument,
  type SetUpSeasonFragment,
} from '../client/generated.js';
import { useQuery } from '../client/use-query.js';
import { Menu } from '../ui/fields.js';
import { Refusal } from '../ui/notices.js';
import { dayIn } from '../ui/text.js';

export type Season = SetUpSeasonFragment;

/** Offers the centre's leagues as a start for a new one. */
export function OldSeasonField({ onLoad }: { onLoad: (season: Season) => void }): VNode | null {
  const leagues = useQuery(SetUpOldSeasonsDocument, {}).data?.leagues.nodes ?? [];
  const [id, choose] = useState('');
  const { data, refusal, offline } = useQuery(SetUpOldSeasonDocument, id ? { id } : null);
  useEffect(() => {
    if (data?.league) onLoad(data.league);
  }, [data]);

  if (leagues.length === 0) return null;
  const seasons = leagues.map(
    ({ id, name, firstDate }) => [id, `${name} (${dayIn(firstDate)})`] as const,
  );
  return (
    <>
      <Menu
        label="Start from an old season’s rules, teams and final averages"
        options={[['', 'Choose one, if you like'], ...seasons]}
        onChange={choose}
      />
      <Refusal text={offline ? 'No answer yet. Still trying…' : refusal} />
    </>
  );
}

/** As text to paste. Someone who never bowled keeps the average that they entered with. */
export function finalRosters({ teams, members }: Season): string {
  const rows = teams.flatMap(({ number, name: teamName }) => {
    const own = members
      .filter(({ team }) => team === number)
      .map(({ name, average, enteringAverage }) => [teamName, name, average ?? enteringAverage]);
    return own.length > 0 ? own : [[teamName, 'Vacant', null]];
  });
  return csvOf([['Team', 'Bowler', 'Average'], ...rows], { toReadBack: true });
}
