import type { VNode } from 'preact';
import { submit } from '../client/changes.js';
import { RecordMatchDocument } from '../client/generated.js';
import { Confirm } from '../ui/confirm.js';
import { addressOf, type MatchProps } from './league.js';
import { matchName } from './words.js';

export function EraseDialog({ week, match, onClose }: MatchProps): VNode {
  const name = matchName(week, match);
  const variables = { ...addressOf(week, match), lines: [], expectedVersion: match.version };
  return (
    <Confirm
      title={`Erase the recap of ${name}?`}
      action="Erase recap"
      onConfirm={() => submit(`Erasing the recap of ${name}`, RecordMatchDocument, variables)}
      onClose={onClose}
    >
      Its scores leave week {week.number}, and the averages and standings follow. An entering
      average that was typed in it stays, and can be removed under Members. For scores that are in
      the wrong week, choose another in the recap instead.
    </Confirm>
  );
}
