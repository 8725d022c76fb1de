import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { isPending, useChanges } from '../client/changes.js';
import { ChangeLine, useShownHere } from './change-list.js';

/** Reads a form's fields by name. A blank number is null. */
export interface Fields {
  readonly text: (name: string) => string;
  readonly number: (name: string) => number | null;
}

interface Props {
  readonly action: string;
  /** Returns the id of the change that it submitted, if it did. */
  readonly onSubmit: (fields: Fields) => string | void;
  readonly onDone?: () => void;
  readonly children?: ComponentChildren;
}

export function fieldsOf(form: HTMLFormElement): Fields {
  const data = new FormData(form);
  const text = (name: string): string => (data.get(name) as string | null) ?? '';
  return { text, number: (name) => (text(name) ? Number(text(name)) : null) };
}

/** A form that makes one change. After a refusal it keeps what was typed. If it closes first, the page's list takes over. */
export function ChangeForm({ action, onSubmit, onDone, children }: Props): VNode {
  const [id, setId] = useState<string>();
  const change = useChanges().find((each) => each.id === id);
  const busy = change !== undefined && (isPending(change) || change.state === 'entered');
  useShownHere(id);
  useLayoutEffect(() => {
    if (change?.state === 'entered') onDone?.();
  }, [change?.state]);

  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        if (busy) return;
        setId(onSubmit(fieldsOf(event.currentTarget)) ?? undefined);
      }}
    >
      {children}
      {/* A disabled button would lose the focus. */}
      <button class="primary" aria-disabled={busy}>
        {action}
      </button>
      {change && <ChangeLine change={change} />}
    </form>
  );
}
