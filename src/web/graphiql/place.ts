import { AccessDocument, TypedDocumentString } from '../client/generated.js';
import { request } from '../client/request.js';

/** Where the tour may bowl, if anywhere, and what to tell the visitor, in lines. */
interface Place {
  readonly lane?: string;
  readonly note: readonly string[];
}

interface Lane {
  readonly id: string;
  readonly scoreboard: { readonly bowlers: readonly { readonly name: string }[] } | null;
}

const Parties = new TypedDocumentString<{ lanes: readonly Lane[] }, object>(
  'query Parties { lanes { id scoreboard { bowlers { name } } } }',
);

const HasLane = new TypedDocumentString<{ lane: object | null }, { id: string }>(
  'query HasLane($id: ID!) { lane(id: $id) { id } }',
);

export async function findPlace(): Promise<Place> {
  const { access } = await request(AccessDocument, {});
  if (access.actor !== 'DESK') {
    return { note: ['This server has a desk token, and', 'the tour needs it. Sign in first.'] };
  }

  // A lane with a finished game isn't free: its party may be between games.
  const { lanes } = await request(Parties, {});
  const free = lanes.find(({ scoreboard }) => !scoreboard)?.id ?? (await unlistedLane(lanes));
  if (free) return { lane: free, note: [`Lane ${free} was free when this tab opened.`] };

  const own = lanes.find(isTours)?.id;
  if (own) {
    const note = [
      `Lane ${own} still has the tour’s last game.`,
      'Go on with it, or end it with step 5.',
    ];
    return { lane: own, note };
  }
  return {
    note: ['Every lane has a party on it. Clear one', 'at the desk, then press Tour above.'],
  };
}

/** A centre that wasn't given its lanes has any that is asked for. */
async function unlistedLane(lanes: readonly Lane[]): Promise<string | undefined> {
  const listed = new Set(lanes.map(({ id }) => id));
  let number = 1;
  while (listed.has(String(number))) number++;
  const id = String(number);
  return (await request(HasLane, { id })).lane ? id : undefined;
}

function isTours({ scoreboard }: Lane): boolean {
  return scoreboard?.bowlers.every(({ name }) => name === 'Tourist') ?? false;
}
