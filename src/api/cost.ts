// An operation's cost is about the number of fields that its answer could have.
import {
  getNamedType,
  isLeafType,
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
import type { Price } from './prices.js';
import { prices, schema } from './schema.js';

const MAX_COST = 250_000;
/** A subscription's limit is lower, since its cost is paid again for every ball. */
const MAX_SUBSCRIPTION_COST = 20_000;
export const MAX_COST_WITHOUT_A_PAUSE = 25_000;
const MAX_SELECTIONS = 10_000;

/** An alias this long, or a list of this many numbers or marks, takes the room of one more field. */
const CHARACTERS_IN_A_FIELD = 32;
const VALUES_IN_A_FIELD = 16;

/** An operation from a valid document, with its variables checked. */
export interface Operation {
  readonly document: DocumentNode;
  readonly operation: OperationDefinitionNode;
  readonly variableValues: Readonly<Record<string, unknown>>;
}

const fixedCosts = new WeakMap<OperationDefinitionNode, number>();

/** What an operation costs. Refuses one that costs too much. */
export function afford(asked: Operation): number {
  const { operation } = asked;
  const known = fixedCosts.get(operation);
  if (known !== undefined) return known;

  const cost = measure(asked, estimate);
  const isSubscription = operation.operation === OperationTypeNode.SUBSCRIPTION;
  needAtMost(
    isSubscription ? MAX_SUBSCRIPTION_COST : MAX_COST,
    cost,
    `This ${operation.operation}`,
  );
  if (cost > MAX_COST_WITHOUT_A_PAUSE) {
    needAtMost(
      MAX_COST_WITHOUT_A_PAUSE,
      largestPartOf(asked),
      'What is asked of one game, or of the schema,',
    );
  }
  if (!dependsOnVariables(asked.document)) fixedCosts.set(operation, cost);
  return cost;
}

/** How many fields it has once fragments are expanded. */
export function countFields(asked: Operation): number {
  return measure(asked, ({ childComplexity }) => 1 + childComplexity);
}

function needAtMost(most: number, cost: number, what: string): void {
  if (cost <= most) return;
  const message = `${what} has a cost of ${cost}, and the limit is ${most}. Ask for fewer fields.`;
  throw new Refusal('LIMIT_EXCEEDED', message);
}

function estimate(field: ComplexityEstimatorArgs): number {
  const { weight = isRoot(field) ? 100 : 1, count } = priceOf(field);
  const each = field.childComplexity + (count?.weight ?? 0);
  return weight + roomFor(field) + itemsIn(field) * each;
}

/** Each root field of ours runs after a pause, and so does each item of a paced list. */
function largestPartOf(asked: Operation): number {
  let largest = 0;
  const introspection = measure(asked, (field) => {
    const { weight = 1, paced } = priceOf(field);
    const items = itemsIn(field);
    const below = paced ? items + field.childComplexity : items * field.childComplexity;
    if (!isRoot(field) || field.field.name.startsWith('__')) return weight + roomFor(field) + below;
    largest = Math.max(largest, below);
    return 0;
  });
  // Introspection has no pause in it, but most of what the usual query asks for is null.
  return Math.max(largest, Math.ceil(introspection / 3));
}

function itemsIn(field: ComplexityEstimatorArgs): number {
  const { size = 1, count } = priceOf(field);
  if (!count) return size;
  const asked = Number(field.args[count.argument]);
  // A count that is out of range is for the resolver to refuse, and must not lower the total.
  return asked >= 0 && asked <= count.most ? asked : 0;
}

/** What a field sends beyond a short name and one value. */
function roomFor(field: ComplexityEstimatorArgs): number {
  const values = isLeafType(getNamedType(field.field.type)) ? itemsIn(field) : 0;
  const characters = field.node.alias?.value.length ?? 0;
  return Math.floor(characters / CHARACTERS_IN_A_FIELD) + Math.floor(values / VALUES_IN_A_FIELD);
}

function priceOf({ type, field }: ComplexityEstimatorArgs): Price {
  return prices[type.name]?.[field.name] ?? {};
}

function isRoot({ type }: ComplexityEstimatorArgs): boolean {
  return type === schema.getQueryType() || type === schema.getMutationType();
}

function measure(
  { document, operation, variableValues }: Operation,
  estimator: ComplexityEstimator,
): number {
  // A null where a default belongs fails only its own field, and the others must still be counted.
  const given = Object.entries(variableValues).filter(([, value]) => value !== null);
  try {
    return getComplexity({
      schema,
      query: document,
      operationName: operation.name?.value,
      variables: Object.fromEntries(given),
      estimators: [estimator],
      maxQueryNodes: MAX_SELECTIONS,
    });
  } catch {
    const message = `This operation’s cost is over the limit: it expands to more than ${MAX_SELECTIONS} fields.`;
    throw new Refusal('LIMIT_EXCEEDED', message);
  }
}

/** The arguments that bear on cost: those that count a list, and that of `@skip` and `@include`. */
const COSTLY_ARGUMENTS = new Set([
  'if',
  ...Object.values(prices).flatMap((fields) =>
    Object.values(fields).flatMap(({ count }) => count?.argument ?? []),
  ),
]);

function dependsOnVariables(document: DocumentNode): boolean {
  let depends = false;
  visit(document, {
    Argument({ name, value }) {
      if (value.kind === Kind.VARIABLE && COSTLY_ARGUMENTS.has(name.value)) depends = true;
    },
  });
  return depends;
}
