import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { bearer, signIn } from '../client/credentials.js';
import { AccessDocument } from '../client/generated.js';
import { request } from '../client/request.js';
import { fieldsOf } from './change-form.js';
import { Dialog } from './dialog.js';
import { Refusal } from './notices.js';

export function SignIn({ label = 'Sign in' }: { label?: string }): VNode {
  const [open, setOpen] = useState(false);
  const [refusal, setRefusal] = useState<string>();

  async function tryToken(token: string): Promise<void> {
    const { access } = await request(AccessDocument, {}, { headers: bearer(token) });
    if (access.actor === 'DESK') signIn(token);
    else setRefusal('That isn’t the desk token.');
  }

  return (
    <>
      <button onClick={() => setOpen(true)}>{label}</button>
      {open && (
        <Dialog title="Sign in as the desk" onClose={() => setOpen(false)}>
          <form
            class="stack"
            onSubmit={(event) => {
              event.preventDefault();
              tryToken(fieldsOf(event.currentTarget).text('token').trim()).catch((error: Error) =>
                setRefusal(error.message),
              );
            }}
          >
            <label>
              Desk token{' '}
              <input name="token" type="password" autocomplete="current-password" required />
            </label>
            <Refusal text={refusal} />
            <button class="primary">Continue</button>
          </form>
        </Dialog>
      )}
    </>
  );
}
