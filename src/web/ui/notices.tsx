import './notices.css';
import type { ComponentChildren, VNode } from 'preact';
import type { Live } from '../client/use-live.js';

/** Fills the place of something that is empty, loading or refused. */
export function Notice({
  title,
  children,
}: {
  title: string;
  children?: ComponentChildren;
}): VNode {
  return (
    <div class="notice">
      <h2>{title}</h2>
      {children}
    </div>
  );
}

/** Stands in until a subscription has something to show. */
export function Waiting({ live }: { live: Live<unknown> }): VNode {
  if (!live.refusal) return <Notice title={live.offline ? 'Waiting for the server' : 'Loading…'} />;
  return (
    <Notice title="This can’t be shown">
      <p role="alert">{live.refusal.message}</p>
    </Notice>
  );
}

export function OfflineBanner({ live }: { live: { offline?: boolean } }): VNode | null {
  if (!live.offline) return null;
  return (
    <p class="offline" role="alert">
      Offline. Scores may be out of date. Reconnecting…
    </p>
  );
}

export function Refusal({ text }: { text: string | undefined }): VNode | null {
  if (!text) return null;
  return (
    <p class="refusal" role="alert">
      {text}
    </p>
  );
}
