import {
  defaultFieldResolver,
  getNullableType,
  isListType,
  isObjectType,
  type GraphQLField,
  type GraphQLSchema,
} from 'graphql';
import type { Context } from './context.js';

/** What a field costs. One that has no price costs 1, and a root field 100. */
export interface Price {
  /** The work of the field itself. */
  readonly weight?: number;
  /** For a list, the most that it can hold. */
  readonly size?: number;
  /** For a list or a page, the argument that says how many it holds, and the weight of each. */
  readonly count?: { readonly argument: string; readonly most: number; readonly weight?: number };
  /** In a large answer, its items are worked out one at a time, with other work between. */
  readonly paced?: true;
}

/** By type and then field. */
export type Prices = Readonly<Record<string, Readonly<Record<string, Price>>>>;

/** For introspection, about what each list holds on average. */
export const INTROSPECTION_PRICES: Prices = {
  __Schema: { types: { size: 60 }, directives: { size: 6 } },
  __Type: {
    fields: { size: 6 },
    enumValues: { size: 2 },
    inputFields: { size: 1 },
    interfaces: { size: 1 },
    possibleTypes: { size: 1 },
  },
  __Field: { args: { size: 2 } },
  __Directive: { args: { size: 1 }, locations: { size: 4 } },
};

/** Refuses a schema that has a list with no size, and paces the lists that ask for it. */
export function applyPrices(schema: GraphQLSchema, prices: Prices): GraphQLSchema {
  for (const type of Object.values(schema.getTypeMap()).filter(isObjectType)) {
    for (const field of Object.values(type.getFields())) {
      if (!isListType(getNullableType(field.type))) continue;
      const { size, count, paced } = prices[type.name]?.[field.name] ?? {};
      if (!size && !count) throw new Error(`The list ${type.name}.${field.name} has no size.`);
      if (paced) pauseBetweenItems(field as GraphQLField<unknown, Context | undefined>);
    }
  }
  return schema;
}

/** GraphQL completes an item when its promise resolves. A push has no context, and is never large. */
function pauseBetweenItems(field: GraphQLField<unknown, Context | undefined>): void {
  const { resolve = defaultFieldResolver } = field;
  field.resolve = (source, args, context, info) => {
    const items = resolve(source, args, context, info) as unknown[] | Promise<unknown[]>;
    if (!context) return items;
    return items instanceof Promise
      ? items.then(context.pauseBetween)
      : context.pauseBetween(items);
  };
}
