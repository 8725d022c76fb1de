// The changes to a match that ask first.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { submit } from '../client/changes.js';
import { ForfeitMatchDocument, RecordMatchDocument } from '../client/generated.js';
import { Confirm } from '../ui/confirm.js';
import { Dialog } from '../ui/dialog.js';
import { addressOf, isRecorded, type MatchProps, type Side } from './league.js';
import { matchName, teamName } from './words.js';
import { PreviewedForm } from './previewed-form.js';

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

export function ForfeitDialog({ week, match, onClose }: MatchProps): VNode {
  const [side, choose] = useState<Side>();
  const { league } = week;
  const name = matchName(week, match);
  if (!side) {
    return (
      <Dialog title={`Forfeits in ${name}`} onClose={onClose}>
        {match.sides.map((each) => (
          <button class="offer" onClick={() => choose(each)}>
            {each.forfeited ? 'Take back the forfeit' : 'Forfeit'} by {teamName(league, each.team)}…
          </button>
        ))}
      </Dialog>
    );
  }
  const team = teamName(league, side.team);
  const forfeited = !side.forfeited;
  const what = `${forfeited ? 'Forfeit' : 'Taking back the forfeit'} by ${team}`;
  const opponent =
    isRecorded(match) || match.games.length > 0
      ? 'An opponent keeps what it has won, and can earn more.'
      : 'An opponent must still bowl to earn theirs.';
  return (
    <Dialog
      title={`${forfeited ? 'Enter a' : 'Take back the'} forfeit by ${team}?`}
      onClose={onClose}
    >
      <PreviewedForm
        league={league}
        operation={ForfeitMatchDocument}
        asks={() => ({ week: week.number, team: side.team, forfeited })}
        action={forfeited ? 'Enter forfeit' : 'Take it back'}
        what={what}
        onDone={onClose}
      >
        <p>
          In week {week.number}’s {name}, {team}{' '}
          {forfeited ? `will lose every point. ${opponent}` : 'will be in the match again.'}
        </p>
      </PreviewedForm>
    </Dialog>
  );
}
