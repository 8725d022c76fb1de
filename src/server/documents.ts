import { ApolloServerErrorCode } from '@apollo/server/errors';
import { GraphQLError, parse, validate, type DocumentNode } from 'graphql';
import { LRUCache } from 'lru-cache';
import { schema } from '../api/schema.js';

/** Enough for a whole game as aliased rolls. Deeper nesting than this allows would overflow the stack. */
export const parseOptions = { maxTokens: 6000 };

/** Valid documents, by their text or Apollo's hash of it. A syntax tree is many times its text's size. */
const valid = new LRUCache<string, DocumentNode>({
  max: 500,
  maxSize: 500_000,
  sizeCalculation: (document) => document.loc?.end ?? 1,
});

/** Parses and validates for the socket, with the codes that Apollo gives over HTTP. */
export function readDocument(source: string): DocumentNode | GraphQLError[] {
  const key = `socket:${source}`;
  const known = valid.get(key);
  if (known) return known;
  try {
    const document = parse(source, parseOptions);
    const errors = validate(schema, document);
    if (errors.length > 0) {
      return errors.map((error) => coded(error, ApolloServerErrorCode.GRAPHQL_VALIDATION_FAILED));
    }
    valid.set(key, document);
    return document;
  } catch (error) {
    return [coded(error, ApolloServerErrorCode.GRAPHQL_PARSE_FAILED)];
  }
}

export function coded(cause: unknown, code: string): GraphQLError {
  const error = cause instanceof GraphQLError ? cause : new GraphQLError(String(cause));
  error.extensions.code = code;
  return error;
}
