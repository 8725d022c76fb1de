import { ApolloServer, HeaderMap, type GraphQLRequestListener } from '@apollo/server';
import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginLandingPageDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from '@apollo/server/plugin/disabled';
import type { Context } from '../../api/context.js';
import { formatResult } from '../../api/errors.js';
import { schema } from '../../api/schema.js';
import type { Admitted } from '../operation/admit.js';
import { runCompiled } from '../operation/compiled.js';
import { documentStore } from '../operation/documents.js';
import type { Services } from '../services.js';

/** A request with no operation in it isn't admitted, and Apollo Server only says what is wrong with it. */
type ApolloContext = Context & { readonly admitted?: Admitted };

export type Apollo = ApolloServer<ApolloContext>;

export async function startApollo({ logger, formatError }: Services): Promise<Apollo> {
  const runIfCompiled: GraphQLRequestListener<ApolloContext> = {
    async responseForOperation({ contextValue: { admitted } }) {
      const result = admitted && (await runCompiled(admitted));
      if (!result) return null;
      // Apollo Server doesn't format the errors in a response from a plugin.
      const singleResult = formatResult(result, formatError);
      return { http: { headers: new HeaderMap() }, body: { kind: 'single', singleResult } };
    },
  };
  const apollo = new ApolloServer<ApolloContext>({
    schema,
    logger,
    formatError,
    documentStore,
    // Apollo Server would otherwise choose these two by NODE_ENV.
    introspection: true,
    includeStacktraceInErrorResponses: false,
    // Apollo Server would raise the signal again, and the exit code wouldn't be 0.
    stopOnTerminationSignals: false,
    persistedQueries: false,
    // This check would refuse a plain GET, as urql sends. `origin.ts` keeps other pages out instead.
    csrfPrevention: false,
    plugins: [
      { requestDidStart: async () => runIfCompiled },
      // Its landing page comes from a CDN; GraphiQL is served by us.
      ApolloServerPluginLandingPageDisabled(),
      ApolloServerPluginCacheControlDisabled(),
      ApolloServerPluginUsageReportingDisabled(),
    ],
  });
  await apollo.start();
  return apollo;
}
