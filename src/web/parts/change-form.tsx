import type { ComponentChildren, VNode } from 'preact';
import { useChange, type Send } from '../client/use-change.js';
import { ChangeNotice } from './notices.js';

/** Reads a form's fields by name. Blank ones are null. */
export interface Fields {
  readonly text: (name: string) => string;
  readonly number: (name: string) => number | null;
}

interface Props {
  readonly action: string;
  /** Resolves to null if the change was refused. */
  readonly onSubmit: (send: Send, fields: Fields) => Promise<unknown>;
  readonly onDone?: () => void;
  readonly children?: ComponentChildren;
}

export function fieldsOf(form: HTMLFormElement): Fields {
  const data = new FormData(form);
  const text = (name: string): string => (data.get(name) as string | null) ?? '';
  return { text, number: (name) => (text(name) ? Number(text(name)) : null) };
}

/** A form that makes one change. After a refusal it keeps what was typed. */
export function ChangeForm({ action, onSubmit, onDone, children }: Props): VNode {
  const [send, state] = useChange();
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        void onSubmit(send, fieldsOf(event.currentTarget)).then((done) => done && onDone?.());
      }}
    >
      <fieldset class="stack" disabled={state.sending}>
        {children}
        <ChangeNotice state={state} />
        <button class="primary">{action}</button>
      </fieldset>
    </form>
  );
}
