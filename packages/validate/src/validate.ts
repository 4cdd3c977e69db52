import { type Module, readBody } from '@dxcontainer/bitcode';
import { type Analysis, type Code, type DxilModule, isOperationName, readCode, readDxil } from '@dxcontainer/dxil';
import { attempt, DxError, expectObject, ShaderKind } from '@dxcontainer/format';
import { checkFlow } from './code/flow';
import { checkFunctions, checkRecursion } from './code/functions';
import { checkInstructions } from './code/instructions';
import { checkMemory } from './code/memory';
import { checkRaces } from './code/races';
import { checkRequirements } from './code/requirements';
import { findScopes } from './code/scope';
import { memoryTypeFaults } from './code/types';
import { checkVariables } from './code/variables';
import { Context } from './context';
import { checkDefinitions } from './ir/definitions';
import { checkGlobalDefinitions } from './ir/globals';
import { checkOperandTypes, limitTypeSizes } from './ir/operand-types';
import { Routine } from './ir/routine';
import { checkAttachments } from './metadata/attachments';
import { checkNamedMetadata } from './metadata/named';
import { checkVersions, linkingMinor, newestMinor, whatIsNewer } from './metadata/versions';
import { checkOperations } from './operations/check';
import { Report } from './report';
import { checkConstantBuffers } from './resources/cbuffers';
import { checkResourceDeclarations } from './resources/declarations';
import { checkRegisters } from './resources/registers';
import { checkSignatures } from './signatures/check';
import { checkStage } from './stages/check';
import type { Violation } from './violation';

/** What a caller may already know of a module. */
export interface ValidateOptions {
  /** The module's decoded metadata and code, so that they are not decoded again. */
  analysis?: Analysis;
  /** Gives the module of the STAT or ILDB part, which has the names of resources. Called only for a message. */
  readReflection?: () => Module | undefined;
}

/** The code of each function. Undefined when any cannot be read. */
function readFunctions(module: Module, report: Report): Code[] | undefined {
  const operations = new Set(module.functions.filter(({ name }) => isOperationName(name)));
  const bodies = module.functions
    .filter(({ bodyOffset }) => bodyOffset !== undefined)
    .map((each) => report.reading('bad-bitcode', () => readBody(module, each), { function: each.name }));
  return bodies.every((body) => body !== undefined) ? bodies.map((body) => readCode(body, operations)) : undefined;
}

/** Checks the rules of LLVM itself. Returns the functions if they keep them, since DXIL's rules rely on that. */
function checkIr(module: Module, functions: Code[], report: Report): Routine[] | undefined {
  const known = report.violations.length;
  limitTypeSizes(module);
  checkGlobalDefinitions(module, report);
  const routines = functions.map((code) => new Routine(code, report));
  for (const routine of routines) {
    checkOperandTypes(routine);
    checkDefinitions(routine);
  }
  return report.violations.length === known ? routines : undefined;
}

function checkMetadata(context: Context): void {
  checkVersions(context);
  const annotations = checkNamedMetadata(context);
  checkResourceDeclarations(context);
  checkRegisters(context);
  checkConstantBuffers(context, annotations);
  for (const shader of context.shaders) {
    checkStage(context, shader);
    checkSignatures(context, shader);
  }
}

function checkCode(context: Context, routines: Routine[]): void {
  const { module, dxil } = context;
  const analysis = { module, dxil, functions: new Map(routines.map(({ code }) => [code.body.function, code])) };
  const scopes = findScopes(context, routines);
  const typeFault = memoryTypeFaults(context);
  checkFunctions(context, scopes);
  checkRecursion(scopes);
  checkVariables(context, analysis, scopes, typeFault);
  for (const scope of scopes.values()) {
    checkFlow(scope.routine);
    checkInstructions(scope);
    checkMemory(scope, typeFault);
    checkRaces(scope);
    checkAttachments(context, scope.routine);
  }
  checkOperations(context, scopes);
  checkRequirements(context, analysis);
}

function checkModule(module: Module, report: Report, { analysis, readReflection }: ValidateOptions): void {
  const newer = whatIsNewer(module);
  if (newer !== undefined) {
    const known = `The rules known are those of Shader Model 6.${newestMinor} and validator 1.${newestMinor}`;
    report.add('newer-module', `The module is for ${newer}. ${known}, so breaking one is only a warning here.`);
  }
  const functions = analysis === undefined ? readFunctions(module, report) : [...analysis.functions.values()];
  const routines = functions && checkIr(module, functions, report);
  report.isTentative = newer !== undefined;
  const dxil: DxilModule | undefined = analysis?.dxil ?? report.reading('bad-metadata', () => readDxil(module));
  if (dxil === undefined) return;
  // A library for linking is never run, and the linker removes much that the rules forbid.
  report.isTentative ||= dxil.stage === ShaderKind.Library && dxil.shaderModel.minor === linkingMinor;
  const context = new Context(module, dxil, report, readReflection);
  checkMetadata(context);
  if (routines !== undefined) checkCode(context, routines);
}

/**
 * Checks a module against the rules of LLVM IR and of DXIL, as DXC's validator does before it signs a shader. The
 * module is valid when no violation is an error.
 *
 * @example
 * for (const { code, message } of validateModule(readPartModule(part))) console.log(code, message);
 *
 * @throws DxError only for an argument that is no module. Damaged metadata and code come back as violations.
 */
export function validateModule(module: Module, options: ValidateOptions = {}): Violation[] {
  expectObject(module, 'module');
  const report = new Report(module);
  const stop = attempt(() => checkModule(module, report, options));
  if (stop instanceof DxError) report.stop(stop.reason);
  return report.violations;
}
