import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Refusal as RefusalError } from '../../rules/refusal.js';
import { outbox, useChanges } from '../client/changes.js';
import { isPending } from '../client/outbox.js';
import { ChangeLine, useShownHere } from './change-list.js';
import { Refusal } from './notices.js';

/** Reads a form's fields by name. A blank number is null. */
export interface Fields {
  readonly text: (name: string) => string;
  readonly number: (name: string) => number | null;
}

/** The id of a change whose answer the form waits for, or nothing if it is done already. */
export type Submitted = string | void;

interface Props {
  /** The words on its button. */
  readonly action: string;
  /** It may throw a refusal, which the form then shows. */
  readonly onSubmit: (fields: Fields) => Submitted;
  readonly onDone?: () => void;
  /** What the form would write over. If that changes while it is open, it asks again. */
  readonly replaces?: string | number;
  /** A question to show before submitting, if there is one. A second press goes ahead. */
  readonly doubt?: (fields: Fields) => string | undefined;
  readonly isReady?: boolean;
  readonly children?: ComponentChildren;
}

const CHANGED_BY_ANOTHER =
  'Someone else has changed this since you opened it. Check it, or save again to replace theirs.';

export function fieldsOf(form: HTMLFormElement): Fields {
  const data = new FormData(form);
  const text = (name: string): string => (data.get(name) as string | null) ?? '';
  return { text, number: (name) => (text(name) ? Number(text(name)) : null) };
}

/** A form that makes one change. After a refusal it keeps what was typed. If it closes before the answer comes, the page's list shows the change. */
export function ChangeForm(props: Props): VNode {
  const { action, onSubmit, onDone, replaces, doubt, isReady = true, children } = props;
  const [id, setId] = useState<string>();
  const [lastSeen, setLastSeen] = useState(replaces);
  const [warning, warn] = useState<string>();
  const change = useChanges().find((each) => each.id === id);
  const busy = !isReady || (!!change && (isPending(change) || change.state === 'entered'));
  useShownHere(id);
  useLayoutEffect(() => {
    if (change?.state === 'entered') onDone?.();
  }, [change?.state]);

  function trySubmit(fields: Fields): void {
    // The last try's refusal is dismissed, since whoever tries again has read it.
    if (id) outbox.dismiss(id);
    setLastSeen(replaces);
    if (lastSeen !== replaces) return warn(CHANGED_BY_ANOTHER);
    try {
      const question = doubt?.(fields);
      if (question && question !== warning) return warn(question);
      warn(undefined);
      const submitted = onSubmit(fields);
      if (submitted) setId(submitted);
      else onDone?.();
    } catch (error) {
      if (!(error instanceof RefusalError)) throw error;
      warn(error.message);
    }
  }

  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        if (!busy) trySubmit(fieldsOf(event.currentTarget));
      }}
    >
      {children}
      {/* Not `disabled`, which would make the button lose the focus. */}
      <button class="primary" aria-disabled={busy}>
        {action}
      </button>
      <Refusal text={warning} />
      {change && <ChangeLine change={change} />}
    </form>
  );
}
