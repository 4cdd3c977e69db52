import { calleeOf, type GlobalFunction, type Type } from '@dxcontainer/bitcode';
import { isOperationName } from '@dxcontainer/dxil';
import type { RuleCode } from '../codes';
import type { Context } from '../context';
import { holding, innermostOf } from '../ir/types';
import { linkingMinor } from '../metadata/versions';
import { listOf, quoted, spell } from '../words';
import type { Scope, Scopes } from './scope';
import { hasReservedPrefix } from './types';

const attributeValues = new Map([
  ['fp32-denorm-mode', ['any', 'preserve', 'ftz']],
  ['waveops-include-helper-lanes', ['']],
]);

const objectNames =
  /^(class|struct)\.(Sampler(Comparison)?State|RaytracingAccelerationStructure|(Constant|Texture|AppendStructured|ConsumeStructured)Buffer<|FeedbackTexture2D|(RW|RasterizerOrdered)?(ByteAddressBuffer|(Structured)?Buffer<|Texture(1D|2D|2DMS|3D|Cube)(Array)?<))/;

const isResource = (type: Type): boolean =>
  type.kind === 'struct' && (type.name === 'dx.types.Handle' || objectNames.test(type.name ?? ''));

function checkDeclaration(context: Context, { name }: GlobalFunction, isCalled: boolean, fail: Fail): void {
  if (name.startsWith('llvm.dbg.')) return;
  const isMarker = name.startsWith('llvm.lifetime.') && context.hasModel(6);
  if (!context.isLibrary && !isOperationName(name) && !isMarker) {
    fail('external-function', 'has no body. Outside a library only dx.op operations may be declared.');
  } else if (!isCalled && !isMarker) fail('unused-function', 'is declared but never called. Remove the declaration.');
}

function checkAttributes({ attributes }: GlobalFunction, fail: Fail): void {
  for (const { name, isQuoted, value = '' } of attributes?.function ?? []) {
    const allowed = attributeValues.get(name);
    if (!isQuoted || allowed?.includes(value as string)) continue;
    const rule = allowed
      ? `its value must be ${listOf(allowed.map(quoted), 'or')}`
      : `DXIL has only ${listOf([...attributeValues.keys()].map(quoted), 'and')}`;
    fail(
      'function-attribute',
      `has the attribute ${quoted(name)}=${quoted(String(value))}, but ${rule}.`,
      allowed?.length === 1,
    );
  }
}

/** Checks a function that is defined outside a library. */
function checkDefinition(defined: GlobalFunction, isShader: boolean, fail: Fail): void {
  const { parameters } = defined.signature;
  const struct = parameters.find((type) => innermostOf(type).kind === 'struct');
  if (isShader && parameters.length > 0)
    fail('function-parameters', 'is a shader with parameters. It must take none, and read its inputs with operations.');
  else if (struct !== undefined)
    fail(
      'function-parameters',
      `takes ${spell(struct)}, but only a function of a library may take a struct. Inline it.`,
    );
  checkAttributes(defined, fail);
}

type Fail = (code: RuleCode, rest: string, isTolerated?: boolean) => void;

/** Checks the name, parameters and attributes of each function, and that each declaration is of use. */
export function checkFunctions(context: Context, scopes: Scopes): void {
  const called = new Set<GlobalFunction | undefined>();
  for (const { routine } of scopes.values()) {
    for (const call of routine.instructionsOf('call'))
      called.add(routine.code.callAt[call]?.callee ?? calleeOf(routine.body, call));
  }
  const holdsResource = holding(isResource);
  for (const each of context.module.functions) {
    const { name, signature } = each;
    const fail: Fail = (code, rest, isTolerated) =>
      context.report.add(code, `The function ${quoted(name)} ${rest}`, { function: name }, isTolerated);
    if (each.bodyOffset === undefined) checkDeclaration(context, each, called.has(each), fail);
    else {
      if (name.startsWith('llvm.'))
        fail('reserved-name', "has a body, but the name of one of LLVM's intrinsics. Rename it.");
      if (!context.isLibrary) checkDefinition(each, scopes.get(each)?.shader !== undefined, fail);
    }
    if (each.bodyOffset === undefined && (isOperationName(name) || name.startsWith('llvm.'))) continue;
    if (hasReservedPrefix(name)) fail('reserved-name', "has a name that starts like DXIL's own. Rename it.", true);
    if (context.dxil.shaderModel.minor === linkingMinor) continue;
    const passed = [signature.result, ...signature.parameters].find((type) =>
      holdsResource(type.kind === 'pointer' ? type.element : type),
    );
    if (passed !== undefined)
      fail(
        'resource-parameter',
        `takes or returns ${spell(passed)}, but a resource cannot be passed between functions.`,
      );
  }
}

/** Finds the calls that close a circle, with a depth-first search that keeps its own stack. */
export function checkRecursion(scopes: Scopes): void {
  const isOpen = new Map<Scope, boolean>();
  const path: { scope: Scope; callees: Iterator<GlobalFunction, undefined> }[] = [];
  const enter = (scope: Scope): void => {
    isOpen.set(scope, true);
    path.push({ scope, callees: scope.routine.code.callees.values() });
  };
  for (const start of scopes.values()) {
    if (!isOpen.has(start)) enter(start);
    for (let top = path.at(-1); top !== undefined; top = path.at(-1)) {
      const { done, value: callee } = top.callees.next();
      const next = scopes.get(callee);
      if (done) {
        isOpen.set(top.scope, false);
        path.pop();
      } else if (next !== undefined && !isOpen.has(next)) enter(next);
      else if (next !== undefined && isOpen.get(next)) {
        const { routine, context, runners } = top.scope;
        context.spend(routine.body.opcodes.length);
        const call = routine
          .instructionsOf('call')
          .find((instruction) => calleeOf(routine.body, instruction) === callee) as number;
        const isDead = !context.isLibrary && runners.length === 0;
        routine[isDead ? 'warn' : 'fail'](
          call,
          'recursion',
          `This call of ${quoted(callee.name)} leads back here, but DXIL has no recursion. Use a loop.`,
        );
      }
    }
  }
}
