import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { bearer, signIn } from '../client/credentials.js';
import { AccessDocument } from '../client/generated.js';
import { request, STILL_TRYING } from '../client/request.js';
import { inBrowser } from '../client/storage.js';
import { fieldsOf } from './change-form.js';
import { Dialog } from './dialog.js';
import { Refusal } from './notices.js';

const NO_STORAGE =
  'This browser keeps nothing, so it can’t stay signed in. Open a link from the desk.';

export function SignIn({ label = 'Sign in' }: { label?: string }): VNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button onClick={() => setOpen(true)}>{label}</button>
      {open && (
        <Dialog title="Sign in as the desk" onClose={() => setOpen(false)}>
          {inBrowser.lasts ? <TokenForm /> : <Refusal text={NO_STORAGE} />}
        </Dialog>
      )}
    </>
  );
}

/** Closing the form stops its request, so that a late answer can't sign anyone in. */
function TokenForm(): VNode {
  const [typed, setTyped] = useState<{ token: string }>();
  const [refusal, setRefusal] = useState<string>();
  useEffect(() => {
    if (!typed) return;
    const asking = new AbortController();
    const onRetry = (): void => setRefusal(STILL_TRYING);
    request(
      AccessDocument,
      {},
      { headers: bearer(typed.token), signal: asking.signal, onRetry },
    ).then(
      ({ access }) =>
        access.actor === 'DESK' ? signIn(typed.token) : setRefusal('That isn’t the desk token.'),
      (error: Error) => asking.signal.aborted || setRefusal(error.message),
    );
    return () => asking.abort();
  }, [typed]);

  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        setTyped({ token: fieldsOf(event.currentTarget).text('token').trim() });
      }}
    >
      <label>
        Desk token <input name="token" type="password" autocomplete="current-password" required />
      </label>
      <Refusal text={refusal} />
      <button class="primary">Continue</button>
    </form>
  );
}
