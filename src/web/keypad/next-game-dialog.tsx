import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { RulesFields, rulesIn } from '../forms/rules-fields.js';
import type { Series } from '../scoreboard/use-series.js';
import { lanesIn } from '../scoreboard/words.js';
import { ChangeForm, type Fields } from '../ui/change-form.js';
import { Dialog } from '../ui/dialog.js';
import { NumberField, Tick } from '../ui/fields.js';
import { movedUp } from '../ui/moved-up.js';
import type { Scorer } from './use-scorer.js';

interface Props {
  readonly scorer: Scorer;
  readonly series: Series | undefined;
  readonly onClose: () => void;
}

/** Who bowls the next game, in what order, and by which rules. */
export function NextGameDialog({ scorer: { board, nextGame }, series, onClose }: Props): VNode {
  const { gameNumber, rules } = board;
  const stillIn = board.bowlers.filter((each) => !each.withdrawn).map((each) => each.number);
  const [moved, setMoved] = useState(board.bowlers.map((each) => each.number));
  const [byAverage, setByAverage] = useState(rules.handicap !== null);
  // A later game's name and handicap for someone replace an earlier one's.
  const bowlers = new Map(
    [...(series?.games ?? []), board]
      .flatMap((game) => game.bowlers ?? [])
      .map((each) => [each.number, each]),
  );
  const order = Array.from(new Set([...moved, ...bowlers.keys()]));

  function start(fields: Fields): string {
    const bowlerNumbers = order.filter((number) => fields.text(`bowls${number}`));
    const typed = bowlerNumbers.map((number) => fields.number(`handicap${number}`) ?? 0);
    return nextGame({ bowlerNumbers, handicaps: byAverage ? null : typed, rules: rulesIn(fields) });
  }

  return (
    <Dialog title={`Game ${gameNumber + 1} on ${lanesIn(board)}`} onClose={onClose}>
      <ChangeForm action={`Start game ${gameNumber + 1}`} onSubmit={start} onDone={onClose}>
        <ol class="order">
          {order.map((number, place) => {
            const { name, handicap } = bowlers.get(number) ?? {};
            return (
              <li key={number}>
                <Tick
                  label={<bdi>{name}</bdi>}
                  name={`bowls${number}`}
                  usual={stillIn.includes(number)}
                />
                {!byAverage && (
                  <NumberField
                    label="Handicap"
                    name={`handicap${number}`}
                    usual={handicap}
                    min={-300}
                  />
                )}
                <button
                  type="button"
                  aria-label={`Move ${name} up`}
                  disabled={place === 0}
                  onClick={() => setMoved(movedUp(order, place))}
                >
                  ↑
                </button>
              </li>
            );
          })}
        </ol>
        <RulesFields rules={rules} byAverage={byAverage} setByAverage={setByAverage} />
      </ChangeForm>
    </Dialog>
  );
}
