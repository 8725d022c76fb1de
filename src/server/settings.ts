export interface Settings {
  readonly host: string;
  readonly port: number;
  readonly token?: string;
  readonly private?: boolean;
  readonly allowOrigin?: readonly string[];
  readonly trustProxy?: boolean;
  /** Operations a second from one address, and as many new sockets. */
  readonly rateLimit?: number;
  readonly pingMs?: number;
}

export const DEFAULT_RATE_LIMIT = 300;

export function isLoopback(hostname: string): boolean {
  return /^(([\w-]+\.)*localhost|127(\.\d{1,3}){3}|::1|\[::1\])$/i.test(hostname);
}

/** Refuses to start a server that would be open to a network, or only seem private. */
export function checkSettings({ host, token, private: isPrivate }: Settings): void {
  if (token !== undefined) {
    if (/^[ -~]{16,}$/.test(token)) return;
    throw new Error('PINFALL_TOKEN must be 16 or more plain ASCII characters.');
  }
  const how = 'set PINFALL_TOKEN to a secret of 16 characters or more';
  if (!isLoopback(host)) throw new Error(`To serve on ${host}, where others can reach it, ${how}.`);
  if (isPrivate) throw new Error(`To use --private, ${how}.`);
}
