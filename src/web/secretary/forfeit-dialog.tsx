import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { ForfeitMatchDocument } from '../client/generated.js';
import { Dialog } from '../ui/dialog.js';
import { isRecorded, type MatchProps, type Side } from './league.js';
import { PreviewedForm } from './previewed-form.js';
import { matchName, teamName } from './words.js';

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
        variablesFrom={() => ({ week: week.number, team: side.team, forfeited })}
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
