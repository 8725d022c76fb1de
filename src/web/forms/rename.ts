import { outbox, reportUnfinished, submit, whenEnded } from '../client/changes.js';
import { RenameBowlerDocument, type RenameBowlerMutation } from '../client/generated.js';
import { isolated } from '../ui/text.js';

/** `refused` has changed nothing. */
export type Ending = 'done' | 'refused' | 'stopped';

/** Calls again while there is more. If it can't finish, the page's list says so. Returns the first call's id. */
export function renameEverywhere(
  name: string,
  newName: string,
  onEnd: (ending: Ending) => void,
): string {
  const what = `Renaming ${isolated(name)} to ${isolated(newName)}`;

  function sayItStopped(): void {
    const advice = `It stopped part-way, so some games may still be under ${isolated(name)}. To finish, rename them again on their page.`;
    reportUnfinished(`The rest of ${what.replace('R', 'r')}`, advice);
  }

  function end(ending: Ending): void {
    window.removeEventListener('pagehide', sayItStopped);
    if (ending === 'stopped') sayItStopped();
    onEnd(ending);
  }

  function call(isFirst: boolean): string {
    const id = submit(what, RenameBowlerDocument, { name, newName });
    whenEnded(id, (change) => {
      if (change?.state !== 'entered') return end(isFirst ? 'refused' : 'stopped');
      // One that was cancelled too late has no answer.
      const answer = change.answer as RenameBowlerMutation | undefined;
      if (!answer?.renameBowler.more) return end(answer ? 'done' : 'stopped');
      outbox.dismiss(id);
      call(false);
    });
    return id;
  }

  window.addEventListener('pagehide', sayItStopped);
  return call(true);
}
