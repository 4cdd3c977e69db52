import { type Body, type GlobalFunction, type Module, readBody } from '@dxcontainer/bitcode';
import { type DxilModule, readDxil } from '../metadata/module';
import { type Code, operationFunctionsOf, readCode } from './code';

/** A module with its code decoded. */
export interface Analysis {
  module: Module;
  dxil: DxilModule;
  /** Each function that has a body, in the module's order. */
  functions: Map<GlobalFunction, Code>;
}

function readBodies(module: Module): Body[] {
  return module.functions.flatMap((each) => readBody(module, each) ?? []);
}

/**
 * Decodes the code of a module, for the functions that ask what it does: `findHandles`, `findRequirements` and the
 * like. Pass the metadata and the bodies if you have read them already.
 *
 * @example
 * const { functions } = analyse(readPartModule(part));
 * for (const { calls } of functions.values()) console.log(calls.map(({ operation }) => operation.name));
 *
 * @throws DxError for a body or metadata that cannot be read. Code that is only invalid is no error.
 */
export function analyse(
  module: Module,
  dxil = readDxil(module),
  bodies: Iterable<Body> = readBodies(module),
): Analysis {
  const operations = operationFunctionsOf(module.functions);
  const functions = new Map<GlobalFunction, Code>();
  for (const body of bodies) functions.set(body.function, readCode(body, operations));
  return { module, dxil, functions };
}

/** The code of a function and of all that it calls, however indirectly. */
export function reachableFrom({ functions }: Analysis, start: GlobalFunction | undefined): Set<Code> {
  const first = start && functions.get(start);
  const reached = new Set(first && [first]);
  // A set's loop also visits what is added during it.
  for (const { callees } of reached) {
    for (const callee of callees) {
      const code = functions.get(callee);
      if (code !== undefined) reached.add(code);
    }
  }
  return reached;
}

/** For each function that is called, the functions that call it. */
export function callersOf({ functions }: Analysis): Map<GlobalFunction, GlobalFunction[]> {
  const callers = new Map<GlobalFunction, GlobalFunction[]>();
  for (const [caller, { callees }] of functions) {
    for (const callee of callees) {
      if (!callers.has(callee)) callers.set(callee, []);
      callers.get(callee)?.push(caller);
    }
  }
  return callers;
}
