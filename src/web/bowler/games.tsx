import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { sameName } from '../../game/names.js';
import {
  BowlersGamesDocument,
  ResultsDocument,
  type ProfileQueryVariables,
} from '../client/generated.js';
import { useQuery } from '../client/use-query.js';
import { describeStatus, describeVariant } from '../scoreboard/words.js';
import { Refusal } from '../ui/notices.js';
import { usePages } from '../ui/pages.js';
import { dayIn, isolated } from '../ui/text.js';

interface Props {
  readonly filter: ProfileQueryVariables;
  /** The games are fetched again when any of these changes. */
  readonly reasons: readonly unknown[];
}

/** The games that the figures are worked out from. */
export function CountedGames({ filter, reasons }: Props): VNode | null {
  const { after, buttons } = usePages('games');
  const { data, refusal } = useQuery(ResultsDocument, { ...filter, after }, reasons);
  if (!data?.results.nodes.length && !after) return null;
  return (
    <section class="panel stack">
      <h2>Games that count</h2>
      <Refusal text={refusal} />
      <ul class="played">
        {data?.results.nodes.map(({ date, score, tags, gameId, leagueId, week }) => (
          <GameLine
            href={gameId ? `/game/${gameId}` : `/league/${leagueId}?view=recaps&week=${week}`}
            date={date}
            notes={[...tags.map(isolated), week && `Week ${week}`, !gameId && 'Paper recap']}
            score={score}
          />
        ))}
      </ul>
      <div class="row">{buttons(data?.results.pageInfo)}</div>
    </section>
  );
}

/** Every game under the name, so that one that doesn't count can be found. */
export function EveryGame({ filter, reasons }: Props): VNode {
  const { after, buttons } = usePages('every');
  const [open, setOpen] = useState(!!after);
  const { data, refusal } = useQuery(
    BowlersGamesDocument,
    open ? { ...filter, after } : null,
    reasons,
  );
  return (
    <details class="panel" open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>Is a game missing?</summary>
      <div class="stack">
        <p class="quiet">
          A game counts once it is over, if the bowler finished it or has a total for it, under
          traditional scoring without no-tap. A blind’s score doesn’t count. These are all the games
          under this name, apart from paper recaps and voided games.
        </p>
        <Refusal text={refusal} />
        {data?.games.nodes.length === 0 && <p>There are none. Is the name spelt another way?</p>}
        <ul class="played">
          {data?.games.nodes.flatMap((game) =>
            game.bowlers
              .filter(({ name }) => sameName(name, filter.name))
              .map(({ score, finished, noTap, role }) => (
                <GameLine
                  href={`/game/${game.gameId}`}
                  date={game.date}
                  notes={[
                    describeStatus(game),
                    game.status === 'FINISHED' && !finished && 'Withdrew',
                    role === 'BLIND' && 'Blind',
                    ...describeVariant({ ...game.rules, noTap }),
                  ]}
                  score={score}
                />
              )),
          )}
        </ul>
        <div class="row">{buttons(data?.games.pageInfo)}</div>
      </div>
    </details>
  );
}

interface LineProps {
  readonly href: string;
  readonly date: string;
  readonly notes: readonly unknown[];
  readonly score: number;
}

function GameLine({ href, date, notes, score }: LineProps): VNode {
  return (
    <li>
      <a href={href}>{dayIn(date)}</a>
      <span class="quiet">{notes.filter(Boolean).join(' · ')}</span>
      <strong>{score}</strong>
    </li>
  );
}
