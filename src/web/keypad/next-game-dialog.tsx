import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { submit } from '../client/changes.js';
import { NextGameDocument, type BoardFragment } from '../client/generated.js';
import { RulesFields, rulesIn } from '../forms/rules-fields.js';
import type { Series } from '../scoreboard/use-series.js';
import { lanesIn } from '../scoreboard/words.js';
import { ChangeForm, type Fields } from '../ui/change-form.js';
import { Dialog } from '../ui/dialog.js';
import { movedUp } from '../ui/moved-up.js';

interface Props {
  readonly board: BoardFragment;
  readonly series: Series | undefined;
  readonly onClose: () => void;
}

/** Who bowls the next game, in what order, and by which rules. */
export function NextGameDialog({ board, series, onClose }: Props): VNode {
  const { gameId, gameNumber, rules } = board;
  const stillIn = board.bowlers.filter((each) => !each.withdrawn).map((each) => each.number);
  const [moved, setMoved] = useState(board.bowlers.map((each) => each.number));
  const [byAverage, setByAverage] = useState(rules.handicap !== null);
  // A later game's name for someone replaces an earlier one's.
  const names = new Map(
    [...(series?.games ?? []), board].flatMap((game) =>
      game.bowlers.map((each) => [each.number, each.name] as const),
    ),
  );
  const order = Array.from(new Set([...moved, ...names.keys()]));
  const title = `Game ${gameNumber + 1} on ${lanesIn(board)}`;

  function start(fields: Fields): string {
    const bowlerNumbers = order.filter((number) => fields.text(`bowls${number}`));
    return submit(title, NextGameDocument, { gameId, bowlerNumbers, rules: rulesIn(fields) });
  }

  return (
    <Dialog title={title} onClose={onClose}>
      <ChangeForm action={`Start game ${gameNumber + 1}`} onSubmit={start} onDone={onClose}>
        <ol class="order">
          {order.map((number, place) => (
            <li key={number}>
              <label class="tick">
                <input
                  type="checkbox"
                  name={`bowls${number}`}
                  defaultChecked={stillIn.includes(number)}
                />
                <bdi>{names.get(number)}</bdi>
              </label>
              <button
                type="button"
                aria-label={`Move ${names.get(number)} up`}
                disabled={place === 0}
                onClick={() => setMoved(movedUp(order, place))}
              >
                ↑
              </button>
            </li>
          ))}
        </ol>
        <RulesFields rules={rules} byAverage={byAverage} setByAverage={setByAverage} />
      </ChangeForm>
    </Dialog>
  );
}
