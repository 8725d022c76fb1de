import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { readName } from '../../game/names.js';
import { tonight } from '../../league/tonight.js';
import {
  SubstitutesDocument,
  WatchWeekDocument,
  type BowlerFragment,
  type RecapFragment,
} from '../client/generated.js';
import { useQuery } from '../client/use-query.js';
import { hasBalls } from '../scoreboard/outcome.js';
import { useToday } from '../scoreboard/use-today.js';
import { matchesOn, Weeks } from '../scoreboard/weeks.js';
import { whereBowling } from '../scoreboard/where-bowling.js';
import { lanesIn } from '../scoreboard/words.js';
import { ChangeForm } from '../ui/change-form.js';
import { TextField } from '../ui/fields.js';
import { useShield } from '../ui/shield.js';
import { isolated } from '../ui/text.js';
import { suggest, type Member } from './substitutes.js';
import type { Scorer } from './use-scorer.js';

interface Props {
  readonly scorer: Scorer;
  readonly bowler: BowlerFragment;
  readonly onDone: () => void;
}

export function SubstituteForm(props: Props): VNode {
  const { gameId, match } = props.scorer.board;
  const leagueId = match?.leagueId ?? '';
  const league = useQuery(SubstitutesDocument, { leagueId }).data?.league;
  const nights = tonight(league?.nights ?? [], useToday());
  return (
    <Weeks operation={WatchWeekDocument} id={leagueId} numbers={nights.map(({ week }) => week)}>
      {(weeks) => {
        const isKnown = nights.every(({ week }) => weeks.some(({ number }) => number === week));
        const others = nights
          .flatMap((night) => matchesOn(night, weeks))
          .filter(({ games }) => !games.some((game) => game.gameId === gameId));
        return (
          <SubstitutePicker
            {...props}
            members={isKnown ? league?.members : undefined}
            others={others}
          />
        );
      }}
    </Weeks>
  );
}

interface PickerProps extends Props {
  /** Undefined until the league has answered. A name can be typed without it. */
  readonly members: readonly Member[] | undefined;
  /** The night's other matches. */
  readonly others: readonly RecapFragment[];
}

/** Suggests the league's own names, since a name spelt another way is another person. */
function SubstitutePicker({
  scorer: { board, change },
  bowler,
  members,
  others,
  onDone,
}: PickerProps): VNode {
  const [typed, setTyped] = useState('');
  const [doubted, setDoubted] = useState<{ name: string; where: string }>();

  const list = useRef<HTMLDivElement>(null);
  const team = board.teams.find(({ name }) => name === bowler.team)?.number;
  const groups = suggest(members ?? [], team, board.bowlers, typed);
  useShield(list, String(members !== undefined));

  // No average or handicap is sent, so the league fills in the substitute's own. Sending the role clears a blind's score.
  function bringIn(name: string): void {
    const changes = {
      name,
      role: 'BOWLER',
      ...(bowler.away && { away: false }),
      ...(bowler.withdrawn && { withdrawn: false }),
    } as const;
    change(`Bringing in ${isolated(name)}`, {
      type: 'updateBowler',
      bowler: bowler.number,
      changes,
    });
    onDone();
  }

  function choose(name: string): void {
    const match = whereBowling(name, others);
    if (!match) return bringIn(name);
    setDoubted({
      name,
      where: match.lanes.length > 0 ? `on ${lanesIn(match)}` : 'in another match',
    });
  }

  if (doubted) {
    return (
      <>
        <ChangeForm action="Bring in anyway" onSubmit={() => bringIn(doubted.name)}>
          <p role="alert">
            <bdi>{doubted.name}</bdi> is in the line-up {doubted.where} tonight.
          </p>
        </ChangeForm>
        <button onClick={() => setDoubted(undefined)}>Choose someone else</button>
      </>
    );
  }

  return (
    <>
      {hasBalls(bowler) && (
        <p>
          The frames that <bdi>{bowler.name}</bdi> has bowled in this game will count as the
          substitute’s.
        </p>
      )}
      <ChangeForm action="Bring in" onSubmit={({ text }) => choose(readName(text('name')))}>
        <TextField
          label="Name"
          name="name"
          placeholder="Type a name, or tap one below"
          usual={typed}
          required
          onChange={setTyped}
        />
      </ChangeForm>
      <div ref={list} class="stack substitutes">
        {groups.map(({ title, names, more }) => (
          <section key={title} aria-label={title}>
            <h3>{title}</h3>
            <div class="choices">
              {names.map((name) => (
                <button key={name} onClick={() => choose(name)}>
                  <bdi>{name}</bdi>
                </button>
              ))}
            </div>
            {more > 0 && <p class="quiet">Type a few letters to find {more} more.</p>}
          </section>
        ))}
      </div>
    </>
  );
}
