import type { ComponentChildren, VNode } from 'preact';
import { ChangeForm, type Submitted } from './change-form.js';
import { Dialog } from './dialog.js';

interface Props {
  readonly title: string;
  readonly action: string;
  readonly onConfirm: () => Submitted;
  readonly onClose: () => void;
  readonly children: ComponentChildren;
}

/** Asks before a change that would be costly if it were made by a slip. */
export function Confirm({ title, action, onConfirm, onClose, children }: Props): VNode {
  return (
    <Dialog title={title} onClose={onClose}>
      <ChangeForm action={action} onSubmit={onConfirm} onDone={onClose}>
        <p>{children}</p>
      </ChangeForm>
    </Dialog>
  );
}
