import {
  GraphQLError,
  Kind,
  OperationTypeNode,
  visit,
  type DocumentNode,
  type OperationDefinitionNode,
} from 'graphql';
import { getComplexity, type ComplexityEstimatorArgs } from 'graphql-query-complexity';
import { Refusal } from '../rules/refusal.js';
import { schema } from './schema.js';

const MAX_COST = 250_000;
/** Lower, since it is paid again for every ball. */
const MAX_SUBSCRIPTION_COST = 20_000;
const MAX_SELECTIONS = 10_000;

/** The most that each list can hold or, for introspection, about what it holds on average. */
const LIST_SIZES: Record<string, number> = {
  'Query.lanes': 128,
  'Series.games': 100,
  'Series.bowlers': 12,
  'Scoreboard.bowlers': 12,
  'Scoreboard.updatedFrames': 120,
  'Bowler.frames': 10,
  'Sheet.frames': 10,
  'Frame.balls': 3,
  '__Schema.types': 60,
  '__Schema.directives': 6,
  '__Type.fields': 6,
  '__Type.enumValues': 2,
  '__Field.args': 2,
};

/** Fields that take more work than most, by name. Any other root field costs 100, and the rest 1. */
const WEIGHTS = new Map(
  Object.entries({
    series: 10_000,
    history: 1000,
    scoreboardAt: 1000,
    table: 10,
    maxScore: 5,
    stats: 5,
    notation: 3,
  }),
);

const fixedCosts = new WeakMap<OperationDefinitionNode, number>();

/** What a valid operation costs. Refuses one that costs too much. */
export function afford(
  document: DocumentNode,
  operation: OperationDefinitionNode,
  variables?: Record<string, unknown> | null,
): number {
  const cost = fixedCosts.get(operation) ?? costOf(document, operation, variables ?? {});
  const most =
    operation.operation === OperationTypeNode.SUBSCRIPTION ? MAX_SUBSCRIPTION_COST : MAX_COST;
  if (cost <= most) return cost;
  const message = `This ${operation.operation} has a cost of ${cost}, and the limit is ${most}. Ask for fewer fields.`;
  throw new Refusal('LIMIT_EXCEEDED', message);
}

function costOf(
  document: DocumentNode,
  operation: OperationDefinitionNode,
  variables: Record<string, unknown>,
): number {
  try {
    const cost = getComplexity({
      schema,
      query: document,
      operationName: operation.name?.value,
      variables,
      estimators: [estimate],
      maxQueryNodes: MAX_SELECTIONS,
    });
    if (!dependsOnVariables(document)) fixedCosts.set(operation, cost);
    return cost;
  } catch (error) {
    // An error that points into the document is about a variable's value.
    if (error instanceof GraphQLError && error.locations)
      throw new Refusal('BAD_USER_INPUT', error.message);
    const message = `This operation’s cost is over the limit: it expands to more than ${MAX_SELECTIONS} fields.`;
    throw new Refusal('LIMIT_EXCEEDED', message);
  }
}

function estimate({ type, field, args, childComplexity }: ComplexityEstimatorArgs): number {
  const isRoot = type === schema.getQueryType() || type === schema.getMutationType();
  const own = WEIGHTS.get(field.name) ?? (isRoot ? 100 : 1);
  if (typeof args.first !== 'number') {
    return own + (LIST_SIZES[`${type.name}.${field.name}`] ?? 1) * childComplexity;
  }
  // A count that is out of range is for the resolver to refuse, and must not lower the total.
  const count = args.first > 500 ? 0 : Math.max(args.first, 0);
  return own + count * (childComplexity + (field.name === 'games' ? 100 : 0));
}

function dependsOnVariables(document: DocumentNode): boolean {
  let depends = false;
  visit(document, {
    Argument({ name, value }) {
      if (value.kind === Kind.VARIABLE && ['first', 'if'].includes(name.value)) depends = true;
    },
  });
  return depends;
}
