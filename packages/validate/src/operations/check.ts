import { findCallLimits, type Operation, type OperationCall, printVersion } from '@dxcontainer/dxil';
import { ShaderKind } from '@dxcontainer/format';
import type { Scope, Scopes } from '../code/scope';
import type { Fault } from '../code/types';
import type { Context } from '../context';
import { aShader, quoted, stagesIn } from '../words';
import { arithmeticRules } from './arithmetic';
import { barrierRules } from './barriers';
import { bufferRules } from './buffers';
import { Call, type Check } from './call';
import { checkCounterDirections } from './counters';
import { checkOpcodes, declarationFaults, firstExperimentalOpcode } from './declarations';
import { handleRules, operandChecksOf } from './handles';
import { checkDispatch, checkMeshCalls } from './meshes';
import { checkCompletedRecords, nodeRules } from './nodes';
import { checkCoverage, checkOutputsWritten } from './outputs';
import { rayRules } from './rays';
import { checkResults } from './results';
import { signatureRules } from './signatures';
import { textureRules } from './textures';

const families = [
  arithmeticRules,
  barrierRules,
  bufferRules,
  handleRules,
  nodeRules,
  rayRules,
  signatureRules,
  textureRules,
];

const checksByOperation = new Map<Operation, Check[]>();

function checksOf(operation: Operation): Check[] {
  let checks = checksByOperation.get(operation);
  if (checks === undefined) {
    const rules = families.flat().filter(([names]) => names.includes(operation.name));
    checks = [...operandChecksOf(operation), ...rules.map(([, check]) => check)];
    checksByOperation.set(operation, checks);
  }
  return checks;
}

/** Checks that the shader model, and each shader that runs a call, has its operation. */
function checkAvailable(call: Call): void {
  const { context, scope } = call;
  const { stages, opcode } = call.call.operation;
  let { since } = call.call.operation;
  // A library may use some later operations, which the linker rewrites.
  if (context.isLibrary && !context.hasModel(since))
    ({ since } = findCallLimits(context.dxil, scope.routine.body, call.call));
  if (!context.hasModel(since)) {
    const preview = opcode >= firstExperimentalOpcode ? 'is experimental, and ' : '';
    call.fail(
      'operation-model',
      `${preview}needs Shader Model 6.${since}, but the module is for ${printVersion(context.dxil.shaderModel)}.`,
    );
  }
  if ((scope.stages & ~stages) === 0) return;
  const stranger = scope.runners.find(({ entry }) => !((stages >> entry.stage) & 1))?.entry;
  if (stranger !== undefined) {
    call.fail(
      'operation-stage',
      `is for ${stagesIn(stages)}, but ${quoted(stranger.name)} is ${aShader(stranger.stage)}.`,
    );
  } else {
    call.fail(
      'operation-stage',
      `is for ${stagesIn(stages)}, and this function is not one. Inline it into such a shader.`,
    );
  }
}

/** Checks each call of a function by itself, and returns those that have the form of their operation. */
function checkCalls(scope: Scope, faultOf: (call: OperationCall) => Fault | undefined): Call[] {
  const calls: Call[] = [];
  for (const each of scope.routine.code.calls) {
    const fault = faultOf(each);
    if (fault !== undefined) {
      scope.routine.fail(each.instruction, ...fault);
      continue;
    }
    const call = new Call(scope, each);
    calls.push(call);
    checkAvailable(call);
    for (const check of checksOf(each.operation)) check(call);
  }
  return calls;
}

/** Checks the calls of `dx.op` operations: each by itself, and then those of a shader together. */
export function checkOperations(context: Context, scopes: Scopes): void {
  const faultOf = declarationFaults(context);
  const callsByScope = new Map<Scope | undefined, Call[]>();
  for (const scope of scopes.values()) {
    checkOpcodes(scope);
    const calls = checkCalls(scope, faultOf);
    callsByScope.set(scope, calls);
    checkResults(scope);
    checkCompletedRecords(scope);
    checkCounterDirections(calls);
  }

  for (const shader of context.shaders) {
    const calls = (callsByScope.get(scopes.get(shader.main)) ?? []).concat(
      callsByScope.get(scopes.get(shader.patch)) ?? [],
    );
    context.spend(calls.length);
    checkOutputsWritten(context, shader, calls);
    const { stage } = shader.entry;
    if (stage === ShaderKind.Pixel) checkCoverage(calls);
    else if (stage === ShaderKind.Mesh) checkMeshCalls(shader, calls);
    else if (stage === ShaderKind.Amplification) checkDispatch(context, shader, calls);
  }
}
