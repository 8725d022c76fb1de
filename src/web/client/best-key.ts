// A browser may hold an old token, a lane's key and a party's all at once. Only the server knows what each is good for.
import { laneNamed } from '../../game/lanes.js';
import { subjectOfPage } from './address.js';
import { allKeys, credentials, keyInUse, keysForThisPage, switchKey } from './credentials.js';
import { AccessDocument, type AccessQuery } from './generated.js';
import { request } from './request.js';

type Access = AccessQuery['access'];

/** Moves to the key that does most on this page, and forgets those that no longer work. */
export async function takeBestKey(
  current: Access,
  gameId: string | undefined,
  signal: AbortSignal,
): Promise<void> {
  const inUse = keyInUse();
  const others = allKeys().filter((name) => name !== inUse);
  if (current.actor === 'DESK' || !current.hasToken || others.length === 0) return;
  const keys = inUse ? [{ name: inUse, access: current }] : [];
  for (const name of others) {
    const { access } = await request(
      AccessDocument,
      { gameId },
      { signal, headers: credentials(name) },
    );
    keys.push({ name, access });
  }

  /** 0 for a key that is no use here. Being made for this page counts most, and then being able to make changes. */
  function rankOf({ name, access }: (typeof keys)[number]): number {
    const { actor, lane, leagueId, canChange } = access;
    const subject = subjectOfPage();
    const isForHere =
      lane === laneNamed(subject) || leagueId === subject || (!!gameId && canChange);
    if (!actor || !(isForHere || name === inUse || keysForThisPage().includes(name))) return 0;
    // A lane's key wins a tie, since it keeps a tablet on its lane. A party's key would follow the party when it moves.
    return 1 + (isForHere ? 4 : 0) + (canChange ? 2 : 0) + (actor === 'LANE_KEY' ? 1 : 0);
  }
  const [best] = keys.filter(rankOf).sort((a, b) => rankOf(b) - rankOf(a));
  const dead = keys.filter(({ access }) => !access.actor).map(({ name }) => name);
  if (best) switchKey(best.name, dead);
}
