import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { StartGameDocument, type Scoring } from '../client/generated.js';
import type { Send } from '../client/use-change.js';
import { ChangeForm, type Fields } from './change-form.js';

const MAX_BOWLERS = 12;

/** With no `lane`, it asks for one. */
export function StartForm({ lane, onDone }: { lane?: string; onDone?: () => void }): VNode {
  const [count, setCount] = useState(2);
  const [byAverage, setByAverage] = useState(false);
  const places = Array.from({ length: count }, (_, index) => index + 1);

  function start(send: Send, { text, number }: Fields): Promise<unknown> {
    const filled = places.filter((place) => text(`name${place}`).trim() || text(`pins${place}`));
    const bowlers = (filled.length > 0 ? filled : [1]).map((place) => ({
      name: text(`name${place}`).trim() || `Bowler ${place}`,
      [byAverage ? 'average' : 'handicap']: number(`pins${place}`),
    }));
    const handicap = byAverage
      ? { base: number('base') ?? 0, percent: number('percent') ?? 0 }
      : null;
    const rules = { scoring: text('scoring') as Scoring, noTap: number('noTap'), handicap };
    return send(StartGameDocument, { lane: lane ?? text('lane'), bowlers, rules });
  }

  return (
    <ChangeForm action="Start game" onSubmit={start} onDone={onDone}>
      {lane === undefined && (
        <label>
          Lane <input name="lane" required placeholder="Such as 1" />
        </label>
      )}
      {places.map((place) => (
        <div class="fields" key={place}>
          <label style={{ flexGrow: 9 }}>
            Bowler {place}{' '}
            <input name={`name${place}`} placeholder="Name" dir="auto" autocomplete="off" />
          </label>
          <label>
            {byAverage ? 'Average' : 'Handicap'}{' '}
            <input name={`pins${place}`} type="number" min={0} max={300} />
          </label>
        </div>
      ))}
      <button type="button" disabled={count === MAX_BOWLERS} onClick={() => setCount(count + 1)}>
        Another bowler
      </button>
      <RulesFields byAverage={byAverage} setByAverage={setByAverage} />
    </ChangeForm>
  );
}

function RulesFields({
  byAverage,
  setByAverage,
}: {
  byAverage: boolean;
  setByAverage: (on: boolean) => void;
}): VNode {
  return (
    <details>
      <summary>Rules</summary>
      <div class="stack">
        <div class="fields">
          <label>
            Scoring
            <select name="scoring">
              <option value="TRADITIONAL">Traditional</option>
              <option value="CURRENT_FRAME">Current frame</option>
            </select>
          </label>
          <label>
            No-tap
            <select name="noTap">
              <option value="">Off</option>
              {[9, 8, 7].map((pins) => (
                <option value={pins}>{pins} pins</option>
              ))}
            </select>
          </label>
        </div>
        <label>
          Handicaps
          <select onChange={(event) => setByAverage(event.currentTarget.value === 'average')}>
            <option>As typed</option>
            <option value="average">From averages</option>
          </select>
        </label>
        {byAverage && (
          <div class="fields">
            <label>
              Percent{' '}
              <input name="percent" type="number" min={0} max={100} defaultValue="90" required />
            </label>
            <label>
              Of the gap to{' '}
              <input name="base" type="number" min={0} max={300} defaultValue="220" required />
            </label>
          </div>
        )}
      </div>
    </details>
  );
}
