// Operations that keep coming are compiled by graphql-jit. All others are left to graphql-js.
import { Kind, visit, type ExecutionResult, type OperationDefinitionNode } from 'graphql';
import { compileQuery, isCompiledQuery, type CompiledQuery } from 'graphql-jit';
import { LRUCache } from 'lru-cache';
import type { Context } from '../../api/context.js';
import { countFields, type Operation } from '../../api/cost.js';
import { schema } from '../../api/schema.js';
import { bytesOfDocument } from '../rations/sizes.js';

/** Compiling takes as long as dozens of runs, so a document with its values written in never pays. */
export const RUNS_BEFORE_COMPILING = 10;
/** Compiling blocks every screen, for longer the more fields there are. */
const MAX_FIELDS = 200;
/** A compiled operation keeps its whole document. */
const MAX_DOCUMENT_BYTES = 500_000;
/** Converting scalars slows every ball. Resolvers give each in its right form, and the tests hold them to it. */
const OPTIONS = { disableLeafSerialization: true };

/** How often each operation has run since it was last compiled, if it ever was. */
const runs = new WeakMap<OperationDefinitionNode, number>();
const uncompilable = new WeakSet<OperationDefinitionNode>();
const compiled = new LRUCache<OperationDefinitionNode, CompiledQuery>({ max: 100 });

/** Null if graphql-js should run it instead. A push has no context. */
export function runCompiled(
  args: Operation & { readonly contextValue?: Context; readonly rootValue?: unknown },
): ExecutionResult | Promise<ExecutionResult> | null {
  const query = compiled.get(args.operation) ?? compileWhenHot(args);
  // graphql-jit refuses some valid inputs, unless their defaults are filled in as `admit` does.
  return query ? query.query(args.rootValue, args.contextValue, args.variableValues) : null;
}

function compileWhenHot(execution: Operation): CompiledQuery | false {
  const { document, operation } = execution;
  if (uncompilable.has(operation)) return false;
  const count = (runs.get(operation) ?? 0) + 1;
  runs.set(operation, count % RUNS_BEFORE_COMPILING);
  if (count !== RUNS_BEFORE_COMPILING) return false;

  const result =
    countFields(execution) <= MAX_FIELDS &&
    bytesOfDocument(document) <= MAX_DOCUMENT_BYTES &&
    compilesFaithfully(execution) &&
    compileQuery(schema, document, operation.name?.value, OPTIONS);
  const query = result && isCompiledQuery(result) && result;
  if (query) compiled.set(operation, query);
  else uncompilable.add(operation);
  return query;
}

/** Whether graphql-jit is known to answer just as graphql-js would. */
function compilesFaithfully({ document, operation }: Operation): boolean {
  // With several root fields, graphql-jit would run those after a refused one.
  const [root, ...more] = operation.selectionSet.selections;
  let plain = root?.kind === Kind.FIELD && more.length === 0;
  visit(document, {
    // Fields that are skipped this time would be compiled without being counted.
    Directive() {
      plain = false;
    },
    // graphql-jit's results are ordinary objects, which can't hold this key.
    Name({ value }) {
      if (value === '__proto__') plain = false;
    },
    Variable({ name }, _key, parent) {
      // graphql-jit would find `$constructor` on any object, given or not.
      if (name.value in Object.prototype) plain = false;
      // Inside a list or an object, graphql-jit takes a variable that is left out for a null.
      const holder = parent && 'kind' in parent ? parent.kind : null;
      if (holder !== Kind.ARGUMENT && holder !== Kind.VARIABLE_DEFINITION) plain = false;
    },
  });
  return plain;
}
