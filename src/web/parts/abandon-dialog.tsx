import type { VNode } from 'preact';
import { AbandonGameDocument } from '../client/generated.js';
import { ChangeForm } from './change-form.js';
import { Dialog } from './dialog.js';

export function AbandonDialog({ gameId, onClose }: { gameId: string; onClose: () => void }): VNode {
  return (
    <Dialog title="Abandon this game?" onClose={onClose}>
      <ChangeForm
        action="Abandon game"
        onSubmit={(send) => send(AbandonGameDocument, { gameId })}
        onDone={onClose}
      >
        <p>The scores stay as they are, and the lane can take another game.</p>
      </ChangeForm>
    </Dialog>
  );
}
