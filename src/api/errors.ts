import { ApolloServerErrorCode } from '@apollo/server/errors';
import {
  GraphQLError,
  locatedError,
  type ExecutionResult,
  type FormattedExecutionResult,
  type GraphQLFormattedError,
} from 'graphql';
import type { Logger } from 'pino';
import { Refusal } from '../rules/refusal.js';

/** Enough for a whole game as aliased rolls, and few enough to validate quickly. */
export const MAX_TOKENS = 6000;

export type FormatError = (
  formatted: GraphQLFormattedError,
  error: unknown,
) => GraphQLFormattedError;

/** What a client is told, over either transport: a refusal in full, and of a fault only that it was one. */
export function errorFormatter(logger: Logger, onRefusal: (refusal: Refusal) => void): FormatError {
  return (formatted, error) => {
    const cause = error instanceof GraphQLError ? (error.originalError ?? error) : error;
    const code = formatted.extensions?.code ?? ApolloServerErrorCode.INTERNAL_SERVER_ERROR;
    const refusal = cause instanceof Refusal ? cause : tooLargeToRead(code, formatted.message);
    if (refusal) {
      onRefusal(refusal);
      return {
        ...formatted,
        message: refusal.message,
        extensions: { code: refusal.code, ...refusal.details },
      };
    }
    if (code !== ApolloServerErrorCode.INTERNAL_SERVER_ERROR) return formatted;
    // GraphQL's own complaint about an argument, such as a null from a variable.
    if (cause instanceof GraphQLError) {
      return { ...formatted, extensions: { code: ApolloServerErrorCode.BAD_USER_INPUT } };
    }
    logger.error({ err: cause }, 'internal fault');
    return { ...formatted, message: 'Internal server error.', extensions: { code } };
  };
}

export function coded(cause: unknown, code: ApolloServerErrorCode): GraphQLError {
  const error = cause instanceof GraphQLError ? cause : new GraphQLError(String(cause));
  error.extensions.code = code;
  return error;
}

export function asErrors(thrown: unknown): GraphQLError[] {
  return [locatedError(thrown, undefined)];
}

export function formatErrors(
  errors: readonly GraphQLError[],
  format: FormatError,
): GraphQLFormattedError[] {
  return errors.map((error) => format(error.toJSON(), error));
}

export function formatResult(
  { data, errors }: ExecutionResult,
  format: FormatError,
): FormattedExecutionResult {
  return { errors: errors && formatErrors(errors, format), data };
}

/** graphql-js tells these from mistakes in a document only by their wording. */
function tooLargeToRead(code: unknown, message: string): Refusal | null {
  if (
    code === ApolloServerErrorCode.GRAPHQL_VALIDATION_FAILED &&
    message === 'Validation aborted.'
  ) {
    return new Refusal(
      'LIMIT_EXCEEDED',
      'The cost of checking this document is over the limit. Repeat fewer fields.',
    );
  }
  if (
    code === ApolloServerErrorCode.GRAPHQL_PARSE_FAILED &&
    /Document contains more|Maximum call stack/.test(message)
  ) {
    return new Refusal(
      'LIMIT_EXCEEDED',
      `A document can have at most ${MAX_TOKENS} tokens, and can’t nest thousands deep.`,
    );
  }
  return null;
}
