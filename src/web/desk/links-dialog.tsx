import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { CreateKeyDocument, type CreateKeyMutationVariables } from '../client/generated.js';
import { request } from '../client/request.js';
import { Dialog } from '../parts/dialog.js';
import { ChangeNotice } from '../parts/notices.js';
import { QrCode } from '../parts/qr-code.js';
import { dateAndTime } from '../parts/words.js';

const EVENING = 6 * 60;
const YEAR = 365 * 24 * 60;

interface Offer {
  readonly name: string;
  readonly grants: string;
  readonly path: string;
  readonly key: CreateKeyMutationVariables;
}

interface Link {
  readonly offer: Offer;
  readonly url: string;
  readonly expiresAt: string;
}

function offersFor(lane: string, gameId: string | undefined): Offer[] {
  const keypad = `/lane/${lane}/console`;
  const party = {
    name: 'Party’s phones',
    grants: 'Keeps score for this party’s games only',
    path: keypad,
    key: { gameId, readOnly: false, minutes: EVENING },
  };
  return [
    ...(gameId ? [party] : []),
    {
      name: 'TV',
      grants: 'Shows this lane, and can change nothing',
      path: `/lane/${lane}`,
      key: { lane, readOnly: true, minutes: YEAR },
    },
    {
      name: 'Lane’s own keypad',
      grants: 'Starts and scores any game on this lane',
      path: keypad,
      key: { lane, readOnly: false, minutes: YEAR },
    },
  ];
}

export function LinksDialog({
  lane,
  gameId,
  onClose,
}: {
  lane: string;
  gameId?: string;
  onClose: () => void;
}): VNode {
  const [link, setLink] = useState<Link>();
  const [refusal, setRefusal] = useState<string>();

  function make(offer: Offer): void {
    request(CreateKeyDocument, offer.key).then(
      ({ createKey: { key, expiresAt } }) =>
        setLink({ offer, expiresAt, url: `${location.origin}${offer.path}#key=${key}` }),
      (error: Error) => setRefusal(error.message),
    );
  }

  return (
    <Dialog
      title={link ? `Lane ${lane}: ${link.offer.name}` : `Links for lane ${lane}`}
      onClose={onClose}
    >
      {link ? (
        <>
          <QrCode url={link.url} label="QR code of the link" />
          <p>
            {link.offer.grants}, until {dateAndTime(link.expiresAt)}.
          </p>
          <label>
            Link{' '}
            <input readOnly value={link.url} onFocus={(event) => event.currentTarget.select()} />
          </label>
        </>
      ) : (
        offersFor(lane, gameId).map((offer) => (
          <button class="offer" onClick={() => make(offer)}>
            {offer.name} <small class="quiet">{offer.grants}</small>
          </button>
        ))
      )}
      <ChangeNotice state={{ refusal }} />
      {/^(localhost|127\.|\[::1\]|0\.0\.0\.0)/.test(location.hostname) && (
        <p class="quiet">
          These links work only on this computer. For other devices, open the desk at its network
          address.
        </p>
      )}
    </Dialog>
  );
}
