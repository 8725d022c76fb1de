import type { DocumentStore } from '@apollo/server';
import { ApolloServerErrorCode } from '@apollo/server/errors';
import {
  GraphQLError,
  Kind,
  parse,
  SingleFieldSubscriptionsRule,
  validate,
  visit,
  type DocumentNode,
} from 'graphql';
import { LRUCache } from 'lru-cache';
import { MAX_TOKENS } from '../../api/errors.js';
import { schema } from '../../api/schema.js';
import { badInput, Refusal } from '../../rules/refusal.js';
import type { Rate } from './rate.js';

export const MAX_MESSAGE_BYTES = 100_000;
const MAX_REPEATS = 50;
/** What reading one character of a new document costs, in fields. */
export const COST_OF_A_CHARACTER = 5;

export const SKIPPED_ROOT = 'A subscription’s root field can’t be skipped.';

export const parseOptions = { maxTokens: MAX_TOKENS };
export const validationOptions = { maxErrors: 10 };

/** A token, with the nodes that it makes, takes about this much memory. */
const BYTES_OF_A_TOKEN = 350;

/** Valid documents, by their text or by Apollo's hash of it. */
const valid = new LRUCache<string, DocumentNode>({
  max: 1000,
  maxSize: 40_000_000,
  sizeCalculation: bytesOf,
});

/** What keeping a document takes. Comments count too, as they stay in the chain of tokens. */
export function bytesOf({ loc }: DocumentNode): number {
  let bytes = 1 + 2 * (loc?.end ?? 0);
  for (let token = loc?.startToken ?? null; token; token = token.next) bytes += BYTES_OF_A_TOKEN;
  return bytes;
}

export function knownDocument(source: string): DocumentNode | undefined {
  return valid.get(keyOf(source));
}

/** The same cache, as Apollo Server wants it. */
export const documentStore: DocumentStore = {
  get: async (key) => valid.get(key),
  async set(key, document) {
    valid.set(key, document).set(keyOf(document.loc?.source.body ?? ''), document);
  },
  delete: async (key) => valid.delete(key),
};

function keyOf(source: string): string {
  return ` ${source}`;
}

/** Refuses, before Apollo Server validates it, a document that would be slow to validate. */
export function screenDocument(source: string, rate: Rate): void {
  if (knownDocument(source)) return;
  try {
    parseNew(source, rate);
  } catch (error) {
    // Apollo Server reports any other.
    if (error instanceof Refusal) throw error;
  }
}

/** Parses and validates for the socket, with the codes that Apollo Server gives over HTTP. */
export function readDocument(source: string, rate: Rate): DocumentNode | GraphQLError[] {
  try {
    const document = parseNew(source, rate);
    const errors = validate(schema, document, undefined, validationOptions);
    if (errors.length > 0) {
      return errors.map((error) => coded(error, ApolloServerErrorCode.GRAPHQL_VALIDATION_FAILED));
    }
    valid.set(keyOf(source), document);
    return document;
  } catch (error) {
    if (error instanceof Refusal) throw error;
    return [coded(error, ApolloServerErrorCode.GRAPHQL_PARSE_FAILED)];
  }
}

function parseNew(source: string, rate: Rate): DocumentNode {
  rate.charge(source.length * COST_OF_A_CHARACTER);
  const document = parse(source, parseOptions);
  needFewRepeats(document);
  needFixedRoot(document);
  return document;
}

/** Validation compares each pair of fragments, and of fields with one name. */
function needFewRepeats(document: DocumentNode): void {
  visit(document, {
    SelectionSet({ selections }) {
      const counts = new Map<string, number>();
      for (const selection of selections) {
        const name =
          selection.kind === Kind.FIELD ? (selection.alias ?? selection.name).value : '...';
        counts.set(name, (counts.get(name) ?? 0) + 1);
      }
      if (Math.max(...counts.values()) <= MAX_REPEATS) return;
      const message = `A selection can have at most ${MAX_REPEATS} fragments, or repeats of one field.`;
      throw new Refusal('LIMIT_EXCEEDED', message);
    },
  });
}

/** graphql-js throws, rather than reports, when a variable decides whether the root field is there. */
function needFixedRoot(document: DocumentNode): void {
  if (!document.loc?.source.body.includes('subscription')) return;
  try {
    validate(schema, document, [SingleFieldSubscriptionsRule]);
  } catch {
    throw badInput(SKIPPED_ROOT);
  }
}

export function coded(cause: unknown, code: string): GraphQLError {
  const error = cause instanceof GraphQLError ? cause : new GraphQLError(String(cause));
  error.extensions.code = code;
  return error;
}
