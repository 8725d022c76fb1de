import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { readName } from '../../game/names.js';
import { SubstitutesDocument, type BowlerFragment } from '../client/generated.js';
import { useQuery } from '../client/use-query.js';
import { hasBalls } from '../scoreboard/outcome.js';
import { ChangeForm } from '../ui/change-form.js';
import { TextField } from '../ui/fields.js';
import { useShield } from '../ui/shield.js';
import { isolated } from '../ui/text.js';
import { suggest } from './substitutes.js';
import type { Entry } from './use-entry.js';

interface Props {
  readonly entry: Entry;
  readonly bowler: BowlerFragment;
  readonly onDone: () => void;
}

/** Suggests the league's own names, since a name spelt another way is another person. */
export function SubstituteForm({ entry: { board, change }, bowler, onDone }: Props): VNode {
  const [typed, setTyped] = useState('');

  const list = useRef<HTMLDivElement>(null);
  const { data } = useQuery(SubstitutesDocument, board.match && { leagueId: board.match.leagueId });
  const team = board.teams.find(({ name }) => name === bowler.team)?.number;
  const groups = suggest(data?.league?.members ?? [], team, board.bowlers, typed);
  useShield(list, String(data !== undefined));

  // No figure is sent, so the league fills in the substitute's own. The role drops a blind's score.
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
  }

  function choose(name: string): void {
    bringIn(name);
    onDone();
  }

  return (
    <>
      {hasBalls(bowler) && (
        <p>
          The frames that <bdi>{bowler.name}</bdi> has bowled in this game will count as the
          substitute’s.
        </p>
      )}
      <ChangeForm
        action="Bring in"
        onSubmit={({ text }) => bringIn(readName(text('name')))}
        onDone={onDone}
      >
        <TextField
          label="Name"
          name="name"
          placeholder="Type a name, or tap one below"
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
