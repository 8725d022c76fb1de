import {
  GraphQLError,
  Kind,
  OperationTypeNode,
  visit,
  type DocumentNode,
  type OperationDefinitionNode,
} from 'graphql';
import {
  getComplexity,
  type ComplexityEstimator,
  type ComplexityEstimatorArgs,
} from 'graphql-query-complexity';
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
    history: 2500,
    scoreboardAt: 2500,
    table: 10,
    maxScore: 5,
    stats: 5,
    notation: 3,
  }),
);

/** An operation from a valid document, with its variables as they were sent. */
export interface Operation {
  readonly document: DocumentNode;
  readonly operation: OperationDefinitionNode;
  readonly variableValues?: Readonly<Record<string, unknown>> | null;
}

const fixedCosts = new WeakMap<OperationDefinitionNode, number>();

/** What an operation costs. Refuses one that costs too much. */
export function afford(asked: Operation): number {
  const { operation } = asked;
  const cost = fixedCosts.get(operation) ?? costOf(asked);
  const most =
    operation.operation === OperationTypeNode.SUBSCRIPTION ? MAX_SUBSCRIPTION_COST : MAX_COST;
  if (cost <= most) return cost;
  const message = `This ${operation.operation} has a cost of ${cost}, and the limit is ${most}. Ask for fewer fields.`;
  throw new Refusal('LIMIT_EXCEEDED', message);
}

/** How many fields it has once fragments are expanded. Null if its variables are invalid. */
export function countFields(asked: Operation): number | null {
  return measure(asked, ({ childComplexity }) => 1 + childComplexity);
}

function costOf(asked: Operation): number {
  const cost = measure(asked, estimate);
  if (cost !== null && !dependsOnVariables(asked.document)) fixedCosts.set(asked.operation, cost);
  // With invalid variables it will be refused before any field runs.
  return cost ?? 0;
}

function measure(
  { document, operation, variableValues }: Operation,
  estimator: ComplexityEstimator,
): number | null {
  // A null where a default belongs fails only its own field, and the others must still be counted.
  const given = Object.entries(variableValues ?? {}).filter(([, value]) => value !== null);
  try {
    return getComplexity({
      schema,
      query: document,
      operationName: operation.name?.value,
      variables: Object.fromEntries(given),
      estimators: [estimator],
      maxQueryNodes: MAX_SELECTIONS,
    });
  } catch (error) {
    if (error instanceof GraphQLError && error.nodes?.[0]?.kind === Kind.VARIABLE_DEFINITION) {
      return null;
    }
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
