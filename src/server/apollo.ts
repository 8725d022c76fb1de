import { ApolloServer, type ApolloServerPlugin } from '@apollo/server';
import { ApolloServerErrorCode } from '@apollo/server/errors';
import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginLandingPageDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from '@apollo/server/plugin/disabled';
import { GraphQLError, OperationTypeNode } from 'graphql';
import type { Logger } from 'pino';
import type { Context } from '../api/context.js';
import type { FormatError } from '../api/errors.js';
import { schema } from '../api/schema.js';

export async function startApollo(
  logger: Logger,
  formatError: FormatError,
): Promise<ApolloServer<Context>> {
  const apollo = new ApolloServer<Context>({
    schema,
    logger,
    formatError,
    // Apollo would otherwise choose these two by NODE_ENV.
    introspection: true,
    includeStacktraceInErrorResponses: false,
    // It would raise the signal again, and the exit code wouldn't be 0.
    stopOnTerminationSignals: false,
    persistedQueries: false,
    plugins: [
      operations,
      // Its landing page comes from a CDN; GraphiQL is served by us.
      ApolloServerPluginLandingPageDisabled(),
      ApolloServerPluginCacheControlDisabled(),
      ApolloServerPluginUsageReportingDisabled(),
    ],
  });
  await apollo.start();
  return apollo;
}

const operations: ApolloServerPlugin<Context> = {
  requestDidStart: async () => ({
    async didResolveOperation({ operation }) {
      if (operation?.operation === OperationTypeNode.SUBSCRIPTION) {
        throw new GraphQLError('Subscribe over a WebSocket to this same path, with graphql-ws.', {
          extensions: { code: ApolloServerErrorCode.BAD_REQUEST, http: { status: 400 } },
        });
      }
    },
  }),
};
