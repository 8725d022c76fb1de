// What this browser is signed in as. It is all in one place, so that signing out ends all of it, in every tab.
import { inBrowser, inTab } from './storage.js';

const TOKEN = 'pinfall:token';
/** Followed by the path of the link that brought the key, and the time, so that no key replaces another. */
const KEY = 'pinfall:key:';
/** The rest of the name of this tab's key, which goes with the tab from page to page. */
const LINK = 'pinfall:link';

/** A key comes in the fragment, which reaches no server or log. */
function takeKeyFromLink(): void {
  const key = new URLSearchParams(location.hash.slice(1)).get('key');
  if (!key) return;
  const known = keysForThisPage().find((name) => inBrowser.get(name) === key);
  const name = known ?? `${KEY}${location.pathname} ${Date.now()}`;
  inBrowser.set(name, key);
  inTab.set(LINK, name.slice(KEY.length));
  // Otherwise Back would bring it back after signing out. With no storage, a reload needs it.
  if (inBrowser.lasts) history.replaceState(null, '', location.pathname + location.search);
}

/** The names of those whose links led here, oldest first. */
export function keysForThisPage(): string[] {
  return inBrowser.namesFrom(KEY).filter((name) => name.split(' ')[0] === KEY + location.pathname);
}

/** The names of the token and of every key. */
export function allKeys(): string[] {
  return [...inBrowser.namesFrom(TOKEN), ...inBrowser.namesFrom(KEY)];
}

function keyOfTab(): string | undefined {
  const linked = KEY + inTab.get(LINK);
  const name = inBrowser.get(linked) ? linked : keysForThisPage().pop();
  if (name) inTab.set(LINK, name.slice(KEY.length));
  return name;
}

/** The token comes first, so that no page looks more limited than a new tab would be. */
export function keyInUse(): string | undefined {
  return inBrowser.get(TOKEN) ? TOKEN : keyOfTab();
}

/** As headers, and as a socket's `connectionParams`. If the key that is named has gone, it is the one in use. */
export function credentials(name = ''): Record<string, string> {
  const secret = inBrowser.get(name) ?? inBrowser.get(keyInUse() ?? '');
  return secret ? bearer(secret) : {};
}

/** What can't go in a header can't be right either, so it is sent as something harmless. */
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

/** Whether this tab was opened by a link whose key the desk token is standing in front of. */
export function hasUnusedKey(): boolean {
  return keyInUse() === TOKEN && keyOfTab() !== undefined;
}

export function signIn(token: string): void {
  inBrowser.set(TOKEN, token);
  location.reload();
}

export function switchKey(name: string, dead: readonly string[]): void {
  for (const each of dead) inBrowser.set(each, null);
  inTab.set(LINK, name.slice(KEY.length));
  if (inTab.lasts) reloadIfChanged();
}

export function keepOnlyKeys(): void {
  inBrowser.set(TOKEN, null);
  location.reload();
}

export function signOut(): void {
  for (const name of allKeys()) inBrowser.set(name, null);
  history.replaceState(null, '', location.pathname + location.search);
  location.reload();
}
