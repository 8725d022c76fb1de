const MAX_BYTES = 64_000_000;

/** A socket or a request. */
export interface Holder {
  /** Cuts it off. */
  drop(): void;
}

interface Claim {
  readonly holder: Holder;
  readonly bytes: number;
  readonly shared?: object;
}

/**
 * The memory that one visitor has us keep: requests that wait, subscriptions, and answers not yet read.
 * Past the limit, whoever holds most is dropped, so that one of a crowd can't shut the others out.
 */
export class Holdings {
  #total = 0;
  readonly #claims = new Set<Claim>();
  readonly #sharers = new Map<object, number>();
  /** What each shared thing was counted as, by the first to claim it. */
  readonly #sharedBytes = new WeakMap<object, number>();

  /** Counts the bytes until the function returned is called. Something `shared` counts once for all. */
  hold(holder: Holder, bytes: number, shared?: object): () => void {
    if (shared && !this.#sharers.has(shared)) this.#sharedBytes.set(shared, bytes);
    const claim = { holder, shared, bytes: (shared && this.#sharedBytes.get(shared)) ?? bytes };
    this.#claims.add(claim);
    if (this.#share(shared, 1) === 1) this.#total += bytes;
    while (this.#total > MAX_BYTES) this.#dropHeaviest();
    return () => this.#release(claim);
  }

  #release(claim: Claim): void {
    if (!this.#claims.delete(claim)) return;
    if (!claim.shared || this.#share(claim.shared, -1) === 0) this.#total -= claim.bytes;
  }

  /** Returns how many now share it. */
  #share(shared: object | undefined, more: number): number {
    if (!shared) return 1;
    const count = (this.#sharers.get(shared) ?? 0) + more;
    if (count > 0) this.#sharers.set(shared, count);
    else this.#sharers.delete(shared);
    return count;
  }

  #dropHeaviest(): void {
    const weights = new Map<Holder, number>();
    for (const { holder, bytes, shared } of this.#claims) {
      weights.set(holder, (weights.get(holder) ?? 0) + bytes / this.#share(shared, 0));
    }
    const [heaviest] = [...weights].reduce((most, each) => (each[1] >= most[1] ? each : most));
    for (const claim of this.#claims) if (claim.holder === heaviest) this.#release(claim);
    heaviest.drop();
  }
}
