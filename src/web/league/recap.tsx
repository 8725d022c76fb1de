import type { VNode } from 'preact';
import type { RecapFragment as Match } from '../client/generated.js';
import { BowlerLink } from '../scoreboard/bowler-link.js';
import { forfeitOrBye, describeMatchStatus, wonOrTied } from '../scoreboard/match-words.js';
import { lanesIn, pointsWon } from '../scoreboard/words.js';
import { dayIn } from '../ui/text.js';
import { withLeagueColumns } from './figure-columns.js';
import { bowlersWinPoints, teamName, type League, type Rules } from './league.js';
import { gameColumns, Table, type Column } from './table.js';
import { notesOnLine, notesOnPoints, type Line } from './workings.js';

interface Props {
  readonly league: League;
  readonly match: Match;
  /** The date in the heading above it. The match's own is shown only if it differs. */
  readonly date: string;
  readonly linked: boolean;
}

/** One match's recap sheet. */
export function Recap({ league, match, date, linked }: Props): VNode {
  const { rules } = league;
  const columns = lineColumns(rules, linked);
  const notes = notesOnPoints(match, rules);
  return (
    <article class="recap">
      <p class="row">
        <span class="quiet">
          {describeMatchStatus(match)}
          {match.lanes.length > 0 && ` on ${lanesIn(match)}`}
          {match.date !== date && <strong> · {dayIn(match.date)}</strong>}
        </span>
        {match.games.map(({ gameId }, at) => (
          <a href={`/game/${gameId}`}>Game {at + 1}</a>
        ))}
      </p>
      {match.sides.map((side) => (
        <div class="block">
          <h3 class="heading">
            <span class="grow">
              <bdi>{teamName(league, side.team)}</bdi>{' '}
              <small>{forfeitOrBye(side, match) ?? wonOrTied(side, match)}</small>
            </span>
            {match.status !== 'SCHEDULED' && <strong>{pointsWon(side.points)}</strong>}
          </h3>
          {side.lines.length > 0 && (
            <Table
              label={teamName(league, side.team)}
              columns={columns}
              groups={[side.lines]}
              stacked
            >
              {side.scores.length > 0 && <Totals rules={rules} side={side} />}
            </Table>
          )}
        </div>
      ))}
      {notes && <p class="note">{notes}</p>}
    </article>
  );
}

function Totals({ rules, side }: { rules: Rules; side: Match['sides'][number] }): VNode {
  const row = (heading: string, scores: readonly number[], series: number | null): VNode => (
    <tr>
      <th scope="row" class="name">
        {heading}
      </th>
      <td />
      {rules.handicap && <td />}
      {Array.from({ length: rules.gamesPerMatch }, (_, at) => (
        <td>{scores[at]}</td>
      ))}
      <td>{series}</td>
      {bowlersWinPoints(rules) && <td />}
    </tr>
  );
  const hasHandicaps = rules.handicap !== null || side.lines.some(({ handicap }) => handicap !== 0);
  return (
    <>
      {row('Scratch', side.scores, side.series)}
      {hasHandicaps && row('With handicap', side.scoresWithHandicap, side.seriesWithHandicap)}
    </>
  );
}

export function lineColumns(rules: Rules, linked: boolean): Column<Line>[] {
  return [
    {
      heading: 'Bowler',
      value: ({ name }) => name,
      name: (line) => (
        <>
          <BowlerLink name={line.name} linked={linked && line.role !== 'VACANT'} />{' '}
          <small>{notesOnLine(line, rules)}</small>
        </>
      ),
    },
    ...withLeagueColumns(
      rules,
      gameColumns<Line>(
        rules.gamesPerMatch,
        ({ scores }) => scores,
        ({ series }) => series,
      ),
    ),
  ];
}
