import './keys-dialog.css';
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { submit } from '../client/changes.js';
import {
  CreateKeyDocument,
  RevokeKeysDocument,
  type CreateKeyMutationVariables,
  type RevokeKeysMutationVariables,
} from '../client/generated.js';
import { request, STILL_TRYING } from '../client/request.js';
import { Confirm } from '../ui/confirm.js';
import { CopyButton } from '../ui/copy-button.js';
import { Dialog } from '../ui/dialog.js';
import { Refusal } from '../ui/notices.js';
import { QrCode } from '../ui/qr-code.js';
import { dateAndTime } from '../ui/text.js';

export const YEAR_MINUTES = 365 * 24 * 60;

export interface Offer {
  readonly name: string;
  readonly grants: string;
  /** The page that its link opens. Without one it is for a program, which needs the key alone. */
  readonly path?: string;
  readonly key: CreateKeyMutationVariables;
}

interface Link {
  readonly offer: Offer;
  readonly key: string;
  readonly expiresAt: string;
}

export interface Revocation {
  readonly button: string;
  readonly whose: string;
  /** Where else the keys are in use, such as "on its TV too". */
  readonly also?: string;
  readonly of: RevokeKeysMutationVariables;
}

interface Props {
  /** Such as "lane 7". */
  readonly subject: string;
  readonly offers: readonly Offer[];
  readonly revocations: readonly Revocation[];
  readonly onClose: () => void;
  readonly children?: ComponentChildren;
}

/** Makes links that carry a key, and revokes them. */
export function KeysDialog({ subject, offers, revocations, onClose, children }: Props): VNode {
  const [revoking, setRevoking] = useState<Revocation>();
  const [link, setLink] = useState<Link>();
  const [refusal, setRefusal] = useState<string>();

  function make(offer: Offer): void {
    const onRetry = (): void => setRefusal(STILL_TRYING);
    request(CreateKeyDocument, offer.key, { onRetry })
      .finally(() => setRefusal(undefined))
      .then(
        ({ createKey }) => setLink({ offer, ...createKey }),
        (error: Error) => setRefusal(error.message),
      );
  }

  if (revoking) return <RevokeDialog {...revoking} onClose={onClose} />;

  return (
    <Dialog title={link ? titleOf(link.offer, subject) : `Links for ${subject}`} onClose={onClose}>
      {link ? (
        <LinkDetails link={link} />
      ) : (
        <>
          {children}
          {offers.map((offer) => (
            <button class="offer" onClick={() => make(offer)}>
              {offer.name} <small class="quiet">{offer.grants}</small>
            </button>
          ))}
          <div class="choices">
            {revocations.map((each) => (
              <button onClick={() => setRevoking(each)}>{each.button}</button>
            ))}
          </div>
        </>
      )}
      <Refusal text={refusal} />
      {offers.some(({ path }) => path) &&
        /^(localhost|127\.|\[::1\]|0\.0\.0\.0)/.test(location.hostname) && (
          <p class="quiet">
            These links work only on this computer. For other devices, open the desk at its network
            address.
          </p>
        )}
    </Dialog>
  );
}

export function RevokeDialog({
  whose,
  also,
  of,
  onClose,
}: Omit<Revocation, 'button'> & { onClose: () => void }): VNode {
  return (
    <Confirm
      title={`Revoke the keys of ${whose}?`}
      action="Revoke keys"
      onConfirm={() => submit(`Revoking the keys of ${whose}`, RevokeKeysDocument, of)}
      onClose={onClose}
    >
      Every key made so far for {whose} stops working at once{also && `, ${also}`}. Later keys work.
    </Confirm>
  );
}

function titleOf({ name, path }: Offer, subject: string): string {
  return path ? `${subject.replace(/^lane/, 'Lane')}: ${name}` : name;
}

function LinkDetails({ link: { offer, key, expiresAt } }: { link: Link }): VNode {
  const url = offer.path && `${location.origin}${offer.path}#key=${key}`;
  return (
    <>
      {url && <QrCode url={url} label="QR code of the link" />}
      <p>
        {offer.grants}, until {dateAndTime(expiresAt)}.
      </p>
      <div class="fields">
        <label>
          {url ? 'Link' : 'Key'} <input readOnly value={url ?? key} />
        </label>
        <CopyButton label="Copy" text={url ?? key} />
      </div>
    </>
  );
}
