// The one way in. Every transport brings an operation here before it runs it.
import { ApolloServerErrorCode as Code } from '@apollo/server/errors';
import { getOperationAST, getVariableValues, GraphQLError, type GraphQLSchema } from 'graphql';
import type { Context } from '../../api/context.js';
import type { Operation } from '../../api/cost.js';
import { coded } from '../../api/errors.js';
import { schema } from '../../api/schema.js';
import type { Ticket } from '../rations/ticket.js';
import { knownDocument, MAX_ERRORS, readDocument } from './documents.js';

/** An operation as a client sends it. */
export interface Asked {
  readonly query: string;
  readonly operationName?: string | null;
  readonly variables?: Record<string, unknown> | null;
}

/** An operation that may run, as the arguments that graphql-js takes. */
export interface Admitted extends Operation {
  readonly schema: GraphQLSchema;
  readonly operationName?: string | null;
  readonly contextValue: Context;
}

/** Parses, validates and pays for an operation. It returns the mistakes in one, and throws a `Refusal` past a limit. */
export async function admit(asked: Asked, ticket: Ticket): Promise<Admitted | GraphQLError[]> {
  const { query, operationName, variables } = asked;
  const document = knownDocument(query) ?? readDocument(query, ticket.visitor.rate);
  if (Array.isArray(document)) return document;
  const operation = getOperationAST(document, operationName);
  if (!operation) {
    const error = new GraphQLError('Say which operation to run, with operationName.');
    return [coded(error, Code.OPERATION_RESOLUTION_FAILURE)];
  }
  const declared = operation.variableDefinitions ?? [];
  const { coerced, errors } = getVariableValues(schema, declared, variables ?? {}, MAX_ERRORS);
  if (errors) return errors.map((error) => coded(error, Code.BAD_USER_INPUT));

  const admitted = {
    schema,
    document,
    operation,
    operationName,
    variableValues: coerced,
    contextValue: ticket.context,
  };
  await ticket.pay(admitted);
  return admitted;
}
