// What this browser is signed in as. It is all in one place, so that signing out ends all of it, in every tab.
const TOKEN = 'pinfall:token';
/** Followed by the path of the link that brought the key, since one computer may drive several TVs. */
const KEY = 'pinfall:key:';
/** The link that this tab was opened by. Its key goes with the tab from page to page. */
const LINK = 'pinfall:link';

/** A key comes in the fragment, which reaches no server or log. */
function takeKeyFromLink(): void {
  const key = new URLSearchParams(location.hash.slice(1)).get('key');
  if (!key) return;
  localStorage.setItem(KEY + location.pathname, key);
  sessionStorage.setItem(LINK, location.pathname);
  // Otherwise Back would bring it back after signing out.
  history.replaceState(null, '', location.pathname + location.search);
}

function storedKey(): string | null {
  const linked = localStorage.getItem(KEY + sessionStorage.getItem(LINK));
  if (linked) return linked;
  sessionStorage.setItem(LINK, location.pathname);
  return localStorage.getItem(KEY + location.pathname);
}

/** The token comes first, so that no page looks more limited than a new tab would be. */
function secret(): string | null {
  return localStorage.getItem(TOKEN) ?? storedKey();
}

takeKeyFromLink();
const loadedWith = secret();

/** Loading again drops the socket, and all that was shown under the old credentials. */
function reloadIfChanged(): void {
  takeKeyFromLink();
  if (secret() !== loadedWith) location.reload();
}

for (const event of ['storage', 'pageshow', 'hashchange']) {
  window.addEventListener(event, reloadIfChanged);
}

/** As headers, and as a socket's `connectionParams`. */
export function credentials(): Record<string, string> {
  const current = secret();
  return current ? bearer(current) : {};
}

/** What can't go in a header can't be right either, so it is sent as something harmless. */
export function bearer(text: string): Record<string, string> {
  return { authorization: `Bearer ${text.replace(/[^ -~]/g, '?')}` };
}

export function isSignedIn(): boolean {
  return secret() !== null;
}

/** Whether this tab was opened by a link whose key the desk token is standing in front of. */
export function hasUnusedKey(): boolean {
  return localStorage.getItem(TOKEN) !== null && storedKey() !== null;
}

export function signIn(token: string): void {
  localStorage.setItem(TOKEN, token);
  location.reload();
}

export function keepOnlyKeys(): void {
  localStorage.removeItem(TOKEN);
  location.reload();
}

export function signOut(): void {
  for (const name of Object.keys(localStorage)) {
    if (name.startsWith(KEY)) localStorage.removeItem(name);
  }
  keepOnlyKeys();
}
