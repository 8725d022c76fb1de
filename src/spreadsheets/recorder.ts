import type { Submit } from '../centre/centre.js';
import type { Author } from '../centre/request.js';
import { Refusal } from '../rules/refusal.js';
import { replacementIdFor, type Identified } from './request-ids.js';
import type { Replaceable } from './same-day.js';

/** Makes the changes that a file calls for. */
export class Recorder {
  constructor(
    private readonly submit: Submit,
    private readonly author: Author,
  ) {}

  /** Returns the games that it added, which may be fewer if someone is adding the same file at the same time. */
  async add(games: readonly Identified[]): Promise<Identified[]> {
    const outcomes = await Promise.all(
      games.map(({ command, requestId }) =>
        this.submit({ command, requestId, author: this.author }).catch((error: unknown) => {
          if (error instanceof Refusal && error.code === 'REQUEST_ID_REUSED') {
            return { replayed: true };
          }
          throw error;
        }),
      ),
    );
    return games.filter((_, at) => !outcomes[at]?.replayed);
  }

  async replace({ gameId, requestId }: Replaceable): Promise<void> {
    const command = { type: 'updateGame', address: { gameId }, changes: { voided: true } } as const;
    const request = { command, author: this.author };
    const { replayed } = await this.submit({ ...request, requestId: replacementIdFor(requestId) });
    // It was replaced once before, and then brought back.
    if (replayed) await this.submit({ ...request, requestId: null });
  }
}
