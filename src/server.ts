// The server as a library, for tests and for programs that embed it. All that is here is promised.
import { launch, type ServeOptions, type Server } from './launch.js';

export type { ServeOptions, Server };

/** What a message calls each option. */
const NAMES: Record<keyof ServeOptions, string> = {
  port: '`port`',
  host: '`host`',
  db: '`db`',
  lanes: '`lanes`',
  token: '`token`',
  private: '`private`',
  allowOrigin: '`allowOrigin`',
  trustProxy: '`trustProxy`',
  rateLimit: '`rateLimit`',
  demo: '`demo`',
  log: '`log`',
};

/** Resolves once the server is listening. */
export async function serve(options: ServeOptions = {}): Promise<Server> {
  // A misspelt `token` or `private` that was passed over would leave the server open.
  const unknown = Object.keys(options).find((name) => !Object.hasOwn(NAMES, name));
  if (unknown === undefined) return launch(options, NAMES);
  throw new Error(`serve has no option \`${unknown}\`. Use ${Object.values(NAMES).join(', ')}.`);
}
