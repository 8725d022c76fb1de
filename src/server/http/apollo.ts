import {
  ApolloServer,
  HeaderMap,
  type ApolloServerPlugin,
  type GraphQLRequestListener,
} from '@apollo/server';
import { ApolloServerErrorCode } from '@apollo/server/errors';
import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginLandingPageDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from '@apollo/server/plugin/disabled';
import { GraphQLError, OperationTypeNode } from 'graphql';
import { formatResult, type FormatError } from '../../api/errors.js';
import { schema } from '../../api/schema.js';
import { runCompiled } from '../operation/compiled.js';
import { documentStore, parseOptions, validationOptions } from '../operation/documents.js';
import type { Ticket } from '../operation/visitor.js';
import type { Services } from '../services.js';

const LONG_DOCUMENT_TOKENS = 1000;

export async function startApollo({
  logger,
  formatError,
}: Services): Promise<ApolloServer<Ticket>> {
  const apollo = new ApolloServer<Ticket>({
    schema,
    logger,
    formatError,
    parseOptions,
    validationOptions,
    documentStore,
    // Apollo would otherwise choose these two by NODE_ENV.
    introspection: true,
    includeStacktraceInErrorResponses: false,
    // It would raise the signal again, and the exit code wouldn't be 0.
    stopOnTerminationSignals: false,
    persistedQueries: false,
    // It would refuse a plain GET, as urql sends. `origin.ts` keeps other pages out instead.
    csrfPrevention: false,
    plugins: [
      operations(formatError),

      // Its landing page comes from a CDN; GraphiQL is served by us.
      ApolloServerPluginLandingPageDisabled(),
      ApolloServerPluginCacheControlDisabled(),
      ApolloServerPluginUsageReportingDisabled(),
    ],
  });
  await apollo.start();
  return apollo;
}

/** Apollo Server's plugins don't see the socket, so `socket/operation.ts` takes these two steps too. */
function operations(formatError: FormatError): ApolloServerPlugin<Ticket> {
  const listener: GraphQLRequestListener<Ticket> = {
    async didResolveOperation({ document, operation, request, contextValue }) {
      // Apollo Server goes on to say that there is no such operation.
      if (!operation) return;
      if (operation.operation === OperationTypeNode.SUBSCRIPTION) {
        throw new GraphQLError('Subscribe over a WebSocket to this same path, with graphql-ws.', {
          extensions: { code: ApolloServerErrorCode.BAD_REQUEST, http: { status: 400 } },
        });
      }
      // Checking a long document and costing it each take a while, so other work comes between.
      if ((document.tokenCount ?? 0) > LONG_DOCUMENT_TOKENS) {
        await contextValue.share.wait('messages');
      }
      await refusingWithStatus(() =>
        contextValue.pay({ document, operation, variableValues: request.variables }),
      );
      // Introspection has no root field of ours to wait in.
      if (operation.operation === OperationTypeNode.QUERY) {
        await contextValue.share.wait('operations', contextValue.cost());
      }
    },

    async responseForOperation({ document, operation, request, contextValue }) {
      const result =
        operation &&
        (await runCompiled({
          document,
          operation,
          variableValues: request.variables,
          contextValue,
        }));
      if (!result) return null;
      // Apollo Server doesn't format the errors in a response from a plugin.
      const singleResult = formatResult(result, formatError);
      return { http: { headers: new HeaderMap() }, body: { kind: 'single', singleResult } };
    },
  };
  return { requestDidStart: async () => listener };
}

/** Apollo Server would answer 500 to a refusal from outside a resolver. */
export async function refusingWithStatus(check: () => unknown): Promise<void> {
  try {
    await check();
  } catch (error) {
    throw new GraphQLError(String(error), {
      originalError: error as Error,
      extensions: { http: { status: 400 } },
    });
  }
}
