const KEY = 'pinfall:key';
const TOKEN = 'pinfall:token';

// A key comes in the fragment, which reaches no server or log. The tab keeps it, so links needn't carry it.
const linked = new URLSearchParams(location.hash.slice(1)).get('key');
if (linked) sessionStorage.setItem(KEY, linked);
window.addEventListener('hashchange', () => location.reload());

/** As headers, and as a socket's `connectionParams`. */
export function credentials(): Record<string, string> {
  const secret = sessionStorage.getItem(KEY) ?? localStorage.getItem(TOKEN);
  return secret ? bearer(secret) : {};
}

/** What can't go in a header can't be right either, so it is sent as something harmless. */
export function bearer(secret: string): Record<string, string> {
  return { authorization: `Bearer ${secret.replace(/[^ -~]/g, '?')}` };
}

/** Null signs out. The page loads again, so that its socket has the new credentials too. */
export function keepToken(token: string | null): void {
  sessionStorage.removeItem(KEY);
  if (token) localStorage.setItem(TOKEN, token);
  else localStorage.removeItem(TOKEN);
  history.replaceState(null, '', location.pathname);
  location.reload();
}
