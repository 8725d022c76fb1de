const MAX_BYTES = 64_000_000;

/** A socket or a request. */
export interface Holder {
  /** Cuts it off. */
  drop(): void;
}

/** Something in memory, and how many claim it. */
interface Held {
  readonly bytes: number;
  readonly sharedAs?: unknown;
  claims: number;
}

interface Claim {
  readonly holder: Holder;
  readonly held: Held;
}

/**
 * The memory that one visitor has us keep: requests that wait, subscriptions, and answers not yet read.
 * Past the limit, whoever holds most is dropped, so that one of a crowd can't shut the others out.
 */
export class Holdings {
  #total = 0;
  readonly #claims = new Set<Claim>();
  readonly #shared = new Map<unknown, Held>();

  /** Counts the bytes until the function returned is called. Claims with one `sharedAs` count once. */
  hold(holder: Holder, bytes: number, sharedAs?: unknown): () => void {
    const held = this.#shared.get(sharedAs) ?? { bytes, sharedAs, claims: 0 };
    if (sharedAs) this.#shared.set(sharedAs, held);
    if (held.claims === 0) this.#total += bytes;
    held.claims++;
    const claim = { holder, held };
    this.#claims.add(claim);
    while (this.#total > MAX_BYTES) this.#dropHeaviest();
    return () => this.#release(claim);
  }

  #release(claim: Claim): void {
    // A holder that was dropped has had its claims released already.
    if (!this.#claims.delete(claim)) return;
    claim.held.claims--;
    if (claim.held.claims > 0) return;
    this.#total -= claim.held.bytes;
    this.#shared.delete(claim.held.sharedAs);
  }

  #dropHeaviest(): void {
    const weights = new Map<Holder, number>();
    for (const { holder, held } of this.#claims) {
      weights.set(holder, (weights.get(holder) ?? 0) + held.bytes / held.claims);
    }
    const [heaviest] = [...weights].reduce((most, each) => (each[1] >= most[1] ? each : most));
    for (const claim of this.#claims) if (claim.holder === heaviest) this.#release(claim);
    heaviest.drop();
  }
}
