// What this browser is signed in as. It is all in one place, so that signing out ends all of it, in every tab.
// Other files know a token or key by its name in storage, and never hold the secret itself.
import { inBrowser, inTab } from './storage.js';

const TOKEN = 'pinfall:token';
/** A key's name is this, the path of the link that brought it, and the time, so that no key replaces another. */
const KEY_PREFIX = 'pinfall:key:';
/** Where a tab notes which key it uses (the name, less its prefix), so that it keeps that key from page to page. */
const TAB_KEY = 'pinfall:link';

/** Stores the key in the address's fragment. A link carries it there because a fragment reaches no server or log. */
function takeKeyFromLink(): void {
  const key = new URLSearchParams(location.hash.slice(1)).get('key');
  if (!key) return;
  const known = keysForThisPage().find((name) => inBrowser.get(name) === key);
  const name = known ?? `${KEY_PREFIX}${location.pathname} ${Date.now()}`;
  inBrowser.set(name, key);
  inTab.set(TAB_KEY, name.slice(KEY_PREFIX.length));
  // The key leaves the address, or Back would restore it after signing out. With no storage it must stay, for a reload.
  if (inBrowser.lasts) history.replaceState(null, '', location.pathname + location.search);
}

/** The names of the keys whose links led to this page, oldest first. */
export function keysForThisPage(): string[] {
  return inBrowser
    .namesFrom(KEY_PREFIX)
    .filter((name) => name.split(' ')[0] === KEY_PREFIX + location.pathname);
}

/** The names of the token and of every key. */
export function allKeys(): string[] {
  return [...inBrowser.namesFrom(TOKEN), ...inBrowser.namesFrom(KEY_PREFIX)];
}

function keyOfTab(): string | undefined {
  const linked = KEY_PREFIX + inTab.get(TAB_KEY);
  const name = inBrowser.get(linked) ? linked : keysForThisPage().pop();
  if (name) inTab.set(TAB_KEY, name.slice(KEY_PREFIX.length));
  return name;
}

/** The name of the token if there is one, or else of this tab's key. So no page looks more limited than a new tab would be. */
export function keyInUse(): string | undefined {
  return inBrowser.get(TOKEN) ? TOKEN : keyOfTab();
}

/** The headers, or a socket's `connectionParams`, for the key of this name. If there is none, they are for the key in use. */
export function credentials(name = ''): Record<string, string> {
  const secret = inBrowser.get(name) ?? inBrowser.get(keyInUse() ?? '');
  return secret ? bearer(secret) : {};
}

/** A character that can't go in a header would make `fetch` throw. No token has one, so it is sent as "?", and refused. */
export function bearer(text: string): Record<string, string> {
  return { authorization: `Bearer ${text.replace(/[^ -~]/g, '?')}` };
}

takeKeyFromLink();
const loadedWith = credentials().authorization;

/** Loading again drops the socket, and all that was shown under the old credentials. */
function reloadIfChanged(): void {
  takeKeyFromLink();
  if (credentials().authorization !== loadedWith) location.reload();
}

for (const event of ['storage', 'pageshow', 'hashchange']) {
  window.addEventListener(event, reloadIfChanged);
}

export function isSignedIn(): boolean {
  return keyInUse() !== undefined;
}

/** Whether this tab came from a link with a key, but uses the desk token instead. */
export function hasUnusedKey(): boolean {
  return keyInUse() === TOKEN && keyOfTab() !== undefined;
}

export function signIn(token: string): void {
  inBrowser.set(TOKEN, token);
  location.reload();
}

/** Makes this tab use another key, and forgets the `dead` ones. */
export function switchKey(name: string, dead: readonly string[]): void {
  for (const each of dead) inBrowser.set(each, null);
  inTab.set(TAB_KEY, name.slice(KEY_PREFIX.length));
  if (inTab.lasts) reloadIfChanged();
}

export function forgetToken(): void {
  inBrowser.set(TOKEN, null);
  location.reload();
}

export function signOut(): void {
  for (const name of allKeys()) inBrowser.set(name, null);
  history.replaceState(null, '', location.pathname + location.search);
  location.reload();
}
