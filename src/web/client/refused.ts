/** One of the `errors` in a GraphQL answer. */
export interface Problem {
  readonly message: string;
  readonly extensions?: { readonly code?: unknown };
}

/** A request that the server refused, with its message and code. */
export class Refused extends Error {
  readonly code: unknown;

  constructor({ message, extensions }: Problem) {
    super(message);
    this.code = extensions?.code;
  }
}

/** Whether the same request may well succeed a moment later. */
export function isTemporary({ extensions }: Problem): boolean {
  return extensions?.code === 'UNAVAILABLE' || extensions?.code === 'RATE_LIMITED';
}

/** Reads the body of a failed request for a file, which has the same form as a GraphQL error. */
export async function refusalIn(response: Response): Promise<Refused> {
  const { errors } = (await response.json()) as { errors: [Problem] };
  return new Refused(errors[0]);
}
