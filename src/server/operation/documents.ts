import { hash } from 'node:crypto';
import type { DocumentStore } from '@apollo/server';
import { ApolloServerErrorCode as Code } from '@apollo/server/errors';
import { GraphQLError, Kind, parse, validate, visit, type DocumentNode } from 'graphql';
import { LRUCache } from 'lru-cache';
import { coded, MAX_TOKENS } from '../../api/errors.js';
import { schema } from '../../api/schema.js';
import { badInput, Refusal } from '../../rules/refusal.js';
import { COST_OF_A_CHARACTER, type Rate } from '../rations/rate.js';
import { bytesOfDocument } from '../rations/sizes.js';

export const MAX_MESSAGE_BYTES = 100_000;
export const MAX_ERRORS = { maxErrors: 10 };
const MAX_REPEATS = 50;

export const SKIPPED_ROOT = 'A subscription’s root field can’t be skipped.';

// Valid documents. Each is here twice: by its SHA-256, and by its text, which saves hashing each request.
// A text's key starts with a space, so that a hash sent as a query finds nothing.
const valid = new LRUCache<string, DocumentNode>({
  max: 2000,
  maxSize: 40_000_000,
  sizeCalculation: bytesOfDocument,
});

/** Apollo Server's keys end in that hash, so it finds each document ready and parses none again. */
export const documentStore: DocumentStore = {
  get: async (key) => valid.get(key.slice(-64)),
  set: async (key, document) => void valid.set(key.slice(-64), document),
  delete: async () => undefined,
};

export function knownDocument(source: string): DocumentNode | undefined {
  return valid.get(` ${source}`);
}

/** Parses and validates a document that isn't known yet. */
export function readDocument(source: string, rate: Rate): DocumentNode | GraphQLError[] {
  rate.charge(source.length * COST_OF_A_CHARACTER);
  try {
    const document = parse(source, { maxTokens: MAX_TOKENS });
    needFewRepeats(document);
    const errors = mistakesIn(document);
    if (errors.length > 0) return errors.map((each) => coded(each, Code.GRAPHQL_VALIDATION_FAILED));
    valid.set(` ${source}`, document).set(hash('sha256', source), document);
    return document;
  } catch (error) {
    if (error instanceof Refusal) throw error;
    return [coded(error, Code.GRAPHQL_PARSE_FAILED)];
  }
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

function mistakesIn(document: DocumentNode): readonly GraphQLError[] {
  try {
    return validate(schema, document, undefined, MAX_ERRORS);
  } catch (error) {
    // graphql-js throws, rather than reports, when a variable decides whether the root field is there.
    throw error instanceof GraphQLError ? badInput(SKIPPED_ROOT) : error;
  }
}
