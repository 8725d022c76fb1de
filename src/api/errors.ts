import { ApolloServerErrorCode, unwrapResolverError } from '@apollo/server/errors';
import { GraphQLError, type GraphQLFormattedError } from 'graphql';
import type { Logger } from 'pino';
import { Refusal } from '../rules/refusal.js';

export type FormatError = (
  formatted: GraphQLFormattedError,
  error: unknown,
) => GraphQLFormattedError;

/** What a client is told, over either transport: a refusal in full, and of a fault only that it was one. */
export function errorFormatter(logger: Logger): FormatError {
  return (formatted, error) => {
    const cause = unwrapResolverError(error);
    if (cause instanceof Refusal) {
      if (cause.cause) logger.error({ err: cause.cause }, 'store fault');
      return { ...formatted, extensions: { code: cause.code, ...cause.details } };
    }
    const code = formatted.extensions?.code ?? ApolloServerErrorCode.INTERNAL_SERVER_ERROR;
    if (code !== ApolloServerErrorCode.INTERNAL_SERVER_ERROR) return formatted;
    // GraphQL's own complaint about an argument, such as a null from a variable.
    if (cause instanceof GraphQLError)
      return withCode(formatted, ApolloServerErrorCode.BAD_USER_INPUT);
    logger.error({ err: cause }, 'internal fault');
    return withCode({ ...formatted, message: 'Internal server error.' }, code);
  };
}

export function withCode(error: GraphQLFormattedError, code: string): GraphQLFormattedError {
  return { ...error, extensions: { code } };
}
