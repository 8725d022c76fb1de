import { ApolloServerErrorCode } from '@apollo/server/errors';
import {
  execute,
  getOperationAST,
  GraphQLError,
  type ExecutionResult,
  type GraphQLFormattedError,
} from 'graphql';
import { makeServer, type Server } from 'graphql-ws';
import type { Context } from '../api/context.js';
import type { FormatError } from '../api/errors.js';
import { schema } from '../api/schema.js';
import { coded, readDocument } from './documents.js';

/** The graphql-ws protocol. Whatever goes wrong in an operation ends it alone, never the socket. */
export function makeProtocol(
  context: Context,
  formatError: FormatError,
  inFlight: Set<unknown>,
): Server {
  const format = (errors: readonly GraphQLError[]): GraphQLFormattedError[] =>
    errors.map((error) => formatError(error.toJSON(), error));

  return makeServer({
    onSubscribe(_socket, _id, { query, operationName, variables }) {
      const document = readDocument(query);
      if (Array.isArray(document)) return document;
      if (!getOperationAST(document, operationName)) {
        const error = new GraphQLError('Say which operation to run, with operationName.');
        return [coded(error, ApolloServerErrorCode.OPERATION_RESOLUTION_FAILURE)];
      }
      return { schema, document, operationName, variableValues: variables, contextValue: context };
    },
    async execute(args): Promise<ExecutionResult> {
      const result = execute(args);
      inFlight.add(result);
      try {
        return await result;
      } finally {
        inFlight.delete(result);
      }
    },
    onNext: (_socket, _id, _payload, _args, { data, errors }) => ({
      data,
      errors: errors && format(errors),
    }),
    onError: (_socket, _id, _payload, errors) => format(errors),
  });
}
