export interface Problem {
  readonly message: string;
  readonly extensions?: { readonly code?: unknown };
}

/** The server's no, in its own words. */
export class Refused extends Error {
  readonly code: unknown;

  constructor({ message, extensions }: Problem) {
    super(message);
    this.code = extensions?.code;
  }
}

/** Whether the same request may well succeed a moment later. */
export function isPassing({ extensions }: Problem): boolean {
  return extensions?.code === 'UNAVAILABLE' || extensions?.code === 'RATE_LIMITED';
}
